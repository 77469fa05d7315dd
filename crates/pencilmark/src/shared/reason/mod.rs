//! Solving as a person would: steps as data, found easiest first.

mod ladder;
mod rating;
mod reach;
mod step;
pub(crate) mod table;
mod technique;
pub(crate) mod telling;
pub(crate) mod trial;

pub(crate) use ladder::{Hardest, Ladder, MOST_LISTED, Marks, Reasoning};
pub use rating::{Level, Rating};
pub(crate) use reach::Reach;
pub use reach::{LadderStyle, Techniques};
pub use step::{Candidate, Cause, Chain, Link, Premises, Step};
pub use technique::Technique;
pub(crate) use technique::{Basis, Family, Rung};
