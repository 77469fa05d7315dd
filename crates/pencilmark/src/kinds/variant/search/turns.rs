//! The course of a search. Most puzzles are settled in a few nodes, so each aid is brought in only
//! once the search has gone on long enough to pay for it.

use std::collections::HashSet;

use super::backtrack::Backtrack;
use super::learn::{Lines, learner};
use super::network::Network;
use crate::ground::budget::{Meter, Stopped};
use crate::kinds::variant::model::only;
use crate::shared::search::learner::Learner;
use crate::shared::search::{Goal, Learning, Search, Witnesses};
use crate::{Grid, Values};

/// The nodes that the first turn may go without a solution.
pub(super) const FIRST_ALLOWANCE: u64 = 32;
/// The most cells of solutions that are remembered. A search that has found this many is not stuck.
const MEMORY: usize = 4 << 20;
/// Backtracking that has searched less than this share of its tree starts again.
const POOR_PROGRESS: f32 = 0.1;
/// The learner has no turn before backtracking has had this many.
const TURNS_ALONE: u32 = 6;
/// Tables with more vectors than this would make over a million clauses, so the learner gets no turn.
const MOST_BLOCKS: usize = 4096;

/// A turn ends when it has spent its allowance of nodes without finding a solution. A restart or a
/// change of search can then find a solution again, so those that have been given are skipped.
pub(super) struct Turns {
    backtrack: Backtrack,
    learner: Option<Box<Learner<Lines>>>,
    learning: Learning,
    is_learners_turn: bool,
    /// How many turns backtracking has had, and the allowance of its latest.
    turns: u32,
    allowance: u64,
    /// The solutions from earlier turns, and those from this one, end to end.
    earlier: HashSet<Box<[u8]>>,
    latest: Vec<u8>,
}

impl Turns {
    pub(super) fn new(network: Network, learning: Learning, allowance: u64) -> Self {
        Self {
            backtrack: Backtrack::new(network),
            learner: None,
            learning,
            is_learners_turn: learning == Learning::Always,
            turns: 0,
            allowance,
            earlier: HashSet::new(),
            latest: Vec::new(),
        }
    }

    fn take_turn(&mut self, meter: &mut Meter) -> Result<Option<Option<Grid>>, Stopped> {
        let network = &self.backtrack.network;
        let is_last = self.latest.len() + self.earlier.len() * network.watchers.len() > MEMORY;
        let allowance = if is_last { u64::MAX } else { self.allowance };
        if !self.is_learners_turn {
            return meter.within(allowance, |meter| self.backtrack.next(meter));
        }
        // A node of the learner takes several times as long, and it learns little from a sum.
        let allowance = 1 + allowance / if network.sums.is_empty() { 4 } else { 32 };
        let learner =
            self.learner.get_or_insert_with(|| learner(self.backtrack.network_with_goal()).into());
        meter.within(allowance, |meter| learner.next(meter))
    }

    pub(super) fn end_turn(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let latest = std::mem::take(&mut self.latest);
        self.earlier.extend(latest.chunks(self.backtrack.network.watchers.len()).map(Box::from));
        if self.is_learners_turn {
            self.is_learners_turn = self.learning == Learning::Always;
            return Ok(());
        }
        self.turns += 1;
        // The digits that no solution has shown may be those that none has.
        self.backtrack.is_eager = false;
        self.allowance = self.allowance.max(1).saturating_mul(if self.turns == 1 { 8 } else { 3 });
        let is_poor = self.backtrack.progress() < POOR_PROGRESS;
        if self.turns == 1 {
            self.backtrack.derive_sums(false, meter);
        } else if !self.backtrack.has_impacts() && (is_poor || self.turns > 2) {
            self.backtrack.derive_sums(true, meter);
            self.backtrack.measure_impacts(meter)?;
        } else if is_poor {
            self.backtrack.restart();
            self.is_learners_turn = self.turns >= TURNS_ALONE
                && self.learning != Learning::Never
                && self.backtrack.network.model.blocks.len() <= MOST_BLOCKS;
        }
        Ok(())
    }
}

impl Search for Turns {
    fn focus(&mut self, wanted: &Grid<Values>) {
        self.backtrack.focus(wanted);
    }

    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        loop {
            match self.take_turn(meter)? {
                None => self.end_turn(meter)?,
                Some(None) => return Ok(None),
                Some(Some(found)) if self.earlier.contains(found.values()) => {}
                Some(Some(found)) => {
                    if self.latest.len() <= MEMORY {
                        self.latest.extend(found.values());
                    }
                    return Ok(Some(found));
                }
            }
        }
    }
}

/// The aids that one goal has paid for serve the next, and what is refuted stays struck out.
impl Witnesses for Turns {
    fn find(
        &mut self,
        Goal { cell, value }: Goal,
        wanted: &Grid<Values>,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped> {
        if !self.backtrack.aim_at(cell.index(wanted.columns()) as u8, only(value.into())) {
            return Ok(None);
        }
        self.backtrack.focus(wanted);
        self.turns = self.turns.min(1 + u32::from(self.backtrack.has_impacts()));
        self.allowance = FIRST_ALLOWANCE * [2, 8, 24][self.turns as usize];
        (self.learner, self.is_learners_turn) = (None, self.learning == Learning::Always);
        loop {
            match self.take_turn(meter)? {
                Some(found) => return Ok(found),
                None => self.end_turn(meter)?,
            }
        }
    }
}
