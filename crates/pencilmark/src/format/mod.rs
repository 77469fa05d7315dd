//! Reading and writing puzzles in the forms that people have them.
//!
//! ```
//! use pencilmark::{Kind, Puzzle};
//!
//! let puzzle: Puzzle = r#"{"kind":"hitori","grid":[[2,3,2],[3,2,1],[1,1,1]]}"#.parse()?;
//! assert_eq!(puzzle.kind(), Kind::Hitori);
//! # Ok::<(), pencilmark::format::ReadError>(())
//! ```

// From bytes to records.
mod decode;
mod error;
mod limits;
mod reader;
mod record;
mod source;

// The formats.
mod csv;
mod json;
mod line;

use crate::words::words;

pub use csv::csv_cell;
pub use error::ReadError;
pub(crate) use json::{Field, Fields, Recorded, dispatch_records};
pub use reader::{Batch, ReadOptions, Reader, read};
pub use record::{Id, Record};

/// A way to write puzzles down.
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
}

words!(Format, "format": Json = "json", Line = "line", Text = "text", Csv = "csv");
