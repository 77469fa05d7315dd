//! What a kind adds to its clauses.

use super::{Conflict, Literal, Trail};
use crate::Grid;

/// What a kind knows beyond its clauses.
pub(crate) trait Theory {
    /// The solution that a full trail stands for.
    fn solution(&self, trail: &Trail) -> Grid;

    /// Draws conclusions from `trail.literals()[from..]`, which it has not been shown before. It
    /// is called whenever the clauses have no more to say, and its own conclusions are shown to it
    /// in the next call. It must fail on a full trail that is no solution.
    fn propagate(&mut self, _trail: &mut Trail, _from: usize) -> Result<(), Conflict> {
        Ok(())
    }

    /// Appends to `causes` why [`Trail::imply`] was called with `literal` and `note`: literals that
    /// were true at that call. `literal` is false if that call failed, and otherwise true.
    fn explain(&mut self, _: &Trail, _literal: Literal, _note: u32, _causes: &mut Vec<Literal>) {}

    /// Warns that `trail.literals()[kept..]` are about to be taken back. It may not have been shown
    /// all of them, but has been shown all that are kept.
    fn undo(&mut self, _trail: &Trail, _kept: usize) {}

    /// The open literal to guess, given the one that the learner would.
    fn guess(&mut self, _trail: &Trail, proposed: Literal) -> Literal {
        proposed
    }

    /// How many conflicts to allow before the next restart, given how many the learner would.
    fn patience(&self, proposed: u64) -> u64 {
        proposed
    }
}
