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
mod eureka;
mod findings;
mod forcing;
mod graph;
mod method;
pub(crate) mod names;
mod nested;
mod run;
mod scale;
mod sieve;
mod spread;
mod trail;
mod wording;

pub(crate) use findings::Keep;
pub(crate) use forcing::{Detail, forcing_steps};
pub(crate) use method::Method;
pub(crate) use spread::{every_alternating, shortest_alternating};
pub(crate) use wording::{lines, sentence};
