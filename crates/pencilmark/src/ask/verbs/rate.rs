//! `rate`: how hard a puzzle is.

use serde::Deserialize;

use crate::format::Record;
use crate::{Difficulty, Improper, Solver};

/// The options of `rate`. It has none yet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RateOptions {}

impl RateOptions {
    pub(in crate::ask) fn rate(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Difficulty, Improper> {
        solver.rate(&record.puzzle)
    }
}
