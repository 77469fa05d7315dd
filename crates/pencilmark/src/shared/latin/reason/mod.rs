//! The reasoning that holds on any board whose houses each take every value once.
//!
//! A [`CandidateGrid`] keeps the candidates. A [`Finder`] passes each [`Pattern`] of one technique
//! to a visitor and allocates nothing, so a ladder can make a deduction without building its step.
//! Each file names its techniques, finds them, and words them in its `say` functions.

mod candidates;
pub(crate) mod chains;
mod geometry;
mod grounds;
pub(crate) mod locked;
mod pattern;
pub(crate) mod sets;
pub(crate) mod singles;
pub(crate) mod wording;

pub(crate) use candidates::CandidateGrid;
pub(crate) use geometry::HouseSet;
pub(crate) use grounds::grounds;
pub(crate) use locked::{Locked, each_locked};
pub(crate) use pattern::{Finder, Pattern, Visitor, listed};
pub(crate) use sets::{Plane, Set, useful_sets};
