//! Reasoning that follows an assumption from candidate to candidate.
//!
//! A *unit* is the candidates of one cell, or the places for one value in one house. Exactly one
//! candidate of a unit is true, and that gives the two sorts of link:
//!
//! A *weak link* joins any two candidates of a unit, which the code calls *rivals*. If one is true,
//! the other is false.
//!
//! When all but one of a unit are false, the last is true. In a unit of two this is a *strong
//! link*, and the code calls its ends *partners*.
//!
//! The *length* of a proof is the number of claims in it, and each search finds a shortest one.

mod alternating;
mod findings;
mod forcing;
mod graph;
mod method;
pub(crate) mod names;
mod nested;
mod run;
mod scale;
mod trail;
mod wording;

#[cfg(test)]
pub(crate) use alternating::Alternating;
pub(crate) use alternating::shortest_alternating;
pub(crate) use forcing::{Detail, shortest_forcing};
pub(crate) use method::Method;
pub(crate) use wording::sentence;
