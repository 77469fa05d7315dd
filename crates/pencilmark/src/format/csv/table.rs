//! Reading the rows under a header that names a column of puzzles.

use super::unguarded;
use crate::format::hints::Hints;
use crate::format::reader::read_one;
use crate::format::source::text_of;
use crate::format::variant::Variant;
use crate::format::{Id, ReadError, Record, limits, unsupported};
use crate::{Classic, Kind, Puzzle};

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

/// Columns that change the rules, beside those that are named after a [`Variant`].
const RULE_NAMES: [&str; 5] = ["regions", "cages", "thermometers", "parks", "spare_shading"];

/// A table whose header has been read.
pub(in crate::format) struct Table {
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
pub(in crate::format) enum Entry {
    Used,
    Row(Result<Record, ReadError>),
    /// No row of this table.
    Foreign,
}

impl Table {
    /// The table that a tidied line is the header of.
    pub(in crate::format) fn new(header: &str) -> Option<Self> {
        let delimiter = [b'\t', b';', b',', b'|']
            .into_iter()
            .find(|&sign| header.contains(char::from(sign)))?;
        let name = |name: &str| name.trim_matches([' ', '"', '\'']).to_ascii_lowercase();
        let names: Vec<String> = header.split(char::from(delimiter)).take(256).map(name).collect();
        let column = |wanted: &&str| names.iter().position(|name| name == wanted);
        let puzzle = PUZZLE_NAMES.iter().find_map(column)?;
        (names.iter().filter(|name| !name.is_empty()).count() > 1).then_some(())?;
        let (id, kind) = (column(&"id"), column(&"kind"));
        let is_rule = |name: &str| RULE_NAMES.contains(&name) || Variant::is_name(name);
        let rules = (0..names.len()).filter(|&column| is_rule(&names[column])).collect();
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
    pub(in crate::format) fn hot_path(&self, ids_optional: bool) -> Option<bool> {
        let is_plain = self.kind.is_none() && self.rules.is_empty() && self.open.is_none();
        let has_label = self.puzzle == 1 && (self.names[0].is_empty() || self.has_ids());
        let may_skip = self.id.is_none() || ids_optional;
        (is_plain && may_skip && (self.puzzle == 0 || has_label)).then_some(has_label)
    }

    pub(in crate::format) fn has_ids(&self) -> bool {
        self.id == Some(0)
    }

    pub(in crate::format) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The error of a row whose quote is open, if `next` does not go on with it: it is the end of
    /// the input, or a whole row.
    pub(in crate::format) fn break_off(&mut self, next: Option<&str>) -> Option<ReadError> {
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

    pub(in crate::format) fn read(&mut self, line: &str, number: usize, hints: Hints) -> Entry {
        let has_quotes = memchr::memchr(b'"', line.as_bytes()).is_some();
        if !has_quotes && self.open.is_none() {
            let mut cells = Vec::with_capacity(self.names.len() + 1);
            cells.extend(line.split(char::from(self.delimiter)));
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

    /// Whether these cells are a row, and not a note, an empty row or another header.
    fn is_row(&self, cells: &[&str]) -> bool {
        let (Some((first, rest)), text) = (cells.split_first(), cell(cells, self.puzzle)) else {
            return false;
        };
        let is_bare = text.len() < 16 && rest.iter().all(|cell| cell.trim().is_empty());
        let is_sentence = text.len() < 16 && rest.iter().all(|cell| cell.starts_with(' '));
        // An id may have a space in it, and its row then lacks a puzzle.
        let has_words = first.contains(' ') && (is_sentence || is_bare && !self.has_ids());
        let is_note = rest.is_empty() || is_bare && first.is_empty() || has_words;
        let is_header = text.trim().eq_ignore_ascii_case(&self.names[self.puzzle]);
        let has_id = self.id.is_some_and(|id| cell(cells, id).contains(char::is_alphanumeric));
        let is_fitting = cells.len().abs_diff(self.names.len()) <= 1
            && (text.len() > 3 || has_id || cells.iter().any(|cell| cell.len() >= 81));
        !is_note && !is_header && (self.is_proved || is_fitting)
    }

    fn row(&mut self, cells: &[&str], line: usize, hints: Hints) -> Entry {
        if !self.is_row(cells) {
            return Entry::Foreign;
        }
        self.is_proved = true;
        let id = self.id.map(|column| cell(cells, column)).filter(|id| !id.is_empty());
        let id = id.map(|id| Id::from(unguarded(id)));
        let offset =
            || cells.iter().take(self.puzzle).map(|cell| cell.chars().count() + 1).sum::<usize>();
        Entry::Row(match self.puzzle(cells, hints) {
            Ok(puzzle) => Ok(Record::new(puzzle).with_id(id).on_line(line)),
            Err(error) => Err(error.within(line, offset() + 1).with_id(id)),
        })
    }

    fn puzzle(&self, cells: &[&str], hints: Hints) -> Result<Puzzle, ReadError> {
        let named = self.kind.map(|column| cell(cells, column).trim());
        let kind = named.and_then(|name| name.parse().ok()).or(hints.kind);
        let text = cell(cells, self.puzzle);
        let classic = text.as_bytes().try_into().ok().and_then(Classic::from_line);
        let mut puzzle = match classic.filter(|_| kind.is_none_or(|kind| kind == Kind::Sudoku)) {
            Some(classic) => classic.into(),
            None => read_one(text, Hints { kind, ..hints }.for_part())?,
        };
        if let Some(name) = named.filter(|name| name.parse::<Kind>().is_err()) {
            puzzle = Variant::default().under(&format!("{name} sudoku")).apply(puzzle)?;
        }
        let with_rule = |puzzle, &column: &usize| {
            with_rule(puzzle, &self.names[column], cell(cells, column).trim())
        };
        self.rules.iter().try_fold(puzzle, with_rule)
    }

    pub(in crate::format) fn is_proved(&self) -> bool {
        self.is_proved
    }
}

/// The puzzle with what its cell in a rule's column says.
fn with_rule(puzzle: Puzzle, rule: &str, cell: &str) -> Result<Puzzle, ReadError> {
    let is_any = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_on = is_any(&["1", "1.0", "true", "yes", "y"]);
    let is_off = is_any(&["0", "0.0", "false", "no", "n", "[]"]);
    match (rule, puzzle) {
        ("spare_shading", puzzle) if is_on || is_off => Ok(puzzle.with_spare_shading(is_on)),
        ("diagonal", Puzzle::Sudoku(sudoku)) if is_on => Ok(sudoku.with_diagonal(true).into()),
        (_, puzzle) if is_off || cell.is_empty() => Ok(puzzle),
        _ => Err(unsupported(format_args!("a table with the column \"{rule}\""))),
    }
}

fn cell<'a>(cells: &[&'a str], column: usize) -> &'a str {
    cells.get(column).copied().unwrap_or_default()
}
