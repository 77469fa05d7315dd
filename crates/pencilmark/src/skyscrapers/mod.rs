//! Skyscrapers, with missing clues and given towers.

mod puzzle;
mod reason;
mod rules;
mod search;

pub use puzzle::{Clues, Skyscrapers};
