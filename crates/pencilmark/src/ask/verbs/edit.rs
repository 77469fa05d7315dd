//! `empty` and `with_clue`: setting a puzzle by hand.

use serde::Deserialize;

use crate::ask::error::{Error, refused};
use crate::ask::json::places;
use crate::ask::spelling;
use crate::format::Record;
use crate::{Clue, Kind, Puzzle};

/// The options of `empty`, which does what [`Puzzle::empty`] does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EmptyOptions {
    /// The kind of puzzle.
    pub kind: Kind,
    /// The side of the board, or its rows and columns.
    #[serde(deserialize_with = "spelling::size")]
    #[cfg_attr(feature = "schema", schemars(with = "spelling::Pair<u32>"))]
    pub size: (usize, usize),
}

impl EmptyOptions {
    pub(in crate::ask) fn empty(&self) -> Result<Puzzle, Error> {
        Puzzle::empty(self.kind, self.size.0, self.size.1).map_err(refused)
    }
}

/// The options of `with_clue`, which does what [`Puzzle::with_clue`] does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WithClueOptions {
    /// A cell, or a place on the edge.
    #[serde(deserialize_with = "places::clue")]
    pub clue: Clue,
    /// The number to print there, or 0 for none.
    pub number: u8,
}

impl WithClueOptions {
    pub(in crate::ask) fn with_clue(&self, record: &Record) -> Result<Puzzle, Error> {
        record.puzzle.with_clue(self.clue, self.number).map_err(refused)
    }
}
