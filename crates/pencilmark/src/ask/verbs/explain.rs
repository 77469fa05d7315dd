//! `explain`: every step that a person would take.

use serde::Deserialize;

use crate::ask::error::Error;
use crate::ask::progress::{self, Progress};
use crate::ask::teaching::{self, MarksAre};
use crate::format::Record;
use crate::{Improper, LadderStyle, Lesson, Position, Solver, Techniques};

/// The options of `explain`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// Start from a player's board, with or without pencil marks.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE_OR_TEXT"))]
    pub progress: Option<Progress>,
    /// Whether a candidate that pencil marks leave out is ruled out, or they are only notes.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, default_value_t))]
    pub marks: MarksAre,
    /// The techniques of the rating scale, or those that players use today. Only Sudoku has both.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, default_value_t))]
    pub ladder: LadderStyle,
    /// Do without these techniques, or families such as uniqueness.
    #[serde(deserialize_with = "teaching::techniques")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TECHNIQUE,..."))]
    #[cfg_attr(feature = "schema", schemars(with = "teaching::Names", skip_serializing))]
    pub without: Vec<Techniques>,
    /// Assume nothing about the number of solutions, and go as far as logic does.
    #[cfg_attr(feature = "clap", arg(long))]
    pub draft: bool,
    /// Count the steps by technique.
    #[cfg_attr(feature = "clap", arg(long))]
    pub summary: bool,
}

impl ExplainOptions {
    pub(in crate::ask) fn explain(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Result<Lesson, Improper>, Error> {
        let start = match &self.progress {
            Some(progress) => self.marks.applied_to(progress::position(Some(progress), record)?),
            None => Position::new(record.puzzle.clone()),
        };
        let tutor = teaching::tutor(solver, self.ladder, &self.without);
        Ok(if self.draft { tutor.explain_draft(&start) } else { tutor.explain(&start) })
    }
}
