//! `position`: what the rules say of a game so far, and the game in the form that is saved.

use serde::{Deserialize, Serialize};

use crate::ask::error::Error;
use crate::ask::progress::{self, Progress};
use crate::format::Record;
use crate::{Grid, Position, Values, Violation};

/// The options of `position`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PositionOptions {
    /// The player's board so far, with or without pencil marks.
    pub progress: Option<Progress>,
}

impl PositionOptions {
    pub(in crate::ask) fn position(&self, record: &Record) -> Result<Position, Error> {
        progress::position(self.progress.as_ref(), record)
    }
}

/// What the rules say of a game so far.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Position"))]
pub(in crate::ask) struct PositionJson<'a> {
    /// The givens and the entries.
    entries: &'a Grid,
    /// What each open cell may still hold.
    candidates: Grid<Values>,
    violations: Vec<Violation>,
    /// Whether the game is won. In Hitori, undecided cells count as white.
    solved: bool,
    saved: &'a Position,
}

impl<'a> PositionJson<'a> {
    pub(in crate::ask) fn new(position: &'a Position) -> Self {
        Self {
            entries: position.entries(),
            candidates: position.candidates(),
            violations: position.violations(),
            solved: position.is_solved(),
            saved: position,
        }
    }
}
