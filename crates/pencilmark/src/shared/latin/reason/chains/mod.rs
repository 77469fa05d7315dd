//! Reasoning that follows an assumption from candidate to candidate.
//!
//! A *unit* is a cell, or a value in a house: exactly one of its candidates is true. Two rules
//! make every link. A true candidate makes its *rivals* false, which are the others of its units.
//! When all but one of a unit are false, the last is true. In a unit of two, they are *partners*.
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
