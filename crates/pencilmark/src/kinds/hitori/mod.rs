//! Hitori, on any rectangle, with or without spare shading.

mod amend;
mod generate;
mod puzzle;
mod reason;
mod rules;
mod search;

pub use puzzle::Hitori;
pub(crate) use reason::HitoriLadder;
