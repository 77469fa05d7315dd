//! Hitori, on any rectangle, with or without spare shading.

mod puzzle;
mod reason;
mod rules;
mod search;

pub use puzzle::Hitori;
