//! Checkers that replay a step from its premises. They know a technique only by its name, and
//! nothing of how it is found.

// Sudoku, by picking one candidate from each fact that a step names.
mod chains;
pub(crate) mod latin;
mod modern;
pub(crate) mod sudoku;

// The other kinds, by brute force on the cells that a step names.
#[cfg(feature = "formats")]
mod hitori;
#[cfg(feature = "formats")]
mod linear;
pub(crate) mod replay;
#[cfg(feature = "formats")]
mod skyscrapers;
#[cfg(feature = "formats")]
pub(crate) mod variant;
