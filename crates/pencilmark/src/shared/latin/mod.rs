//! What Sudoku and Skyscrapers share: a square in which every house holds each value once.

pub(crate) mod reason;
pub(crate) mod rules;
pub(crate) mod square;
