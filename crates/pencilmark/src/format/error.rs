//! Why a record could not be read, and where.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::{Format, Id};
use crate::{Kind, Malformed};

/// A record that could not be read. It displays as `name:line:column: reason`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    name: Option<Arc<str>>,
    /// The line and the column. The code that finds a fault may leave this to its caller.
    place: Option<(usize, usize)>,
    /// Whether the fault is in no one place, so that the message names none.
    is_unplaced: bool,
    /// Whether the file has lines. A picture has none.
    has_lines: bool,
    reason: String,
    id: Option<Id>,
    remedies: Vec<Remedy>,
}

/// An option that would get a refused record read. Each front end names its own control for it.
/// It serializes as the option of a request, such as `{"kind":"hitori"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// [`with_kind`](super::ReadOptions::with_kind).
    Kind(Kind),
    /// [`with_format`](super::ReadOptions::with_format).
    Format(Format),
    /// [`with_no_other_rules`](super::ReadOptions::with_no_other_rules).
    NoOtherRules,
}

impl Serialize for Remedy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut option = serializer.serialize_map(Some(1))?;
        match self {
            Self::Kind(kind) => option.serialize_entry("kind", kind),
            Self::Format(format) => option.serialize_entry("from", format),
            Self::NoOtherRules => option.serialize_entry("no_other_rules", &true),
        }?;
        option.end()
    }
}

impl ReadError {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        let (reason, remedies) = (reason.into(), Vec::new());
        Self(Box::new(Details {
            name: None,
            place: None,
            is_unplaced: false,
            has_lines: true,
            reason,
            id: None,
            remedies,
        }))
    }

    /// For a fault of the text as a whole, such as a board that does not fit its puzzle.
    pub(super) fn unplaced(mut self) -> Self {
        (self.0.is_unplaced, self.0.place) = (true, None);
        self
    }

    pub(super) fn in_no_line(mut self) -> Self {
        self.0.has_lines = false;
        self
    }

    /// Places it, unless it has a place already.
    pub(super) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place.get_or_insert((line, column));
        self
    }

    /// Places it at byte `offset` of `text`, unless it has a place already.
    pub(super) fn at_offset(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        self.at(before.matches('\n').count() + 1, last_line.chars().count() + 1)
    }

    /// For a fault in a piece of text that itself starts at `line` and `column`.
    pub(super) fn within(mut self, line: usize, column: usize) -> Self {
        let column = if self.line() == 1 { column + self.column() - 1 } else { self.column() };
        self.0.place = Some((line + self.line() - 1, column));
        self
    }

    /// For a fault in a text that was unpacked from the input, whose places the user cannot see.
    pub(super) fn without_place(mut self) -> Self {
        self.0.place = None;
        self
    }

    pub(super) fn with_remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.0.remedies.extend(remedies);
        self
    }

    pub(super) fn with_id(mut self, id: Option<Id>) -> Self {
        self.0.id = id;
        self
    }

    pub(super) fn with_name(mut self, name: Option<Arc<str>>) -> Self {
        self.0.name = name;
        self
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.place.map_or(1, |(line, _)| line)
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.0.place.map_or(1, |(_, column)| column)
    }

    /// The record's id, if that much could be read.
    pub fn id(&self) -> Option<&Id> {
        self.0.id.as_ref()
    }

    /// The options, any one of which would settle how to read the record.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column, reason) = (self.line(), self.column(), self.reason());
        match &self.0.name {
            _ if self.0.is_unplaced => f.write_str(reason),
            Some(name) if !self.0.has_lines => write!(f, "{name}: {reason}"),
            None if !self.0.has_lines => f.write_str(reason),
            Some(name) => write!(f, "{name}:{line}:{column}: {reason}"),
            None => write!(f, "line {line}, column {column}: {reason}"),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<Malformed> for ReadError {
    fn from(malformed: Malformed) -> Self {
        Self::new(malformed.0)
    }
}

/// A user's text as a message shows it: quoted, cut short, and with no control characters.
pub(super) fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    match text.char_indices().nth(MOST) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// The refusal of a puzzle that has rules which Pencilmark lacks.
pub(super) fn unsupported(what: impl fmt::Display) -> ReadError {
    ReadError::new(format!("Pencilmark does not support {what}"))
}

/// The refusal of a puzzle that may have more rules than were understood.
pub(super) fn other_rules(evidence: impl fmt::Display) -> ReadError {
    ReadError::new(evidence.to_string()).with_remedies([Remedy::NoOtherRules])
}
