//! What Sudoku and Skyscrapers share: a square in which every house holds each value once.

pub(crate) mod amend;
mod houses;
mod model;
pub(crate) mod reason;
mod rules;
pub(crate) mod square;
#[cfg(test)]
mod tests;

pub(crate) use houses::Houses;
pub(crate) use model::Latin;
