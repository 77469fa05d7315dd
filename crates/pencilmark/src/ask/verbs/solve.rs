//! `solve`: a solution, and whether it is the only one.

use serde::{Deserialize, Serialize};

use crate::ask::json::steps::Steps;
use crate::format::Record;
use crate::{Deduction, Explanation, Improper, Solver, Verdict};

/// The options of `solve`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Stop at the first solution.
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = ["logic_only", "explain"]))]
    pub any: bool,
    /// Never guess: stop where only reasoning by contradiction would go on.
    #[cfg_attr(feature = "clap", arg(long))]
    pub logic_only: bool,
    /// Also show the steps that a person would take.
    #[cfg_attr(feature = "clap", arg(long))]
    pub explain: bool,
}

/// A solution, by the way in which it was found.
pub(in crate::ask) enum Solved {
    Search(Verdict),
    Logic(Deduction),
    Explained(Explanation),
}

/// How far logic gets without a guess.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::ask) struct Deduced<'a> {
    #[serde(flatten)]
    deduction: &'a Deduction,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

impl<'a> Deduced<'a> {
    pub(in crate::ask) fn new(deduction: &'a Deduction, with_steps: bool) -> Self {
        let steps = with_steps.then(|| Steps(deduction.position.puzzle(), &deduction.steps));
        Self { deduction, steps }
    }
}

impl SolveOptions {
    pub(in crate::ask) fn solve(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Solved, Improper> {
        if self.logic_only {
            solver.deduce(&record.puzzle).map(Solved::Logic)
        } else if self.explain {
            solver.explain(&record.puzzle).map(Solved::Explained)
        } else {
            // A batch of one picks the same solution of an ambiguous puzzle as a longer batch.
            let mut outcomes = solver.clone().with_any(self.any).solve_batch([&record.puzzle]);
            Ok(Solved::Search(outcomes.remove(0).verdict))
        }
    }
}
