//! `inspect`: kind, size, and what a setter wants to know of the clues.

use serde::{Deserialize, Serialize};

use crate::format::Record;
use crate::{Inspection, Kind, Puzzle, Solver};

/// The options of `inspect`. It has none yet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InspectOptions {}

/// What a setter wants to know of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// Its kind.
    pub kind: Kind,
    /// The height of its board.
    pub rows: usize,
    /// The width of its board.
    pub columns: usize,
    /// What was found of its clues.
    #[serde(flatten)]
    pub inspection: Inspection,
    /// The puzzle itself.
    pub puzzle: Puzzle,
}

impl InspectOptions {
    pub(in crate::ask) fn inspect(&self, record: &Record, solver: &Solver) -> Report {
        let puzzle = record.puzzle.clone();
        let numbers = puzzle.layout().numbers;
        let (kind, rows, columns) = (puzzle.kind(), numbers.rows(), numbers.columns());
        Report { kind, rows, columns, inspection: solver.inspect(&puzzle), puzzle }
    }
}
