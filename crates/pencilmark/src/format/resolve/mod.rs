//! The third stage: from the readings of each piece to its record. People's puzzles have exactly
//! one solution, and a wrong reading almost never has, so the solver settles what the form leaves
//! open.

mod block;
mod choose;
mod cuts;
mod document;
mod edges;
mod faults;
mod neighbours;
pub(crate) mod outbox;
pub(crate) mod resolver;
