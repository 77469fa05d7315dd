//! Sudoku of any box shape, with jigsaw regions, diagonals and pencil marks.

mod amend;
mod canonical;
mod classic;
mod count;
mod generate;
mod lanes;
mod puzzle;
mod reason;
mod rules;
mod search;

pub use classic::{Classic, ClassicOutcome};
pub(crate) use generate::OrderedBoard;
pub(crate) use lanes::solve_classics;
pub use puzzle::Sudoku;
