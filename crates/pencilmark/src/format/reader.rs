//! Records from a stream, as soon as each has arrived.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::hints::Hints;
use super::results::{Results, binary_data};
use super::scanner::Scanner;
use super::source::{Source, Window, text_of};
use super::{Format, ReadError, ReadOptions, Record, json, limits, line, opensudoku};
use crate::{Classic, Puzzle};

/// Records that follow each other in the input. [`into_records`](Self::into_records) takes any
/// batch, so a caller need only match the forms that it has a faster way for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Batch {
    /// Plain 9x9 Sudokus with no id.
    Classics(Vec<Classic>),
    /// Anything else.
    Records(Vec<Result<Record, ReadError>>),
}

impl Batch {
    /// The records one by one. Those made of a [`Classic`] do not know their line.
    pub fn into_records(self) -> Vec<Result<Record, ReadError>> {
        match self {
            Self::Records(records) => records,
            Self::Classics(classics) => {
                classics.into_iter().map(|classic| Ok(Record::new(classic))).collect()
            }
        }
    }
}

/// Reads puzzles in any format from a source of any length. It does its own buffering.
///
/// A bad record is one error, and the records after it are still read.
pub struct Reader<R> {
    source: Source<R>,
    parser: Parser,
}

impl<R: Read> Reader<R> {
    /// A reader that has not read anything yet.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let hints = options.hints();
        Self::with(source, hints, Results::new(options.name, options.format))
    }

    fn with(source: R, hints: Hints, results: Results) -> Self {
        let parser =
            Parser { mode: Mode::Text, scanner: Scanner::new(hints), results, hints, barren: 0 };
        Self { source: Source::new(source), parser }
    }

    /// The format of the first record, once that has been read. A table with a column of one-line
    /// Sudokus counts as [`Format::Line`].
    pub fn format(&self) -> Option<Format> {
        self.parser.results.format
    }

    /// Waits for one record, then adds those that have already arrived, up to `most` in all.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let (most, mut classics) = (most.max(1), Vec::new());
        while self.parser.results.ready.is_empty() && !self.parser.results.finished {
            self.parser.take_classics(&mut self.source.window, &mut classics, most);
            if classics.len() == most {
                break;
            } else if !self.parser.step(&mut self.source.window) {
                match classics.is_empty() {
                    true => self.wait(),
                    false => break,
                }
            }
        }
        if !classics.is_empty() {
            return Some(Batch::Classics(classics));
        }
        let Self { source: Source { window, .. }, parser } = self;
        while parser.results.ready.len() < most
            && !parser.is_at_classic(window)
            && parser.step(window)
        {}
        let ready = &mut parser.results.ready;
        (!ready.is_empty()).then(|| Batch::Records(ready.drain(..most.min(ready.len())).collect()))
    }

    fn wait(&mut self) {
        if self.source.window.ended() {
            self.parser.finish();
        } else if let Err(error) = self.source.fill() {
            self.parser.give_up(ReadError::new(error.to_string()), &self.source.window);
        }
    }

    /// The record of a source that must hold exactly one.
    pub fn only(mut self) -> Result<Record, ReadError> {
        let first = self.next().unwrap_or_else(|| Err(ReadError::new("expected a puzzle")))?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(second) => {
                Err(ReadError::new("expected one puzzle, but here is another").at(second.line(), 1))
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next_batch(1)? {
            Batch::Records(mut records) => records.pop(),
            Batch::Classics(classics) => {
                let line = self.source.window.place().0 - 1;
                classics.first().map(|&classic| Ok(Record::new(classic).on_line(line)))
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Every record in `text`.
pub fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    Reader::new(text.as_bytes(), ReadOptions::default()).collect()
}

pub(super) fn read_one(text: &str, hints: Hints) -> Result<Puzzle, ReadError> {
    Reader::with(text.as_bytes(), hints, Results::new(None, None))
        .only()
        .map(|record| record.puzzle)
}

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text, Hints::default())
    }
}

/// What the next bytes are part of.
enum Mode {
    Text,
    Json(json::Stream),
    Xml {
        has_root: bool,
    },
    /// A line that is too long to read.
    Overlong,
}

/// All of a [`Reader`] that does not depend on its source, and so never waits.
struct Parser {
    mode: Mode,
    scanner: Scanner,
    results: Results,
    hints: Hints,
    /// The lines since the last record.
    barren: usize,
}

impl Parser {
    fn hot_path(&self) -> Option<bool> {
        let is_open = matches!(self.mode, Mode::Text) && self.results.takes_classics();
        let is_list = self.results.format.is_none_or(|format| format == Format::Line);
        is_open.then(|| self.scanner.hot_path(self.hints.ids_optional && is_list))?
    }

    fn is_at_classic(&self, window: &Window) -> bool {
        self.hot_path()
            .is_some_and(|labelled| line::split_classic(window.bytes(), labelled).is_some())
    }

    fn take_classics(&mut self, window: &mut Window, classics: &mut Vec<Classic>, most: usize) {
        let (Some(labelled), before) = (self.hot_path(), classics.len()) else { return };
        line::take_classics(window, classics, most, labelled);
        if classics.len() > before {
            self.results.note_classics();
            self.scanner.advance();
            self.barren = 0;
        }
    }

    /// Uses some of the text that has arrived. Returns false if it needs more.
    fn step(&mut self, window: &mut Window) -> bool {
        let stepped = match self.mode {
            _ if self.results.finished => None,
            Mode::Text => self.text_step(window),
            Mode::Json(_) => self.json_step(window),
            Mode::Xml { .. } => self.xml_step(window),
            Mode::Overlong => self.overlong_step(window),
        };
        self.collect();
        stepped.is_some()
    }

    fn collect(&mut self) {
        for finding in self.scanner.findings.drain(..) {
            self.results.add(finding);
            self.barren = 0;
        }
    }

    /// Adds a record that the scanner had no part in, after all that the scanner still holds.
    fn push(&mut self, format: Format, result: Result<Record, ReadError>) {
        self.scanner.close();
        self.collect();
        self.scanner.advance();
        self.results.push(format, result);
        self.barren = 0;
    }

    fn give_up(&mut self, error: ReadError, window: &Window) {
        let (line, column) = window.place();
        self.push(Format::Text, Err(error.at(line, column)));
        self.results.finish();
    }

    fn finish(&mut self) {
        self.scanner.close();
        self.collect();
        if let (None, Some(line)) = (self.results.format, self.scanner.first_prose) {
            let cause = "expected a puzzle, but found none in any known format";
            self.results.push(Format::Text, Err(ReadError::new(cause).at(line, 1)));
        }
        self.results.finish();
    }

    fn text_step(&mut self, window: &mut Window) -> Option<()> {
        let bytes = window.bytes();
        if !self.scanner.holds(bytes) {
            if json::opens(window)? {
                self.mode = Mode::Json(json::Stream::default());
                return self.json_step(window);
            } else if opensudoku::opens(bytes) {
                self.mode = Mode::Xml { has_root: false };
                return Some(());
            }
        }
        let (length, number) = (window.line_length(), window.place().0);
        if length.unwrap_or(bytes.len()) > limits::RECORD {
            self.refuse_line(window);
            return Some(());
        }
        self.scanner.line(&text_of(&bytes[..length?]), number);
        window.consume_line(length?);
        self.barren += 1;
        if self.barren > limits::BARREN {
            let cause = format!("found no puzzle within the limit of {} lines", limits::BARREN);
            self.give_up(ReadError::new(cause), window);
        }
        Some(())
    }

    fn refuse_line(&mut self, window: &Window) {
        if window.bytes()[..limits::RECORD].contains(&0) {
            return self.give_up(binary_data(), window);
        }
        let cause = format!("this line is longer than the limit of {} bytes", limits::RECORD);
        self.push(Format::Line, Err(ReadError::new(cause).at(window.place().0, 1)));
        self.mode = Mode::Overlong;
    }

    fn overlong_step(&mut self, window: &mut Window) -> Option<()> {
        let Some(length) = window.line_length() else {
            window.consume_lines(window.bytes().len(), 0);
            return None;
        };
        window.consume_line(length);
        self.mode = Mode::Text;
        Some(())
    }

    fn json_step(&mut self, window: &mut Window) -> Option<()> {
        let Mode::Json(stream) = &mut self.mode else { return None };
        let (line, piece) = (window.place().0, stream.step(window, self.hints)?);
        if stream.is_idle() {
            self.mode = Mode::Text;
        }
        match piece {
            json::Piece::Punctuation => {}
            json::Piece::Record(format, result) => self.push(format, result),
            json::Piece::Text(text) => text.lines().for_each(|text| self.scanner.line(text, line)),
            json::Piece::Excess { error, is_one_line: false } => self.give_up(error, window),
            json::Piece::Excess { error, is_one_line: true } => {
                self.push(Format::Json, Err(error));
                self.mode = Mode::Overlong;
            }
        }
        Some(())
    }

    fn xml_step(&mut self, window: &mut Window) -> Option<()> {
        let Mode::Xml { has_root } = &mut self.mode else { return None };
        match opensudoku::step(window, has_root)? {
            opensudoku::Piece::Other => {}
            opensudoku::Piece::Game(result) => self.push(Format::OpenSudoku, result),
            opensudoku::Piece::End => self.mode = Mode::Text,
            opensudoku::Piece::Broken(error) => self.give_up(error, window),
        }
        Some(())
    }
}
