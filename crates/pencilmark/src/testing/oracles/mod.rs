//! Naive solvers, which share no code with the rules, the search or the techniques.

pub(crate) mod hitori;
pub(crate) mod skyscrapers;
pub(crate) mod sudoku;
