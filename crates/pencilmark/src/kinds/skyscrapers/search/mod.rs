//! Exact search: vector propagation and backtracking, then clause learning if that gets stuck.

// Backtracking.
mod backtrack;
mod branch;
mod distinct;
mod propagate;
mod sheets;
mod sight;
mod vector;

// Clause learning.
mod beliefs;
mod clauses;
mod guide;
mod weights;

#[cfg(test)]
mod tests;

use crate::Skyscrapers;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{
    AsGiven, HandOver, Learning, Search, Searchable, Settings, Witnesses, count_up_to,
};
use backtrack::Backtracker;

/// The nodes that backtracking may spend on one solution. It is ten times quicker than the learner
/// on all but puzzles with many large clues, so it gets a long time.
const ALLOWANCE: u64 = 100_000;

impl Searchable for Skyscrapers {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        let quick = Backtracker::new(self);
        Box::new(HandOver::new(learning, ALLOWANCE, quick, || guide::learner(self)))
    }

    fn witnesses(&self, settings: &Settings) -> Box<dyn Witnesses + '_> {
        Box::new(AsGiven::new(self, settings))
    }

    /// Backtracking counts without making grids. If it gets stuck, the learner counts afresh.
    fn count(&self, enough: u64, settings: &Settings, meter: &mut Meter) -> (u64, bool) {
        let allowance = match settings.learning {
            Learning::WhenStuck => ALLOWANCE,
            Learning::Always => 0,
            Learning::Never => u64::MAX,
        };
        let (mut quick, mut stuck) = (Backtracker::new(self), false);
        let (found, complete) = count_up_to(enough, || {
            let advanced = meter.within(allowance, |meter| quick.advance(meter))?;
            stuck = advanced.is_none();
            advanced.ok_or(Stopped)
        });
        if !stuck {
            return (found, complete);
        }
        let (again, complete) = guide::learner(self).count_rest(enough, meter);
        (again.max(found), complete)
    }
}
