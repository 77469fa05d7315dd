//! Tables with a column of puzzles. A board that is saved from a spreadsheet is read as text.

use std::borrow::Cow;

use super::classics::Label;
use super::keys::{self, Meaning};
use super::sides;
use crate::format::error::other_rules;
use crate::format::options::Hints;
use crate::format::recognise::reading::Unwrap;
use crate::format::recognise::titles::Titles;
use crate::format::split::delimited::cell;
use crate::format::split::piece::Header;
use crate::format::{Id, ReadError, Record};
use crate::{Classic, Kind, Puzzle, Side};

/// What the columns of a table mean.
pub(crate) struct Columns {
    puzzle: usize,
    id: Option<usize>,
    /// The columns that may change a puzzle or stop it.
    telling: Vec<(usize, Meaning, String)>,
    has_label: bool,
    /// The columns of the sides of Skyscrapers, or none.
    sides: Vec<(usize, &'static str)>,
}

impl Columns {
    pub(crate) fn new(Header { names, main, id, .. }: &Header) -> Self {
        let meant = names
            .iter()
            .enumerate()
            .map(|(column, name)| (column, keys::meaning(name), name.clone()));
        let is_telling = |(column, meaning, _): &(_, _, _)| {
            column != main
                && !matches!(meaning, Meaning::Harmless | Meaning::Unknown | Meaning::Puzzle)
        };
        let has_label = *main == 1 && (names[0].is_empty() || *id == Some(0));
        let named = (0..).zip(names).filter(|(_, name)| name.len() > 1);
        let mut sides =
            Vec::from_iter(named.filter_map(|(at, name)| Some((at, sides::of_key(name)?))));
        if sides.len() != Side::ALL.len() && sides::of_key(&names[*main]).is_none() {
            sides.clear();
        }
        let telling = meant.filter(is_telling).collect();
        Self { puzzle: *main, id: *id, telling, has_label, sides }
    }

    /// Whether the hot path reads its rows right, and if so whether a label comes first.
    pub(crate) fn hot_path(&self, ids_optional: bool) -> Option<Label> {
        let is_plain = self
            .telling
            .iter()
            .all(|(_, meaning, _)| matches!(meaning, Meaning::Solution | Meaning::Title));
        let may_skip = self.id.is_none() || ids_optional;
        let label = if self.has_label { Label::Always } else { Label::Never };
        (is_plain && self.sides.is_empty() && may_skip && (self.puzzle == 0 || self.has_label))
            .then_some(label)
    }

    pub(crate) fn record(
        &self,
        cells: &[&str],
        line: usize,
        hints: Hints,
        unwrap: Unwrap,
    ) -> Result<Record, ReadError> {
        let id = self.id.map(|column| cell(cells, column)).filter(|id| !id.is_empty());
        let id = id.map(|id| Id::from(unguarded(id)));
        let offset =
            || cells.iter().take(self.puzzle).map(|cell| cell.chars().count() + 1).sum::<usize>();
        match self.puzzle(cells, hints, unwrap) {
            Ok(record) => Ok(record.with_id(id).on_line(line)),
            Err(error) => Err(error.within(line, offset() + 1).with_id(id)),
        }
    }

    /// Beside the sides of Skyscrapers, a grid is its given towers.
    fn text<'a>(&self, cells: &[&'a str]) -> Cow<'a, str> {
        let is_side = self.sides.iter().any(|&(column, _)| column == self.puzzle);
        let main = if is_side { "" } else { cell(cells, self.puzzle) };
        let side = |&(column, name): &(usize, &str)| format!("{name}: {}\n", cell(cells, column));
        match self.sides[..] {
            [] => main.into(),
            _ => (self.sides.iter().map(side).collect::<String>() + main).into(),
        }
    }

    fn puzzle(&self, cells: &[&str], hints: Hints, unwrap: Unwrap) -> Result<Record, ReadError> {
        let telling = || {
            self.telling
                .iter()
                .map(|(column, meaning, name)| (*meaning, name, cell(cells, *column).trim()))
        };
        let mut titles = Titles::default();
        for (meaning, _, text) in telling() {
            keys::add_to(&mut titles, meaning, || text.into());
        }
        let is_kind = |&(meaning, ..): &(Meaning, _, _)| meaning == Meaning::Kind;
        let kind =
            telling().filter(is_kind).find_map(|(.., text)| text.parse().ok()).or(hints.kind);
        let (text, inside) = (&*self.text(cells), titles.hints(Hints { kind, ..hints.inside() }));
        let classic = text.as_bytes().try_into().ok().and_then(Classic::from_line);
        let mut record = match classic.filter(|_| inside.allows(Kind::Sudoku)) {
            Some(classic) => Record::new(classic),
            None => keys::only(unwrap(text, inside))?,
        };
        for (meaning, name, text) in telling() {
            match meaning {
                Meaning::Rule => record.puzzle = with_rule(record.puzzle, name, text, hints)?,
                Meaning::Solution => keys::require_fit(text, &record, hints, unwrap)?,
                _ => {}
            }
        }
        titles.apply(record, hints)
    }
}

/// The puzzle with what its cell in a rule's column says.
fn with_rule(puzzle: Puzzle, rule: &str, cell: &str, hints: Hints) -> Result<Puzzle, ReadError> {
    let is_any = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_on = is_any(&["1", "1.0", "true", "yes", "y"]);
    let is_off = is_any(&["0", "0.0", "false", "no", "n", "[]", "none", "null"]);
    match (rule, puzzle) {
        ("spare_shading", puzzle) if is_on || is_off => Ok(puzzle.with_spare_shading(is_on)),
        ("diagonal", Puzzle::Sudoku(sudoku)) if is_on => Ok(sudoku.with_diagonal(true).into()),
        (_, puzzle) if is_off || cell.is_empty() || hints.no_other_rules => Ok(puzzle),
        _ => Err(other_rules(format_args!("the column \"{rule}\" names a rule that was not read"))),
    }
}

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

/// One row, without its end.
pub(crate) fn write_row<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cell = |text: &str| match csv_cell(text) {
        // A semicolon or a tab is a delimiter to some spreadsheets.
        cell if cell.contains([',', ';', '\t', '"', '\r', '\n']) || cell.starts_with('#') => {
            format!("\"{}\"", cell.replace('"', "\"\""))
        }
        cell => cell.into_owned(),
    };
    cells.map(cell).collect::<Vec<_>>().join(",")
}
