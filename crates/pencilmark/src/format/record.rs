//! A puzzle with its id.

use std::fmt;

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::Puzzle;

/// One puzzle of a file. It serializes as the JSON record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// What the file calls it.
    pub id: Option<Id>,
    /// The puzzle.
    pub puzzle: Puzzle,
    line: usize,
}

impl Record {
    /// A record with no id.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { id: None, puzzle: puzzle.into(), line: 1 }
    }

    /// The same with this id.
    #[must_use]
    pub fn with_id(self, id: Option<Id>) -> Self {
        Self { id, ..self }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// The line that it starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// The name of a record: text, or a number with exactly the digits that it came with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    text: Box<str>,
    is_number: bool,
}

impl Id {
    /// From a valid JSON number.
    pub(super) fn number(digits: &str) -> Self {
        Self { text: digits.into(), is_number: true }
    }

    /// The text, or the digits of the number.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self { text: text.into(), is_number: false }
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self { text: text.into(), is_number: false }
    }
}

impl From<u64> for Id {
    fn from(number: u64) -> Self {
        Self::number(&number.to_string())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_number {
            return serializer.serialize_str(&self.text);
        }
        match (self.text.parse::<u64>(), self.text.parse::<i64>()) {
            (Ok(number), _) => serializer.serialize_u64(number),
            (_, Ok(number)) if number != 0 => serializer.serialize_i64(number),
            // No machine number is sure to keep these digits.
            _ => serde_json::from_str::<&RawValue>(&self.text)
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}
