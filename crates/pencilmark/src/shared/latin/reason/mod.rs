//! The reasoning that holds on any board whose houses each take every value once.
//!
//! A [`CandidateGrid`] keeps the candidates. A [`Finder`] shows each [`Pattern`] of one technique to a
//! visitor, and allocates nothing, so a ladder can make a deduction without building its step.

mod candidates;
pub(crate) mod chains;
#[cfg(test)]
pub(crate) mod checker;
mod geometry;
mod locked;
mod pattern;
mod sets;
mod singles;
pub(crate) mod techniques;
pub(crate) mod wording;

pub(crate) use candidates::CandidateGrid;
pub(crate) use geometry::HouseSet;
pub(crate) use locked::{Locked, each_locked, locked_candidates};
pub(crate) use pattern::{Finder, Pattern, Visitor};
pub(crate) use sets::{Plane, Set, fish, hidden_subsets, naked_subsets, useful_sets};
pub(crate) use singles::{full_houses, hidden_singles, hidden_singles_in_boxes, naked_singles};
pub(crate) use wording::sentence;
