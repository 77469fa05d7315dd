//! The exact command lines and output of the three programs that Pencilmark stands in for.

mod bitgrid;
mod cruncher;
mod rush01;
mod smallest;
mod text;
mod trace;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::tally::Exit;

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
