//! What the readers of text find.

use super::board::Board;
use super::hints::Hints;
use super::{Format, ReadError, Record};
use crate::Puzzle;

/// A puzzle, or a board whose kind is still open.
pub(super) struct Found {
    pub(super) format: Format,
    pub(super) content: Content,
}

pub(super) enum Content {
    Record(Record),
    Board(Box<Board>),
}

impl Found {
    pub(super) fn record(format: Format, record: Record) -> Self {
        Self { format, content: Content::Record(record) }
    }

    pub(super) fn puzzle(format: Format, puzzle: impl Into<Puzzle>, line: usize) -> Self {
        Self::record(format, Record::new(puzzle).on_line(line))
    }

    pub(super) fn board(format: Format, board: Board) -> Self {
        Self { format, content: Content::Board(Box::new(board)) }
    }

    pub(super) fn drawn(board: Board) -> Self {
        Self::board(Format::Text, board)
    }
}

/// What a line is by itself. Unless that is sure, it may instead be a row of a grid.
pub(super) struct Lone {
    pub(super) found: Result<Found, ReadError>,
    pub(super) is_sure: bool,
}

/// What a scanner puts out.
pub(super) struct Finding {
    pub(super) found: Result<Found, ReadError>,
    /// What the titles above it said.
    pub(super) hints: Hints,
    /// For an error, a guess at what was meant.
    pub(super) format: Format,
}
