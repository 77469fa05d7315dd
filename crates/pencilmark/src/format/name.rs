//! The names of the formats, and the endings of their files.

use crate::Kind;
use crate::ground::words::words;

/// In a directory, files with these endings are taken for puzzles.
pub const ENDINGS: &[&str] = &[
    "csv",
    "gz",
    "iss",
    "json",
    "jsonl",
    "ndjson",
    "ods",
    "opensudoku",
    "puz",
    "pzprv3",
    "sav",
    "sdk",
    "sdm",
    "sdx",
    "sku",
    "sky",
    "ss",
    "tsv",
    "txt",
    "xlsx",
    "xml",
];

/// A way to write puzzles down. All can be read; [`Writer::FORMATS`](super::Writer::FORMATS) can be
/// written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Pencilmark's own records, which can hold every puzzle.
    Json,
    /// One Sudoku a line, perhaps with other fields around it.
    Line,
    /// Boards drawn as rows of text, with or without frames.
    Text,
    /// A table with a column of puzzles, or a board saved from a spreadsheet.
    Csv,
    /// Lines or rows in which `0` is a digit, as in a 16x16 spelled `0-9A-F`.
    Hex,
    /// BitGrid's Hitori: the size, then the numbers.
    Puz,
    /// The grid of SadMan and SudoCue.
    Sdk,
    /// SudoCue's list of lines.
    Sdm,
    /// SudoCue's game in progress.
    Sdx,
    /// Simple Sudoku's framed grid.
    Ss,
    /// The grid of sudoku_cruncher.
    Sku,
    /// Skyscrapers as one line of 4N clues.
    Clues,
    /// An address on puzz.link or pzv.jp.
    Puzzlink,
    /// A file saved by puzz.link.
    Pzprv3,
    /// A game ID or a saved game of Simon Tatham's Towers, Singles, Solo, Keen or Unequal.
    Tatham,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// The JSON or the address of f-puzzles.
    Fpuzzles,
    /// Skyscrapers as one line of 4N clues that run clockwise from the top left.
    Clockwise,
    /// A link to SudokuPad that holds its puzzle.
    SudokuPad,
    /// A string or a link of the Interactive Sudoku Solver.
    Iss,
}

words!(Format, "format":
    Json = "json", Line = "line", Text = "text", Csv = "csv", Hex = "hex", Puz = "puz",
    Sdk = "sdk", Sdm = "sdm", Sdx = "sdx", Ss = "ss", Sku = "sku", Clues = "clues",
    Puzzlink = "puzzlink", Pzprv3 = "pzprv3", Tatham = "tatham", OpenSudoku = "opensudoku",
    Fpuzzles = "fpuzzles", Clockwise = "clockwise", SudokuPad = "sudokupad", Iss = "iss",
);

impl Format {
    /// The one kind of puzzle that it can hold.
    pub(super) fn kind(self) -> Option<Kind> {
        match self {
            Self::Hex | Self::Sdk | Self::Sdm | Self::Sdx | Self::Ss | Self::Sku => {
                Some(Kind::Sudoku)
            }
            Self::Puz => Some(Kind::Hitori),
            Self::Clues | Self::Clockwise => Some(Kind::Skyscrapers),
            _ => None,
        }
    }

    /// Whether text in this format cannot be taken for any other.
    pub(super) fn names_itself(self) -> bool {
        use Format::{Fpuzzles, Iss, Json, OpenSudoku, Puzzlink, Pzprv3, SudokuPad, Tatham};
        matches!(self, Json | Puzzlink | Pzprv3 | Tatham | OpenSudoku | Fpuzzles | SudokuPad | Iss)
    }

    /// Whether text in the format `found` will do where this one was asked for.
    pub(super) fn admits(self, found: Self) -> bool {
        self == found || (self, found) == (Self::Fpuzzles, Self::SudokuPad)
    }
}
