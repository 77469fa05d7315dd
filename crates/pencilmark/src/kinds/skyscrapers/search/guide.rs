//! The learner's guesses, which follow beliefs for part of the time.

use super::beliefs::Beliefs;
use super::clauses::{Towers, formula};
use crate::shared::search::learner::{Conflict, Learner, Literal, Theory, Trail};
use crate::{Clues, Grid, Skyscrapers};

/// Beliefs make a guess several times slower. They find a solution far sooner, but do little for a
/// proof that there is none. So of each `CYCLE` of backjumps they guide only these, which take about
/// as long as the rest. A cycle starts without them, as one solution is often near another.
const GUIDED: std::ops::Range<u64> = 1000..1500;
const CYCLE: u64 = 5000;
/// They start from the empty board, with this many updates. After that they are never reset, so
/// each restart keeps what went well before it.
const WARM_UP: usize = 30;
/// A search that they guide succeeds soon or not at all, so it restarts after this many conflicts.
const PATIENCE: u64 = 50;

pub(super) fn learner(puzzle: &Skyscrapers) -> Learner<Guide<'_>> {
    let (formula, towers) = formula(puzzle);
    Learner::new(formula, Guide { clues: puzzle.clues(), towers, beliefs: None, jumps: 0 })
}

pub(super) struct Guide<'a> {
    clues: &'a Clues,
    towers: Towers,
    beliefs: Option<Beliefs>,
    /// How often the learner has gone back since its last solution.
    jumps: u64,
}

impl Guide<'_> {
    fn is_guiding(&self) -> bool {
        GUIDED.contains(&(self.jumps % CYCLE))
    }
}

impl Theory for Guide<'_> {
    fn solution(&self, trail: &Trail) -> Grid {
        self.towers.solution(trail)
    }

    fn propagate(&mut self, trail: &mut Trail, _: usize) -> Result<(), Conflict> {
        if trail.is_full() {
            self.jumps = 0;
        }
        Ok(())
    }

    fn undo(&mut self, _: &Trail, _: usize) {
        self.jumps += 1;
    }

    fn guess(&mut self, trail: &Trail, proposed: Literal) -> Literal {
        if !self.is_guiding() {
            return proposed;
        }
        let towers = &self.towers;
        let possible = |cell, height| !trail.is_false(towers.has(cell, height));
        if self.beliefs.is_none() && trail.level() == 0 {
            let beliefs = self.beliefs.insert(Beliefs::new(self.clues));
            (0..WARM_UP).for_each(|_| beliefs.update(possible));
        }
        let Some(beliefs) = &mut self.beliefs else { return proposed };
        beliefs.update(possible);
        let open =
            towers.candidates().filter(|&(cell, height)| trail.is_open(towers.has(cell, height)));
        // Positive floats are in the order of their bits.
        let likeliest = open.max_by_key(|&(cell, height)| beliefs.chance(cell, height).to_bits());
        likeliest.map_or(proposed, |(cell, height)| towers.has(cell, height))
    }

    fn patience(&self, proposed: u64) -> u64 {
        if self.is_guiding() { PATIENCE } else { proposed }
    }
}
