//! Sudoku of any box shape, with jigsaw regions, diagonals and pencil marks.

mod classic;
mod puzzle;
mod reason;
mod rules;
mod search;

pub use classic::Classic;
pub use puzzle::Sudoku;
