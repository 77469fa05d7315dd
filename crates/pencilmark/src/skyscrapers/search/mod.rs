//! Exact search: vector propagation and backtracking, then clause learning if that gets stuck.

mod backtrack;
mod board;
mod branch;
mod clauses;
mod distinct;
mod propagate;
mod sight;
#[cfg(test)]
mod tests;
mod vector;

use fearless_simd::Level;

use crate::Skyscrapers;
use crate::search::{HandOver, Learning, Search, Searchable};
use backtrack::Backtracker;

/// The nodes that backtracking may spend on one solution. It is far the quicker of the two on
/// all but the rarest puzzles, so it gets a long time.
const ALLOWANCE: u64 = 500_000;

impl Searchable for Skyscrapers {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        let quick = Backtracker::new(self, Level::new());
        Box::new(HandOver::new(learning, ALLOWANCE, quick, || clauses::learner(self)))
    }
}
