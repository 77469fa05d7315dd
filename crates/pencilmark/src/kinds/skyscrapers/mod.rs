//! Skyscrapers, with missing clues and given towers.

mod amend;
mod generate;
mod puzzle;
mod reason;
mod rules;
mod search;

pub use puzzle::Skyscrapers;
