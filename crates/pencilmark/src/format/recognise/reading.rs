//! One way to take a piece.

use super::board::Board;
use crate::format::options::Hints;
use crate::format::{Format, ReadError, Record};
use crate::{Grid, Malformed, Variant};

/// Reads a text that was wrapped in a cell, a string or a link, through all the stages.
pub(crate) type Unwrap = fn(&str, Hints) -> Vec<Result<Record, ReadError>>;

/// How much the form of a piece speaks for a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// It is what the form means, even if the puzzle is improper.
    Plain,
    /// The form allows it as well as any other.
    Likely,
    /// Only a puzzle with exactly one solution would show that it was meant.
    Doubtful,
}

/// A puzzle, or why a piece that was meant as one is none.
#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) format: Format,
    pub(crate) record: Result<Record, ReadError>,
    /// The grid that it was read from, which may turn out to belong to the puzzle beside it.
    pub(crate) board: Option<Board>,
}

impl Found {
    pub(crate) fn new(format: Format, record: Result<Record, ReadError>) -> Self {
        Self { format, record, board: None }
    }

    /// The numbers in its cells, even if they make no puzzle.
    pub(crate) fn numbers(&self) -> Option<Grid<u16>> {
        let of_puzzle = || Some(self.record.as_ref().ok()?.puzzle.layout().numbers);
        self.board.as_ref().map(|board| board.numbers.clone()).or_else(of_puzzle)
    }
}

#[derive(Clone)]
pub(crate) struct Reading {
    /// One puzzle, or several that stand side by side.
    pub(crate) found: Vec<Found>,
    pub(crate) standing: Standing,
    /// Whether no further row could belong to it, as none could to a square.
    pub(crate) is_complete: bool,
}

impl Reading {
    pub(crate) fn new(found: Found, standing: Standing) -> Self {
        Self { found: vec![found], standing, is_complete: true }
    }

    pub(crate) fn plain(format: Format, record: Result<Record, ReadError>) -> Self {
        Self::new(Found::new(format, record), Standing::Plain)
    }

    /// A variant that was typed as text from this line on.
    pub(crate) fn typed(
        variant: Result<Variant, Malformed>,
        line: usize,
        standing: Standing,
    ) -> Self {
        let record = variant
            .map(|it| Record::new(it).on_line(line))
            .map_err(|error| ReadError::from(error).at(line, 1));
        Self::new(Found::new(Format::Text, record), standing)
    }

    /// The same, but standing no higher than this.
    pub(crate) fn at_most(self, standing: Standing) -> Self {
        Self { standing: self.standing.max(standing), ..self }
    }

    pub(crate) fn incomplete(self) -> Self {
        Self { is_complete: false, ..self }
    }

    /// Its records, unless one is an error.
    pub(crate) fn records(&self) -> Option<Vec<&Record>> {
        self.found.iter().map(|found| found.record.as_ref().ok()).collect()
    }
}

/// The readings of a line by itself. Unless it is sure to be a puzzle, it may be a row of a grid.
pub(crate) struct Lone {
    pub(crate) readings: Vec<Reading>,
    pub(crate) is_sure: bool,
}

impl Lone {
    pub(crate) fn is_sound(&self) -> bool {
        self.readings.iter().any(|reading| reading.records().is_some())
    }
}
