//! Exact search.
//!
//! A solution is *lean* if it shades no cell needlessly. The search looks only for lean solutions,
//! as they allow more deductions: patterns and probing first, then backtracking, then clause
//! learning. If spare shading is allowed, each lean solution is followed by the solutions that
//! shade further cells.

mod backtrack;
mod chains;
mod crowding;
mod frame;
mod learn;
mod loops;
mod parts;
mod probe;
mod propagate;
mod shading;
mod spare;
#[cfg(test)]
mod tests;
mod twins;
mod walk;
mod witnesses;

use parts::PartCounter;
use propagate::Propagator;
use walk::{HitoriSearch, deduce};
use witnesses::HitoriWitnesses;

use crate::Hitori;
use crate::ground::budget::Meter;
use crate::shared::search::{Learning, Search, Searchable, Settings, Witnesses};

impl Searchable for Hitori {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        Box::new(HitoriSearch::new(self, learning))
    }

    fn witnesses(&self, settings: &Settings) -> Box<dyn Witnesses + '_> {
        Box::new(HitoriWitnesses::new(self, settings.learning))
    }

    fn count(&self, enough: u64, settings: &Settings, meter: &mut Meter) -> (u64, bool) {
        let learning = settings.learning;
        if self.spare_shading() {
            return HitoriSearch::new(self, learning).count(enough, meter);
        }
        let mut board = Propagator::new(self.grid());
        match deduce(&mut board, learning, meter) {
            Ok(Some(open)) => PartCounter { board, learning, meter }.count(&open, enough),
            ended => (0, ended.is_ok()),
        }
    }
}
