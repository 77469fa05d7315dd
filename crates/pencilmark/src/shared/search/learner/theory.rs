//! What a kind adds to its clauses.

use super::{Conflict, Literal, Trail};
use crate::Grid;

/// What a kind knows beyond its clauses.
pub(crate) trait Theory {
    /// Whether guesses are sought first in the choices that are down to two members, where much
    /// follows on either side. That suits a formula of choices, but starves any helper variables.
    const GUESSES_AT_PAIRS: bool = false;

    /// The solution that a full trail stands for.
    fn solution(&self, trail: &Trail) -> Grid;

    /// Propagates `trail.literals()[from..]`, the literals that are new since its last call. It is
    /// called whenever the clauses have nothing left to propagate, and the next call includes the
    /// literals that it has implied itself. It must fail on a full trail that is no solution.
    fn propagate(&mut self, _trail: &mut Trail, _from: usize) -> Result<(), Conflict> {
        Ok(())
    }

    /// Appends to `causes` why [`Trail::imply`] was called with `literal` and `note`: literals that
    /// were true at that call. `literal` is false if that call failed, and otherwise true.
    fn explain(&mut self, _: &Trail, _literal: Literal, _note: u32, _causes: &mut Vec<Literal>) {}

    /// Called before `trail.literals()[kept..]` are undone. [`propagate`](Self::propagate) may not
    /// have seen all of those, but has seen all that are kept.
    fn undo(&mut self, _trail: &Trail, _kept: usize) {}

    /// The unassigned literal to guess, given the one that the learner proposes.
    fn guess(&mut self, _trail: &Trail, proposed: Literal) -> Literal {
        proposed
    }

    /// How many conflicts to allow before the next restart, given how many the learner proposes.
    fn patience(&self, proposed: u64) -> u64 {
        proposed
    }
}
