//! `hint`: the mistakes in a player's position, or a nudge towards the next step.

use serde::Deserialize;

use crate::ask::error::Error;
use crate::ask::progress::{self, Progress};
use crate::format::Record;
use crate::{Hint, Improper, Position, Solver, Stage};

/// The options of `hint`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HintOptions {
    /// The player's board so far, with or without pencil marks.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE_OR_TEXT"))]
    pub progress: Option<Progress>,
    /// Give the move away, and say why it is right.
    #[cfg_attr(feature = "clap", arg(long))]
    pub reveal: bool,
    /// How much to say.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, conflicts_with = "reveal"))]
    #[cfg_attr(feature = "clap", arg(default_value_t = Self::default().stage))]
    pub stage: Stage,
}

impl Default for HintOptions {
    fn default() -> Self {
        Self { progress: None, reveal: false, stage: Stage::Technique }
    }
}

/// A hint, with the position that it is for and how much of it to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// The player's board.
    pub position: Position,
    /// The whole hint.
    pub hint: Hint,
    /// How much of it was asked for.
    pub stage: Stage,
}

impl HintOptions {
    pub(in crate::ask) fn hint(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Result<Advice, Improper>, Error> {
        let position = progress::position(self.progress.as_ref(), record)?;
        let stage = if self.reveal { Stage::Move } else { self.stage };
        Ok(solver.hint(&position).map(|hint| Advice { position, hint, stage }))
    }
}
