//! Conflict-driven clause learning, for the puzzles on which backtracking gets stuck.
//!
//! A kind states its puzzle as a [`Formula`], and adds the rules that suit clauses badly as a
//! [`Theory`]. The learner guesses and propagates. At each conflict it learns a clause that rules
//! out the cause, and jumps back to the earliest level at which that clause implies a literal.

mod analysis;
mod choices;
mod clauses;
mod formula;
mod literal;
mod order;
mod solver;
#[cfg(test)]
mod tests;
mod theory;
mod trail;

pub(crate) use formula::Formula;
pub(crate) use literal::Literal;
pub(crate) use solver::Learner;
pub(crate) use theory::Theory;
pub(crate) use trail::{Conflict, Trail};
