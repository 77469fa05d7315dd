//! `candidates`: the values that each cell has in some solution.

use serde::{Deserialize, Serialize};

use crate::ask::json::serialize_as;
use crate::format::Record;
use crate::{Grid, Solver, Status, TrueCandidates, Values};

/// The options of `candidates`. It has none yet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CandidatesOptions {}

impl CandidatesOptions {
    pub(in crate::ask) fn candidates(&self, record: &Record, solver: &Solver) -> TrueCandidates {
        solver.candidates(&record.puzzle)
    }
}

serialize_as!(TrueCandidates => TrueCandidatesJson);

/// The values that each cell has in some solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TrueCandidates"))]
struct TrueCandidatesJson<'a> {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "unique", "multiple", "unknown"])))]
    status: Status,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    candidates: &'a Grid<Values>,
    /// False if the time ran out. Each value is still in a solution, but some may be missing.
    exact: bool,
}

impl<'a> TrueCandidatesJson<'a> {
    fn new(TrueCandidates { status, candidates, exact, reason }: &'a TrueCandidates) -> Self {
        let reason = reason.as_ref().map(ToString::to_string);
        Self { status: *status, reason, candidates, exact: *exact }
    }
}
