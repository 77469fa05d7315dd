//! Skyscrapers, with missing clues and given towers.

mod generate;
#[cfg(test)]
pub(crate) mod oracle;
mod puzzle;
mod reason;
mod rules;
mod search;

pub use puzzle::Skyscrapers;
