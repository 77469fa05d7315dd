//! Sudoku of any box shape, with jigsaw regions, diagonals and pencil marks.

mod classic;
mod lanes;
mod puzzle;
mod reason;
#[cfg(feature = "formats")]
mod record;
mod rules;
mod search;

pub use classic::Classic;
pub use puzzle::Sudoku;
