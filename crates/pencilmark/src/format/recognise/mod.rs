//! The second stage: from a piece to the readings that it allows. A reading accounts for every
//! number in the piece, as a cell, a clue or a name. No function here keeps any state.
//!
//! This folder recognises grids and titles, which belong to no one format.

// What a recogniser gives.
pub(crate) mod areas;
pub(crate) mod board;
pub(crate) mod reading;

// From lines to boards: `grid` tries each way of cutting them into cells.
mod cut;
pub(crate) mod fault;
mod frame;
mod frameless;
pub(crate) mod grid;
pub(crate) mod names;
mod sheet;
pub(crate) mod spelling;
mod walls;

// From boards to puzzles.
pub(crate) mod kinds;
pub(crate) mod pairs;

// What words say of a puzzle.
pub(crate) mod additions;
pub(crate) mod rules;
pub(crate) mod titles;
