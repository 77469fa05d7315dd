//! One file a verb.

mod bench;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod inspect;
mod logic;
mod manual;
mod print;
mod rate;
mod reply;
mod solve;

use anyhow::Result;
use clap::Subcommand;

use crate::tally::Exit;

#[derive(Subcommand)]
pub(crate) enum Choice {
    /// Find a solution, and prove whether it is the only one
    Solve(solve::Options),
    /// Say whether a puzzle is proper or an answer is right, and if not, why
    #[command(visible_alias = "validate")]
    Check(check::Options),
    /// Count or list the solutions
    Count(count::Options),
    /// Show every step that a person would take
    Explain(explain::Options),
    /// Name a mistake in a player's board, or nudge towards the next step
    Hint(hint::Options),
    /// Rate the difficulty
    Rate(rate::Options),
    /// Make new puzzles, each with one solution
    Generate(generate::Options),
    /// Show the board, its symmetry and the clues that could go
    Inspect(inspect::Options),
    /// Write the same puzzles in another format
    Convert(convert::Options),
    /// Lay puzzles out on pages, as SVG or PDF
    Print(print::Options),
    /// Time the solver on files, beside any other program
    Bench(bench::Options),
    /// Stand in for bitgrid, rush01 or sudoku_cruncher
    Compat(crate::compat::Options),
    /// Print the completion script for a shell
    Completions(manual::Completions),
    /// Print the man page
    Man,
}

impl Choice {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(options) => options.run(),
            Self::Check(options) => options.run(),
            Self::Count(options) => options.run(),
            Self::Explain(options) => options.run(),
            Self::Hint(options) => options.run(),
            Self::Rate(options) => options.run(),
            Self::Generate(options) => options.run(),
            Self::Inspect(options) => options.run(),
            Self::Convert(options) => options.run(),
            Self::Print(options) => options.run(),
            Self::Bench(options) => options.run(),
            Self::Compat(options) => options.run(),
            Self::Completions(options) => options.run(),
            Self::Man => manual::man(),
        }
    }
}
