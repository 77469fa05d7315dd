//! Tables with a column of puzzles.

use std::borrow::Cow;

use super::reader::read_one;
use super::scanner::Hints;
use super::source::text_of;
use super::{Id, ReadError, Record, clues, limits, line, puzzlink, unsupported};
use crate::{Classic, Kind, Puzzle};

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

/// What a column of puzzles is called, likeliest first.
const PUZZLE_NAMES: [&str; 16] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "problem",
    "givens",
    "sudoku",
    "grid",
    "board",
    "game_id",
    "url",
    "link",
    "hitori",
    "skyscrapers",
    "clues",
];

/// Columns that would change the rules.
const RULE_NAMES: [&str; 5] = ["regions", "cages", "diagonal", "thermometers", "parks"];

/// A table whose header has been read.
pub(super) struct Table {
    delimiter: u8,
    names: Vec<String>,
    puzzle: usize,
    id: Option<usize>,
    kind: Option<usize>,
    rules: Vec<usize>,
    /// Whether a row has shown that the header was not just a title with a comma in it.
    is_proved: bool,
    parser: Box<csv_core::Reader>,
    /// A row whose quote is still open, and its first line.
    open: Option<(String, usize)>,
}

/// What a line was to a [`Table`].
pub(super) enum Entry {
    Used,
    Row(Result<Record, ReadError>),
    /// No row of this table.
    Foreign,
}

impl Table {
    /// The table that a tidied line is the header of.
    pub(super) fn new(header: &str) -> Option<Self> {
        let delimiter = [b'\t', b';', b',', b'|']
            .into_iter()
            .find(|&sign| header.contains(char::from(sign)))?;
        let name = |name: &str| name.trim_matches([' ', '"', '\'']).to_ascii_lowercase();
        let names: Vec<String> = header.split(char::from(delimiter)).take(256).map(name).collect();
        let column = |wanted: &&str| names.iter().position(|name| name == wanted);
        let puzzle = PUZZLE_NAMES.iter().find_map(column)?;
        (names.iter().filter(|name| !name.is_empty()).count() > 1).then_some(())?;
        let (id, kind) = (column(&"id"), column(&"kind"));
        let rules = RULE_NAMES.iter().filter_map(column).collect();
        let parser = Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build());
        Some(Self {
            delimiter,
            names,
            puzzle,
            id,
            kind,
            rules,
            is_proved: false,
            parser,
            open: None,
        })
    }

    /// Whether the hot path reads its rows right, and if so whether a label comes first.
    pub(super) fn hot_path(&self) -> Option<bool> {
        let is_plain = self.id.is_none()
            && self.kind.is_none()
            && self.rules.is_empty()
            && self.open.is_none();
        let has_index = self.puzzle == 1 && self.names[0].is_empty();
        (is_plain && (self.puzzle == 0 || has_index)).then_some(has_index)
    }

    pub(super) fn has_ids(&self) -> bool {
        self.id == Some(0)
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The error of a row whose quote is open, if `next` does not go on with it: it is the end of
    /// the input, or a whole row.
    pub(super) fn break_off(&mut self, next: Option<&str>) -> Option<ReadError> {
        let delimiter = char::from(self.delimiter);
        let is_row = |line: &str| {
            line.matches('"').count().is_multiple_of(2)
                && line.split(delimiter).nth(self.puzzle).is_some_and(|cell| cell.len() >= 60)
        };
        let is_over =
            |(text, _): &mut (String, _)| text.len() > limits::RECORD || next.is_none_or(is_row);
        let (_, line) = self.open.take_if(is_over)?;
        Some(ReadError::new("a quote in this row is never closed").at(line, 1))
    }

    pub(super) fn read(&mut self, line: &str, number: usize, hints: Hints) -> Entry {
        let has_quotes = memchr::memchr(b'"', line.as_bytes()).is_some();
        if !has_quotes && self.open.is_none() {
            let cells: Vec<&str> = line.split(char::from(self.delimiter)).collect();
            return self.row(&cells, number, hints);
        }
        let (mut text, first) = self.open.take().unwrap_or((String::new(), number));
        let is_continued = !text.is_empty();
        text.extend([line, "\n"]);
        let cells = if is_continued && !has_quotes { None } else { self.unquote(&text) };
        match cells {
            Some(cells) => {
                self.row(&cells.iter().map(String::as_str).collect::<Vec<_>>(), first, hints)
            }
            None => {
                self.open = Some((text, first));
                Entry::Used
            }
        }
    }

    /// The cells of a row, unless a quote in it is still open.
    fn unquote(&mut self, row: &str) -> Option<Vec<String>> {
        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
        self.parser.reset();
        let (result, _, _, count) = self.parser.read_record(row.as_bytes(), &mut bytes, &mut ends);
        let starts = std::iter::once(0).chain(ends.iter().copied());
        let cell = |(start, &end): (usize, &usize)| text_of(&bytes[start..end]).into_owned();
        (result == csv_core::ReadRecordResult::Record)
            .then(|| starts.zip(&ends[..count]).map(cell).collect())
    }

    fn row(&mut self, cells: &[&str], line: usize, hints: Hints) -> Entry {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let text = cell(self.puzzle);
        let is_fitting = cells.len().abs_diff(self.names.len()) <= 1 && text.len() > 3;
        let is_note = cells[1..].iter().all(|cell| cell.trim().is_empty())
            && text.len() < 16
            && (cells.len() == 1 || cells[0].is_empty() || cells[0].contains(' '));
        let is_header = text.trim().eq_ignore_ascii_case(&self.names[self.puzzle]);
        if cells.len() == 1 || is_note || is_header || !self.is_proved && !is_fitting {
            return Entry::Foreign;
        }
        self.is_proved = true;
        let id = self.id.map(cell).filter(|id| !id.is_empty()).map(|id| Id::from(unguarded(id)));
        let kind = self.kind.and_then(|column| cell(column).trim().parse().ok()).or(hints.kind);
        let is_set =
            |&&column: &&usize| !["", "0", "false", "False", "[]"].contains(&cell(column).trim());
        let puzzle = match self.rules.iter().find(is_set) {
            Some(&rule) => {
                Err(unsupported(format_args!("a table with the column \"{}\"", self.names[rule])))
            }
            None => read_cell(text, Hints { kind, ..hints }),
        };
        let column =
            || cells.iter().take(self.puzzle).map(|cell| cell.chars().count() + 1).sum::<usize>();
        Entry::Row(match puzzle {
            Ok(puzzle) => Ok(Record::new(puzzle).with_id(id).on_line(line)),
            Err(error) => Err(error.within(line, column() + 1).with_id(id)),
        })
    }

    pub(super) fn is_proved(&self) -> bool {
        self.is_proved
    }
}

fn read_cell(text: &str, hints: Hints) -> Result<Puzzle, ReadError> {
    let classic = text.as_bytes().try_into().ok().and_then(Classic::from_line);
    match classic.filter(|_| hints.kind.is_none_or(|kind| kind == Kind::Sudoku)) {
        Some(classic) => Ok(classic.into()),
        None => read_one(text, hints.for_part()),
    }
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
