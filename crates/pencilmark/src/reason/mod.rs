//! Solving as a person would: steps as data, found easiest first.

mod ladder;
mod rating;
mod step;
mod technique;

pub(crate) use ladder::{Ladder, Marks, Reach, Reasoning};
pub use rating::{Level, Rating};
pub use step::{Candidate, Cause, Chain, Link, Premises, Step};
pub use technique::Technique;
