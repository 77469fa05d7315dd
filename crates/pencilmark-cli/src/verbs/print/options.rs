//! The arguments of `print`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::Args;
use pencilmark::Trim;

use crate::options::{Engine, Input, Output};

/// A book is held in memory until it is whole.
pub(super) const MOST_PUZZLES: usize = 20_000;

#[derive(Args)]
#[command(
    after_help = "The name after -o ends in .pdf, .svg or .png. With {} in it, each page of an SVG \
    or a PNG, or with --bare each puzzle, gets a file with its number there. With no -o, SVG goes \
    to standard output."
)]
pub(crate) struct Options {
    /// Make the whole interior of a book from this TOML file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["inputs", "bare"])]
    pub(super) book: Option<PathBuf>,
    /// Puzzles on a page, from 1 to 6 [default: 2]
    #[arg(long, value_name = "N")]
    pub(super) per_page: Option<usize>,
    /// Add pages with the solutions; with --bare, show the solution
    #[arg(long, alias = "solution")]
    pub(super) solutions: bool,
    /// The heading of each page [default: Puzzles]
    #[arg(long)]
    pub(super) title: Option<String>,
    /// The size of the pages: a4, a5, letter, or such as 6x9in or 148x210mm [default: a4, and for a
    /// book 6x9in]
    #[arg(long, value_name = "SIZE")]
    pub(super) paper: Option<Trim>,
    /// A TrueType or OpenType font for a PDF or a PNG, in place of Noto Sans
    #[arg(long, value_name = "FILE")]
    pub(super) font: Option<PathBuf>,
    /// Draw one board and nothing else
    #[arg(long, conflicts_with_all = ["per_page", "title", "paper"])]
    pub(super) bare: bool,
    /// With --bare, show the pencil marks
    #[arg(long, alias = "candidates", requires = "bare", conflicts_with = "solutions")]
    pub(super) marks: bool,
    /// With --bare, show this step of the explanation, from 1
    #[arg(long, value_name = "N", requires = "bare", conflicts_with = "solutions")]
    pub(super) step: Option<NonZeroUsize>,
    /// With --bare, use no colour
    #[arg(long, alias = "gray", requires = "bare")]
    pub(super) grey: bool,
    /// The width of a PNG or an SVG [default: for a PNG, 300 pixels to the inch]
    #[arg(long, alias = "size", value_name = "PIXELS")]
    pub(super) width: Option<NonZeroU32>,
    #[command(flatten)]
    pub(super) input: Input,
    #[command(flatten)]
    pub(super) output: Output,
    #[command(flatten)]
    pub(super) engine: Engine,
}
