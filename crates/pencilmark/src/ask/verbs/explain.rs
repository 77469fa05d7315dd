//! `explain`: every step that a person would take.

use serde::Deserialize;

use crate::format::Record;
use crate::{Explanation, Improper, Solver};

/// The options of `explain`. It has none yet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ExplainOptions {}

impl ExplainOptions {
    pub(in crate::ask) fn explain(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Explanation, Improper> {
        solver.explain(&record.puzzle)
    }
}
