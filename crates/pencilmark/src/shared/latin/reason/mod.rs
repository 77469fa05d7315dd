//! The reasoning that holds on any board whose houses each take every value once.
//!
//! A [`Board`] keeps the candidates. A [`Finder`] shows each [`Pattern`] of one technique to a
//! visitor, and allocates nothing, so a ladder can make a deduction without building its step.

mod board;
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

pub(crate) use board::Board;
pub(crate) use geometry::{Geometry, Houses};
pub(crate) use locked::{Locked, each_locked, locked_candidates};
pub(crate) use pattern::{Finder, Pattern, Visitor};
pub(crate) use sets::{Plane, Set, fish, hidden_subsets, naked_subsets, useful_sets};
pub(crate) use singles::{full_houses, hidden_singles, hidden_singles_in_boxes, naked_singles};
pub(crate) use wording::sentence;
