//! The kinds of puzzle, a folder each, and the enum that lists them.

pub(crate) mod hitori;
pub(crate) mod puzzle;
pub(crate) mod skyscrapers;
pub(crate) mod sudoku;
pub(crate) mod variant;
