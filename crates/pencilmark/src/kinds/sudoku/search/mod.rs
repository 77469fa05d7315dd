//! Exact search: backtracking, on vectors where the boxes allow, and then clause learning.

// Backtracking on any board.
mod backtrack;
mod open_cells;

// Backtracking on any board up to 11x11.
mod bitboards;
mod cells;

// Backtracking on boxes from 3x3 to 4x4.
mod tiled;
mod tiles;
mod witnesses;

// Clause learning.
mod beliefs;
mod cover;
mod learning;
mod matching;
mod relabel;

#[cfg(test)]
mod tests;

use super::{count, lanes};
use crate::Sudoku;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{
    AsGiven, Found, HandOver, Learning, Search, Searchable, Settings, Witnesses,
};
use backtrack::Backtrack;
use bitboards::Bitboards;
use tiled::Tiled;
use witnesses::TiledWitnesses;

impl Searchable for Sudoku {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        let learner = || learning::learner(self);
        if let Some(tiled) = Tiled::new(self) {
            return Box::new(HandOver::new(learning, tiled.allowance(), tiled, learner));
        }
        if let Some(narrow) = Bitboards::<u64>::new(self) {
            return Box::new(HandOver::new(learning, bitboards::ALLOWANCE, narrow, learner));
        }
        if let Some(wide) = Bitboards::<u128>::new(self) {
            return Box::new(HandOver::new(learning, bitboards::ALLOWANCE, wide, learner));
        }
        let backtrack = Backtrack::new(self);
        Box::new(HandOver::new(learning, backtrack.allowance(), backtrack, learner))
    }

    fn witnesses(&self, settings: &Settings) -> Box<dyn Witnesses + '_> {
        let general = AsGiven::new(self, settings);
        match Tiled::new(self) {
            Some(tiled) => Box::new(TiledWitnesses::new(tiled, general)),
            None => Box::new(general),
        }
    }

    fn count(&self, enough: u64, settings: &Settings, meter: &mut Meter) -> (u64, bool) {
        match self.to_classic().filter(|_| settings.learning == Learning::WhenStuck) {
            Some(classic) => count::count(&classic, enough, settings, meter),
            None => self.search(settings.learning).count_rest(enough, meter),
        }
    }

    fn first_solutions(&self, settings: &Settings, meter: &mut Meter) -> Result<Found, Stopped> {
        match self.to_classic().filter(|_| settings.learning == Learning::WhenStuck) {
            Some(classic) => lanes::first_solutions(settings, &classic, meter),
            None => Found::by(&mut *self.search(settings.learning), settings, meter),
        }
    }
}
