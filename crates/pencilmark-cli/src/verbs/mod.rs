//! One file a verb.

mod count;
mod solve;

use anyhow::Result;
use clap::Subcommand;

use crate::tally::Exit;

#[derive(Subcommand)]
pub(crate) enum Choice {
    /// Find a solution, and prove whether it is the only one
    Solve(solve::Options),
    /// Count or list the solutions
    Count(count::Options),
}

impl Choice {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(options) => options.run(),
            Self::Count(options) => options.run(),
        }
    }
}
