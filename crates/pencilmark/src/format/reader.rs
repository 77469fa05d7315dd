//! Records from a stream, as soon as each has arrived.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

use super::source::{Source, text_of};
use super::{Format, ReadError, Record, json, line};
use crate::{Classic, Kind, Puzzle};

/// What a [`Reader`] is told about its input. By default it detects everything.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) kind: Option<Kind>,
    pub(super) name: Option<Arc<str>>,
}

impl ReadOptions {
    /// Reads the input as this format.
    #[must_use]
    pub fn with_format(self, format: Option<Format>) -> Self {
        Self { format, ..self }
    }

    /// Takes a puzzle that does not name its kind to be of this one.
    #[must_use]
    pub fn with_kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// Gives the file's name, for messages and for what its extension says.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

/// Records that follow each other in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Batch {
    /// Plain 9x9 Sudokus with no id.
    Classics(Vec<Classic>),
    /// Anything else.
    Records(Vec<Result<Record, ReadError>>),
}

/// Reads puzzles in any format from a source of any length. It does its own buffering.
///
/// A bad record is one error, and the records after it are still read.
pub struct Reader<R> {
    source: Source<R>,
    options: ReadOptions,
    json: json::Stream,
    ready: VecDeque<Result<Record, ReadError>>,
    format: Option<Format>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that has not read anything yet.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let (source, json, ready) = (Source::new(source), Default::default(), VecDeque::new());
        Self { source, options, json, ready, format: None, finished: false }
    }

    /// The format of the first record, once that has been read.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Waits for one record, then adds those that have already arrived, up to `most` in all.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let most = most.max(1);
        let mut classics = Vec::new();
        while self.ready.is_empty() && !self.finished {
            if self.takes_classics() {
                line::take_classics(&mut self.source.window, &mut classics, most);
            }
            if classics.len() == most || !self.step() && self.starve(classics.is_empty()) {
                break;
            }
        }
        if !classics.is_empty() {
            self.format.get_or_insert(Format::Line);
            return Some(Batch::Classics(classics));
        }
        while self.ready.len() < most && self.next_classic().is_none() && self.step() {}
        let records: Vec<_> = self.ready.drain(..most.min(self.ready.len())).collect();
        (!records.is_empty()).then_some(Batch::Records(records))
    }

    fn takes_classics(&self) -> bool {
        self.json.is_idle()
    }

    fn next_classic(&self) -> Option<Classic> {
        line::split_classic(self.source.window.bytes()).map(|(classic, _)| classic)
    }

    /// Waits for input if `may_wait`. Returns whether the batch ends here.
    fn starve(&mut self, may_wait: bool) -> bool {
        if may_wait {
            self.finished = self.source.window.ended();
            if !self.finished
                && let Err(error) = self.source.fill()
            {
                let (line, column) = self.source.window.place();
                self.push(Format::Text, Err(ReadError::new(error.to_string()).at(line, column)));
                self.finished = true;
            }
        }
        !may_wait
    }

    fn push(&mut self, format: Format, result: Result<Record, ReadError>) {
        self.format.get_or_insert(format);
        self.ready.push_back(result.map_err(|error| error.with_name(self.options.name.clone())));
    }

    /// Uses some of the text that has arrived. Returns false if it needs more.
    fn step(&mut self) -> bool {
        let window = &mut self.source.window;
        if self.finished {
            return false;
        }
        let opens = json::opens(window);
        if !self.json.is_idle() || opens == Some(true) {
            let Some(piece) = self.json.step(window, &self.options) else { return false };
            piece.into_iter().for_each(|result| self.push(Format::Json, result));
            return true;
        }
        let (Some(length), Some(_)) = (window.line_length(), opens) else { return false };
        let (text, number) = (text_of(&window.bytes()[..length]), window.place().0);
        let result = Some(text.trim()).filter(|text| !text.is_empty()).map(line::read);
        window.consume_line(length);
        if let Some(result) = result {
            let record = result.map(|puzzle| Record::new(puzzle).on_line(number));
            self.push(Format::Line, record.map_err(|error| error.at(number, 1)));
        }
        true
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

/// Every record in `text`.
pub fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    Reader::new(text.as_bytes(), ReadOptions::default()).collect()
}

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        let first = reader.next().unwrap_or_else(|| Err(ReadError::new("expected a puzzle")))?;
        match reader.next().transpose()? {
            None => Ok(first.puzzle),
            Some(second) => {
                Err(ReadError::new("expected one puzzle, but here is another").at(second.line(), 1))
            }
        }
    }
}
