//! The exact command lines and output of the three programs that Pencilmark stands in for.

mod bitgrid;
mod cruncher;
mod rush01;
mod trace;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use pencilmark::{Grid, Malformed, Puzzle, Solver};

use crate::tally::Exit;

/// Far more than any of the programs' files.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, ValueEnum)]
enum Program {
    /// Hitori, from .puz files
    Bitgrid,
    /// 4x4 Skyscrapers, from a string of clues
    #[value(alias = "puzzle", alias = "rush-01")]
    Rush01,
    /// Sudoku, from .sku files
    #[value(name = "sudoku_cruncher")]
    Cruncher,
}

#[derive(Args)]
pub(crate) struct Options {
    /// The program to stand in for
    program: Program,
    /// Its own arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Options {
    /// The program that a command line asks for, through a link or with `compat`. This comes before
    /// the usual parsing, because even `--help` and `--` belong to the program.
    pub(crate) fn of_command_line(line: &[OsString]) -> Option<Self> {
        let named = |name: &std::ffi::OsStr, arguments: &[OsString]| {
            let program = Program::from_str(name.to_str()?, false).ok()?;
            Some(Self { program, arguments: arguments.to_vec() })
        };
        let (command, arguments) = line.split_first()?;
        named(Path::new(command).file_stem()?, arguments).or_else(|| match arguments {
            [verb, program, arguments @ ..] if verb == "compat" => named(program, arguments),
            _ => None,
        })
    }

    pub(crate) fn run(self) -> Result<Exit> {
        let (text, exit) = match self.program {
            Program::Bitgrid => bitgrid::run(&self.arguments)?,
            Program::Rush01 => (rush01::run(&self.arguments), Exit::Success),
            Program::Cruncher => match cruncher::run(&self.arguments) {
                Ok(text) => (text, Exit::Success),
                Err(error) => {
                    writeln!(io::stderr(), "Error: {error:#}")?;
                    return Ok(Exit::Shortfall);
                }
            },
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(exit)
    }
}

fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| path.display().to_string())?;
    ensure!(length as u64 <= MOST_BYTES, "{}: this file is too large", path.display());
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// The solution that is smallest in reading order, for a square of `givens` that `puzzle` adds the
/// rules to. Each cell in turn is fixed to the least digit that still leaves a solution.
fn smallest_solution(
    mut givens: Vec<u8>,
    puzzle: impl Fn(Grid) -> Result<Puzzle, Malformed>,
) -> Result<Option<Vec<u8>>, Malformed> {
    let (size, solver) = (givens.len().isqrt(), Solver::new().with_any(true));
    let solve = |givens: &[u8]| {
        let outcome = solver.solve(&puzzle(Grid::new(size, size, givens.to_vec())?)?);
        Ok(outcome.verdict.solution().map(|solution| solution.values().to_vec()))
    };
    let Some(mut best) = solve(&givens)? else { return Ok(None) };
    for cell in 0..givens.len() {
        let smaller = if givens[cell] == 0 { 1..best[cell] } else { 0..0 };
        for digit in smaller {
            givens[cell] = digit;
            if let Some(better) = solve(&givens)? {
                best = better;
                break;
            }
        }
        givens[cell] = best[cell];
    }
    Ok(Some(best))
}

/// A line of cells with a space between them.
fn spaced(cells: impl IntoIterator<Item = impl ToString>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
