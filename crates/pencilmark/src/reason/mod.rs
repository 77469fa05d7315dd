//! Solving as a person would: steps as data, found easiest first.

// What each kind of puzzle provides.
mod ladder;
mod level;
mod rating;
mod shading;
mod step;
mod technique;
pub(crate) mod trial;

// What is built on that, for every kind alike.
mod effort;
mod explain;
mod hint;
#[cfg(feature = "formats")]
mod json;
mod position;

#[cfg(all(test, feature = "formats"))]
pub(crate) mod testing;
#[cfg(all(test, feature = "formats"))]
mod tests;

pub use explain::{Deduction, Difficulty, Explanation, Improper};
pub use hint::{Hint, Mistake, Nudge, Stage};
pub(crate) use ladder::{Hardest, Ladder, Marks, Reach, Reasoning};
pub use position::Position;
pub use rating::{Level, Rating};
pub use step::{Candidate, Cause, Chain, Link, Premises, Step};
pub(crate) use technique::Rung;
pub use technique::Technique;
