//! The options that several verbs share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use pencilmark::Solver;
use pencilmark::ask::{Reading, Settings};
use pencilmark::format::Format;

/// What every verb that answers puzzle by puzzle takes.
#[derive(Args)]
pub(crate) struct Common {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Output form [default: by the ending after -o, or lines for one-line Sudokus, JSON for JSON,
    /// else text]
    #[arg(long, value_name = "FORM")]
    to: Option<Form>,
    #[command(flatten)]
    pub(crate) output: Output,
    #[command(flatten)]
    pub(crate) engine: Engine,
}

impl Common {
    /// The form that `--to` or the name after `-o` asks for.
    pub(crate) fn form(&self) -> Option<Form> {
        self.to.or(match self.output.format() {
            Some(Format::Json) => Some(Form::Json),
            Some(Format::Csv) => Some(Form::Csv),
            Some(Format::Line) => Some(Form::Line),
            _ => None,
        })
    }
}

#[derive(Args, Clone)]
pub(crate) struct Input {
    /// A file, a directory, the puzzle itself, or - for standard input (the default)
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    /// Whether it is for `scan`, which takes a directory's pictures.
    #[arg(skip)]
    pub(crate) is_scanned: bool,
}

#[derive(Args)]
pub(crate) struct Output {
    /// Write to this file, whole or not at all
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub(crate) path: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Engine {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(crate) settings: Settings,
}

impl Engine {
    pub(crate) fn threads(&self) -> usize {
        /// Beyond any machine's cores, and well within what a system lets a process start.
        const MOST: usize = 1024;
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(MOST)
    }

    /// These options again, for another run of the command.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let Settings { simd, timeout, .. } = self.settings;
        let timeout = timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64()));
        let always = [format!("--threads={}", self.threads()), format!("--simd={simd}")];
        always.into_iter().chain(timeout).collect()
    }

    pub(crate) fn solver(&self) -> Solver {
        let threads = NonZeroUsize::new(self.threads()).unwrap_or(NonZeroUsize::MIN);
        self.settings.solver().with_threads(threads)
    }
}

/// The shape of results.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Form {
    Text,
    Line,
    Json,
    Csv,
}

/// Parses one of the library's words, and lists them in the help.
pub(crate) fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + FromStr<Err = pencilmark::UnknownWord> + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|word| word.parse::<T>())
}
