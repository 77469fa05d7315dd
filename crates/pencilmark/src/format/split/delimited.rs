//! Tables whose header names the column that is wanted. A sheet with no header is left as text.

use super::decode::text_of;
use super::piece::{Header, Piece, Sink};
use super::tidy::tidy;
use crate::format::{ReadError, limits};

impl Header {
    fn new(line: &str, wanted: &[&str]) -> Option<Self> {
        // Most lines are told from a header at a glance.
        line.bytes().take(256).filter(u8::is_ascii_alphabetic).nth(3)?;
        let line = tidy(line);
        b"\t;,|"
            .iter()
            .filter(|byte| line.as_bytes().contains(byte))
            .find_map(|&it| Self::cut(&line, it, wanted))
    }

    fn cut(line: &str, delimiter: u8, wanted: &[&str]) -> Option<Self> {
        let name = |name: &str| name.trim_matches([' ', '"', '\'']).to_ascii_lowercase();
        let names: Vec<String> = line.split(char::from(delimiter)).take(256).map(name).collect();
        let column = |wanted: &&str| names.iter().position(|name| name == wanted);
        let (main, id) = (wanted.iter().find_map(column)?, column(&"id"));
        let is_name = |name: &String| name.len() < 60;
        (names.iter().filter(|name| !name.is_empty()).count() > 1 && names.iter().all(is_name))
            .then_some(Self { names, main, id, delimiter })
    }
}

/// The cell in a column, or nothing if the row is short.
pub(crate) fn cell<'a>(cells: &[&'a str], column: usize) -> &'a str {
    cells.get(column).copied().unwrap_or_default()
}

/// Passes lines on, but for those that are the header or the rows of a table.
pub(super) struct Tables {
    wanted: &'static [&'static str],
    header: Option<Header>,
    /// Whether a row has shown that the header was not just a title with a comma in it.
    is_proved: bool,
    parser: Option<Box<csv_core::Reader>>,
    /// A row whose quote is still open, and its first line.
    open: Option<(String, usize)>,
}

impl Tables {
    pub(super) fn new(wanted: &'static [&'static str]) -> Self {
        Self { wanted, header: None, is_proved: false, parser: None, open: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.header.is_some()
    }

    pub(super) fn is_in_row(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a line that starts so is a row, though it may look like JSON or XML. An id may start
    /// with anything.
    pub(super) fn holds(&self, bytes: &[u8]) -> bool {
        let has_ids = self.header.as_ref().is_some_and(|header| header.id == Some(0));
        self.is_in_row() || has_ids && !bytes.starts_with(b"{\"")
    }

    pub(super) fn line(&mut self, line: &str, number: usize, sink: Sink<'_>) {
        if self
            .open
            .as_ref()
            .is_some_and(|(text, _)| text.len() > limits::LINE || self.is_whole_row(line))
        {
            self.finish(sink);
        }
        if self.row(line, number, sink) {
            return;
        }
        match Header::new(line, self.wanted) {
            Some(header) => {
                (self.is_proved, self.parser) = (false, None);
                sink(Piece::Header(self.header.insert(header)));
            }
            None => sink(Piece::Line(line, number)),
        }
    }

    /// Gives up a row whose quote is open.
    pub(super) fn finish(&mut self, sink: Sink<'_>) {
        if let Some((_, line)) = self.open.take() {
            sink(Piece::Fault(ReadError::new("a quote in this row is never closed").at(line, 1)));
        }
    }

    fn is_whole_row(&self, line: &str) -> bool {
        let main = |header: &Header| line.split(char::from(header.delimiter)).nth(header.main);
        line.matches('"').count().is_multiple_of(2)
            && self.header.as_ref().and_then(main).is_some_and(|cell| cell.len() >= 60)
    }

    /// Returns whether the line is part of the table.
    fn row(&mut self, line: &str, number: usize, sink: Sink<'_>) -> bool {
        let Some(Header { delimiter, id, .. }) = self.header else { return false };
        // `# 7` is a usual id.
        let is_id = |rest: &str| id == Some(0) && rest.starts_with(|it: char| it.is_ascii_digit());
        let is_comment = line.strip_prefix("# ").is_some_and(|rest| !is_id(rest));
        let has_quotes = line.contains('"');
        if self.open.is_none() && (is_comment || line.trim().is_empty()) {
            return false;
        } else if self.open.is_none() && !has_quotes {
            return self.cells(
                &line.split(char::from(delimiter)).collect::<Vec<_>>(),
                number,
                sink,
            );
        }
        let (mut text, first) = self.open.take().unwrap_or((String::new(), number));
        text.extend([line, "\n"]);
        match has_quotes.then(|| self.unquote(&text, delimiter)).flatten() {
            Some(cells) => {
                self.cells(&cells.iter().map(String::as_str).collect::<Vec<_>>(), first, sink)
            }
            None => {
                self.open = Some((text, first));
                true
            }
        }
    }

    /// The cells of a row, unless a quote in it is still open.
    fn unquote(&mut self, row: &str, delimiter: u8) -> Option<Vec<String>> {
        let build = || csv_core::ReaderBuilder::new().delimiter(delimiter).build().into();
        let parser = self.parser.get_or_insert_with(build);
        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
        parser.reset();
        let (result, _, _, count) = parser.read_record(row.as_bytes(), &mut bytes, &mut ends);
        let starts = std::iter::once(0).chain(ends.iter().copied());
        let cell = |(start, &end): (usize, &usize)| text_of(&bytes[start..end]).into_owned();
        (result == csv_core::ReadRecordResult::Record)
            .then(|| starts.zip(&ends[..count]).map(cell).collect())
    }

    /// Returns whether these cells are part of the table, and not a note, a grid or another header.
    fn cells(&mut self, cells: &[&str], line: usize, sink: Sink<'_>) -> bool {
        let (Some(header), Some((first, rest))) = (&self.header, cells.split_first()) else {
            return false;
        };
        if cells.iter().all(|cell| cell.trim_matches([' ', '-', ':']).is_empty()) {
            return self.is_proved || header.delimiter == b'|';
        }
        let text = cell(cells, header.main);
        let is_bare = text.len() < 16 && rest.iter().all(|cell| cell.trim().is_empty());
        let is_sentence = text.len() < 16 && rest.iter().all(|cell| cell.starts_with(' '));
        // An id may have a space in it, and its row then lacks a puzzle.
        let has_words = first.contains(' ') && (is_sentence || is_bare && header.id != Some(0));
        let is_header = text.trim().eq_ignore_ascii_case(&header.names[header.main]);
        let has_id = header.id.is_some_and(|id| cell(cells, id).contains(char::is_alphanumeric));
        let fits = cells.len().abs_diff(header.names.len()) <= 1
            && (text.len() > 3 || has_id || cells.iter().any(|cell| cell.len() >= 81));
        let is_row = !rest.is_empty() && !has_words && !is_header && (self.is_proved || fits);
        if is_row {
            self.is_proved = true;
            sink(Piece::Row(cells, line));
        } else if !self.is_proved && cells.concat().bytes().all(|byte| !byte.is_ascii_alphabetic())
        {
            // A grid follows, so the header was its title.
            sink(Piece::Line(&header.names.join(", "), line.saturating_sub(1)));
            self.header = None;
        }
        is_row
    }
}
