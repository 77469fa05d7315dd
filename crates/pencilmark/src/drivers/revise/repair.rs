//! The smallest change that is found to make a puzzle proper.
//!
//! ```text
//!   none ─► conflict ─► corrections ─┐
//!                         multiple ──┴► pin ─► exhaust one orbit ─► wander ─► exhaust more
//! ```

use std::ops::RangeInclusive;

use super::corrections::Correction;
use super::exhaust::Scope;
use super::mend::{Mend, Mender};
use crate::shared::amend::{Place, emptying};

/// How many mends near the best one are tried.
const WANDERINGS: usize = 200;
/// A draft that seems to need more orbits than this is beyond a search of every way.
const WITHIN_REACH: usize = 6;

/// The cheapest mend so far, and the cost that none is proved to be below.
struct Best {
    mend: Option<Mend>,
    least: usize,
}

impl Mender<'_> {
    /// The mend with the fewest further changes after one of the `corrections`, which are equally
    /// small, and whether it is proved to have the fewest.
    pub(super) fn best(&mut self, mut corrections: Vec<Correction>) -> Option<(Mend, bool)> {
        // A wrong number is the likeliest slip, and the likelier if nothing else is missing.
        self.random.shuffle(&mut corrections);
        let kind = self.puzzle.as_dyn();
        corrections.sort_by_cached_key(|Correction { dropped, is_unique, .. }| {
            let numberless = dropped.iter().filter(|&&place| kind.numbers_for(place).is_empty());
            (numberless.count(), !is_unique)
        });
        self.trials.begin_stage(4);
        let mend = self.pin(corrections.first()?).map(|mend| self.pruned(mend));
        let mut best = Best { mend, least: 0 };
        let orbit = self.open_groups().iter().map(Vec::len).max().unwrap_or(1);

        self.trials.begin_stage(1);
        self.improve(&mut best, &corrections, 0..=orbit);
        best.mend = best.mend.map(|mend| self.wander(mend, &corrections, best.least));
        if best.mend.as_ref().is_none_or(|mend| mend.cost() <= WITHIN_REACH * orbit) {
            self.trials.begin_stage(4);
            self.improve(&mut best, &corrections, orbit + 1..=WITHIN_REACH * orbit);
        }
        let is_fewest = best.mend.as_ref()?.cost() <= best.least;
        Some((best.mend?, is_fewest))
    }

    /// Looks at every mend of each cost in turn, up to that of the best.
    fn improve(
        &mut self,
        best: &mut Best,
        corrections: &[Correction],
        costs: RangeInclusive<usize>,
    ) {
        // A first mend that needs nothing further may still have given a cell a poor number.
        let bound = best.mend.as_ref().map_or(usize::MAX, |mend| mend.cost().max(1));
        for room in costs.take_while(|&room| room < bound) {
            match self.exhaust_all(corrections, room) {
                Ok(mend) => return best.mend = Some(mend),
                Err(is_proved) => best.least += usize::from(is_proved && best.least == room),
            }
        }
    }

    /// A mend with up to `room` further changes, or if there is none, whether that is proved.
    fn exhaust_all(&mut self, corrections: &[Correction], room: usize) -> Result<Mend, bool> {
        let mut is_exact = true;
        for Correction { dropped, .. } in corrections {
            if self.trials.is_spent() {
                return Err(false);
            }
            let changes = emptying(dropped);
            match self.exhaust(Scope { changes, dropped, refilled: dropped, room }) {
                Ok(mend) => return Ok(mend),
                Err(is_proved) => is_exact &= is_proved,
            }
        }
        Err(is_exact)
    }

    /// Moves from mend to mend, never to a dearer one, and stops at one that costs `least`.
    fn wander(&mut self, mut best: Mend, corrections: &[Correction], least: usize) -> Mend {
        self.trials.begin_stage(8);
        for round in 0..WANDERINGS {
            if best.cost() <= least || self.trials.is_spent() {
                break;
            }
            let other = match round % 4 {
                // Trying every number in every cell of a shading puzzle is far slower than this.
                turn if turn == 0 || !self.only_adds() => {
                    self.pin(&corrections[round / 4 % corrections.len()])
                }
                2 => self.exchange(&best, 2),
                _ => self.exchange(&best, 1),
            };
            if let Some(other) = other.map(|other| self.pruned(other))
                && other.cost() <= best.cost()
            {
                best = other;
            }
        }
        best
    }

    /// A mend with one group of clues in place of `count` of those of `mend`.
    fn exchange(&mut self, mend: &Mend, count: usize) -> Option<Mend> {
        let groups: Vec<Vec<Place>> = self.groups_of(mend).into_iter().take(count).collect();
        let room = groups.iter().map(Vec::len).max()?;
        let (changes, dropped) = (mend.changes(&groups.concat()), &mend.dropped());
        self.exhaust(Scope { changes, dropped, refilled: &[], room }).ok()
    }
}
