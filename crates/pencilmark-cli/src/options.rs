//! The options that several verbs share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use pencilmark::format::Format;
use pencilmark::{Budget, Kind, Simd, Solver};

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
    /// The input's format, where it should not be detected
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    pub(crate) from: Option<Format>,
    /// The kind of puzzle, where it should not be detected
    #[arg(long, ignore_case = true, value_parser = one_of(Kind::ALL, Kind::name))]
    pub(crate) kind: Option<Kind>,
    /// Hitori: allow a shaded cell only where its number would repeat
    #[arg(long)]
    pub(crate) no_spare_shading: bool,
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
    /// The vector instructions to use
    #[arg(long, value_name = "LEVEL", default_value = "auto")]
    #[arg(value_parser = one_of(Simd::ALL, Simd::name).try_map(available))]
    pub(crate) simd: Simd,
    /// Give up on a puzzle after this long, and call it unknown
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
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
        let timeout = self.timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64()));
        let always = [format!("--threads={}", self.threads()), format!("--simd={}", self.simd)];
        always.into_iter().chain(timeout).collect()
    }

    pub(crate) fn budget(&self) -> Budget {
        self.timeout.into_iter().fold(Budget::unlimited(), Budget::with_timeout)
    }

    pub(crate) fn solver(&self) -> Solver {
        Solver::new().with_budget(self.budget()).with_simd(self.simd)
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

fn available(simd: Simd) -> Result<Simd, String> {
    simd.is_available().then_some(simd).ok_or_else(|| format!("this CPU does not have {simd}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
