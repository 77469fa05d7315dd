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

// What goes in and comes out.
mod error;
mod id;
mod limits;
mod name;
mod options;
mod record;
mod unwritable;

// The stages. A container is split into pieces, each piece is recognised as the readings that it
// allows, and those are resolved to one. `formats` recognises, and writes, one format in each file.
mod formats;
mod recognise;
mod resolve;
mod split;

// What drives the stages.
mod answer;
mod parser;
mod picture;
mod reader;
mod writer;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Answers, find_answer, read_answer, read_progress};
pub use error::{ReadError, Remedy};
pub use formats::csv::csv_cell;
pub use id::Id;
pub use name::{ENDINGS, Format};
pub use options::ReadOptions;
pub use picture::PICTURE_ENDINGS;
pub use reader::{Batch, Reader, read};
pub use record::Record;
pub use unwritable::Unwritable;
pub use writer::Writer;
