//! The verbs and their arguments. The options of those that the library answers are its own.

mod bench;
mod convert;
mod generate;
mod manual;
mod print;
mod scan;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use pencilmark::ask::{CandidatesOptions, MinimizeOptions, RepairOptions};
use pencilmark::ask::{CheckOptions, CountOptions, ExplainOptions, HintOptions, InspectOptions};
use pencilmark::ask::{Progress, RateOptions, ScanOptions, SolveOptions, Verb};

use crate::boards::Boards;
use crate::options::Common;
use crate::tally::Exit;
use crate::task::Task;
use crate::{paired, stream};

const AFTER_CHECK: &str = "\
With several puzzles, --answer holds one answer for each.

To pull the improper puzzles out of a list: convert LIST --only multiple,none";

const AFTER_HINT: &str = "\
Write the board row by row, or on one line, or paste what solve printed.

Sudoku and Skyscrapers: a digit, or . for an empty cell. With spaces between the cells, a group \
such as 147 is pencil marks.

Hitori: # or X or [5] for a shaded cell, O or (5) for one that is known to be white, and . or the \
bare number for the rest. It is enough to mark the shaded cells:

  pencilmark hint examples/hitori.puz --progress '#.#./..../..../....'";

const AFTER_SCAN: &str = "\
With -o check.png it draws what it read over the picture. Every other verb takes a picture too.";

const AFTER_HELP: &str = "\
An INPUT is a file, a picture, a directory, the puzzle itself, or - for standard input. Its kind and format \
are detected.

The exit code is 0 if every puzzle got what was asked, 1 if some puzzle did not, and 2 for wrong \
usage or input that could not be read.";

/// Solves, checks, explains, rates and generates Sudoku, Skyscrapers and Hitori.
#[derive(Parser)]
#[command(name = "pencilmark", version, max_term_width = 100, after_help = AFTER_HELP)]
pub(crate) struct Command {
    #[command(subcommand)]
    pub(crate) verb: Choice,
}

#[derive(Subcommand)]
pub(crate) enum Choice {
    /// Find a solution, and prove whether it is the only one
    Solve {
        #[command(flatten)]
        asked: Asked<SolveOptions>,
        /// Search wherever deduction gives out (the default)
        #[arg(long, conflicts_with = "logic_only", display_order = 2)]
        search: bool,
    },
    /// Say whether a puzzle is proper or an answer is right, and if not, why
    #[command(visible_alias = "validate", after_help = AFTER_CHECK)]
    Check(Asked<CheckOptions>),
    /// Count or list the solutions
    Count(Asked<CountOptions>),
    /// Show every step that a person would take
    Explain {
        /// Draw the board at each step, with [the cells that it changes] and <those that it rests on>
        #[arg(long)]
        boards: bool,
        #[command(flatten)]
        asked: Asked<ExplainOptions>,
    },
    /// Name a mistake in a player's board, or lead the way to the next entry
    #[command(after_help = AFTER_HINT)]
    Hint(Asked<HintOptions>),
    /// Rate the difficulty
    Rate(Asked<RateOptions>),
    /// Make new puzzles, each with one solution
    Generate(generate::Options),
    /// Show the board, its symmetry and the clues that could go
    Inspect(Asked<InspectOptions>),
    /// Show the values that each cell has in some solution
    Candidates(Asked<CandidatesOptions>),
    /// Make an improper puzzle proper by a small change
    Repair(Asked<RepairOptions>),
    /// Drop the clues that a puzzle does not need
    Minimize(Asked<MinimizeOptions>),
    /// Read the puzzle in a photo or a screenshot, and the player's entries
    #[command(after_help = AFTER_SCAN)]
    Scan(Asked<ScanOptions>),
    /// Write the same puzzles in another format
    Convert(convert::Options),
    /// Lay puzzles out as pages, a book or bare boards, in PDF, SVG or PNG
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
            Self::Solve { asked, .. } => asked.run(Verb::Solve),
            Self::Check(asked) => match &asked.options.answer {
                Some(answer) => {
                    asked.paired(Verb::Check, &Boards::read("--answer", answer)?, |it, text| {
                        it.answer = Some(text);
                    })
                }
                None => asked.run(Verb::Check),
            },
            Self::Count(asked) => asked.run(Verb::Count),
            Self::Explain { boards, asked } => {
                let mut task = asked.task(Verb::Explain);
                task.boards = boards;
                let Some(Progress::Text(text)) = &asked.options.progress else {
                    return stream::run(&asked.common, &task);
                };
                paired::run(&asked.common, &task, &Boards::read("--progress", text)?, |text| {
                    let mut options = asked.options.clone();
                    options.progress = Some(text.into());
                    Verb::Explain(options)
                })
            }
            Self::Hint(asked) => match &asked.options.progress {
                Some(Progress::Text(text)) => {
                    asked.paired(Verb::Hint, &Boards::read("--progress", text)?, |it, text| {
                        it.progress = Some(text.into());
                    })
                }
                _ => asked.run(Verb::Hint),
            },
            Self::Rate(asked) => asked.run(Verb::Rate),
            Self::Generate(options) => options.run(),
            Self::Inspect(asked) => asked.run(Verb::Inspect),
            Self::Candidates(asked) => asked.run(Verb::Candidates),
            Self::Repair(asked) => asked.run(Verb::Repair),
            Self::Minimize(asked) => asked.run(Verb::Minimize),
            Self::Scan(mut asked) => {
                asked.common.input.is_scanned = true;
                match asked.common.output.ending() {
                    (ending, false) if ending == "png" => {
                        scan::draw(&asked.common, &asked.task(Verb::Scan))
                    }
                    _ => asked.run(Verb::Scan),
                }
            }
            Self::Convert(options) => options.run(),
            Self::Print(options) => options.run(),
            Self::Bench(options) => options.run(),
            Self::Compat(options) => options.run(),
            Self::Completions(options) => options.run(Command::command()),
            Self::Man => manual::man(Command::command()),
        }
    }
}

// The arguments of a verb that answers puzzle by puzzle.
#[derive(Args)]
pub(crate) struct Asked<T: Args> {
    #[command(flatten)]
    options: T,
    #[command(flatten)]
    common: Common,
}

impl<T: Args + Clone + Sync> Asked<T> {
    fn task(&self, verb: fn(T) -> Verb) -> Task {
        Task::new(verb(self.options.clone()), &self.common)
    }

    fn run(&self, verb: fn(T) -> Verb) -> Result<Exit> {
        stream::run(&self.common, &self.task(verb))
    }

    /// `set` puts the text of one puzzle's board among the options.
    fn paired(
        &self,
        verb: fn(T) -> Verb,
        boards: &Boards,
        set: fn(&mut T, String),
    ) -> Result<Exit> {
        paired::run(&self.common, &self.task(verb), boards, |text| {
            let mut options = self.options.clone();
            set(&mut options, text);
            verb(options)
        })
    }
}
