//! Records from a stream, as soon as each has arrived.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::formats::keys;
use super::options::Hints;
use super::parser::Parser;
use super::split::window::Source;
use super::{Format, ReadError, ReadOptions, Record, picture};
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
    hints: Hints,
    name: Option<Arc<str>>,
}

impl<R: Read> Reader<R> {
    /// A reader that has not read anything yet.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let hints = options.hints();
        Self { source: Source::new(source), parser: Parser::new(hints), hints, name: options.name }
    }

    /// The format of the first record, once that has been read. A table with a column of one-line
    /// Sudokus counts as [`Format::Line`].
    pub fn format(&self) -> Option<Format> {
        self.parser.outbox().format
    }

    /// Waits for one record, then adds those that have already arrived, up to `most` in all.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let (most, mut classics) = (most.max(1), Vec::new());
        while self.parser.outbox().ready.is_empty() && !self.parser.outbox().is_finished {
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
        let Self { source: Source { window, .. }, parser, name, .. } = self;
        while parser.outbox().ready.len() < most
            && !parser.is_at_classic(window)
            && parser.step(window)
        {}
        let named = |error: ReadError| error.with_name(name.clone());
        let records: Vec<_> = parser.take(most).map(|found| found.record.map_err(named)).collect();
        (!records.is_empty()).then_some(Batch::Records(records))
    }

    fn wait(&mut self) {
        if self.source.window.ended() {
            self.parser.finish();
        } else if !self.parser.pause()
            && let Err(error) = self.fill()
        {
            self.parser.give_up(ReadError::new(error.to_string()), &self.source.window);
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        let Some(file) = self.source.divert(picture::is_picture)? else {
            return self.source.fill();
        };
        self.parser.finish_with(picture::read(file, self.hints).map_err(ReadError::in_no_line));
        Ok(())
    }

    /// The record of a source that must hold exactly one.
    pub fn only(self) -> Result<Record, ReadError> {
        keys::only(self)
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

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), ReadOptions::default()).only().map(|record| record.puzzle)
    }
}

/// From the JSON record. For a file of them, a [`Reader`] is faster.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = serde_json::Value::Object(Deserialize::deserialize(deserializer)?).to_string();
        text.parse().map_err(|error: ReadError| D::Error::custom(error.reason()))
    }
}
