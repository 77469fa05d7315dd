//! Tables with a column of puzzles. A board that is saved from a spreadsheet is read as text.

mod table;

use std::borrow::Cow;

use super::{clues, line, puzzlink};
use crate::Puzzle;

pub(super) use table::{Entry, Table};

/// A user's text, made safe to put in a CSV cell: what a spreadsheet would take for a formula gets
/// an apostrophe in front. Quoting is left to the CSV writer.
///
/// ```
/// use pencilmark::format::csv_cell;
///
/// assert_eq!(csv_cell("=1+1"), "'=1+1");
/// assert_eq!(csv_cell("daily-7"), "daily-7");
/// ```
pub fn csv_cell(text: &str) -> Cow<'_, str> {
    if is_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// Apostrophes that are there already are looked past, so that reading can take exactly one off.
fn is_formula(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(['\t', '\r', '\n'])
        || bare.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Undoes [`csv_cell`].
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}

impl Puzzle {
    /// The shortest spelling that a table's cell can hold: a line of cells, a clue string, a
    /// puzz.link address, or else the JSON record. `str::parse` gives the same puzzle back.
    pub fn to_line(&self) -> String {
        let is_conventional = !matches!(self, Self::Hitori(hitori) if !hitori.spare_shading());
        // With no blank, a spreadsheet would take the line for a number and round it.
        let line = line::write(self).ok().filter(|line| line.matches('.').count() > 1);
        let short = line.or_else(|| clues::write(self).ok()).or_else(|| puzzlink::write(self).ok());
        short
            .filter(|_| is_conventional)
            .unwrap_or_else(|| serde_json::to_string(self).unwrap_or_default())
    }
}

/// One row, without its end.
pub(super) fn write_row<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cell = |text: &str| match csv_cell(text) {
        // A semicolon or a tab is a delimiter to some spreadsheets.
        cell if cell.contains([',', ';', '\t', '"', '\r', '\n']) || cell.starts_with('#') => {
            format!("\"{}\"", cell.replace('"', "\"\""))
        }
        cell => cell.into_owned(),
    };
    cells.map(cell).collect::<Vec<_>>().join(",")
}
