//! Solving as a person would: steps as data, found easiest first.

mod ladder;
mod rating;
mod step;
pub(crate) mod table;
mod technique;
pub(crate) mod trial;

pub(crate) use ladder::{Hardest, Ladder, Marks, Reach, Reasoning};
pub use rating::{Level, Rating};
pub use step::{Candidate, Cause, Chain, Link, Premises, Step};
pub(crate) use technique::Rung;
pub use technique::Technique;
