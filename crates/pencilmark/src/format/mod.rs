//! Reading and writing puzzles in the forms that people have them.
//!
//! A [`Reader`] detects the format and the kind of each puzzle in a stream, and a [`Writer`] turns
//! puzzles back into text. For one puzzle there is `str::parse`:
//!
//! ```
//! use pencilmark::{Kind, Puzzle};
//!
//! let puzzle: Puzzle = "https://puzz.link/p?hitori/4/4/1114142333214213".parse()?;
//! assert_eq!(puzzle.kind(), Kind::Hitori);
//! # Ok::<(), pencilmark::format::ReadError>(())
//! ```

// From bytes to lines.
mod decode;
mod reader;
mod source;

// From lines to boards.
mod found;
mod hints;
mod placeholder;
mod scanner;
mod spelling;
mod tidy;
mod token;
mod variant;

// From boards to records.
mod board;
mod results;

// What goes in and comes out.
mod answer;
mod error;
mod limits;
mod options;
mod record;
mod writer;

// The formats.
mod clues;
mod csv;
mod fpuzzles;
mod json;
mod line;
mod opensudoku;
mod puz;
mod puzzlink;
mod pzprv3;
mod sdk;
mod sides;
mod sku;
mod tatham;
mod text;

#[cfg(test)]
mod tests;

use crate::Kind;
use crate::ground::words::words;

pub use answer::{find_answer, read_answer, read_progress};
pub use csv::csv_cell;
pub use error::ReadError;
use error::unsupported;
pub use options::ReadOptions;
pub use reader::{Batch, Reader, read};
pub use record::{Id, Record};
pub use writer::{Unwritable, Writer};

/// In a directory, files with these endings are taken for puzzles.
pub const ENDINGS: &[&str] = &[
    "csv",
    "gz",
    "json",
    "jsonl",
    "ndjson",
    "opensudoku",
    "puz",
    "pzprv3",
    "sdk",
    "sdm",
    "sdx",
    "sku",
    "sky",
    "ss",
    "tsv",
    "txt",
    "xml",
];

/// A way to write puzzles down. All can be read; [`Writer::FORMATS`] can be written.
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
    /// A game ID of Simon Tatham's Towers, Singles or Solo.
    Tatham,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// The JSON or the address of f-puzzles.
    Fpuzzles,
}

words!(Format, "format":
    Json = "json", Line = "line", Text = "text", Csv = "csv", Hex = "hex", Puz = "puz",
    Sdk = "sdk", Sdm = "sdm", Sdx = "sdx", Ss = "ss", Sku = "sku", Clues = "clues",
    Puzzlink = "puzzlink", Pzprv3 = "pzprv3", Tatham = "tatham", OpenSudoku = "opensudoku",
    Fpuzzles = "fpuzzles",
);

impl Format {
    /// The one kind of puzzle that it can hold.
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Hex | Self::Sdk | Self::Sdm | Self::Sdx | Self::Ss | Self::Sku => {
                Some(Kind::Sudoku)
            }
            Self::Puz => Some(Kind::Hitori),
            Self::Clues => Some(Kind::Skyscrapers),
            _ => None,
        }
    }

    /// Whether text in this format cannot be taken for any other.
    fn names_itself(self) -> bool {
        use Format::{Fpuzzles, Json, OpenSudoku, Puzzlink, Pzprv3, Tatham};
        matches!(self, Json | Puzzlink | Pzprv3 | Tatham | OpenSudoku | Fpuzzles)
    }
}
