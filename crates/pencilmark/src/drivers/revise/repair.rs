//! The smallest change that is found to make a puzzle proper.
//!
//! ```text
//!   none ─► conflict ─► corrections ─┐
//!                         multiple ──┴► pin ─► exhaust one orbit ─► wander ─► exhaust more
//! ```

use super::corrections::Correction;
use super::exhaust::Scope;
use super::mend::{Mend, Mender};
use crate::shared::amend::{Place, emptying};

/// How many mends near the best one are tried.
const WANDERINGS: usize = 200;
/// A draft that seems to need more orbits than this is beyond a search of every way.
const WITHIN_REACH: usize = 6;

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
        let mut best = self.pin(corrections.first()?).map(|mend| self.pruned(mend));
        let cost = |best: &Option<Mend>| best.as_ref().map_or(usize::MAX, Mend::cost);
        let orbit = self.open_groups().iter().map(Vec::len).max().unwrap_or(1);

        // No mend costs less than `room`, as long as `is_proved`.
        let (mut room, mut is_proved) = (0, true);
        self.trials.begin_stage(1);
        // Even a first mend that needs nothing further may have given a cell a poor number.
        while room < cost(&best).max(1) && !self.trials.is_spent() {
            if room == orbit + 1 {
                best = best.map(|mend| self.wander(mend, &corrections, room));
                if cost(&best) == room || best.is_some() && cost(&best) > WITHIN_REACH * orbit {
                    break;
                }
                self.trials.begin_stage(4);
            }
            match self.exhaust_all(&corrections, room) {
                Ok(mend) => best = Some(mend),
                Err(is_exact) => (room, is_proved) = (room + 1, is_proved && is_exact),
            }
            if cost(&best) <= room && room > 0 || cost(&best) == 0 {
                break;
            }
        }
        if room <= orbit && self.trials.is_spent() {
            best = best.map(|mend| self.wander(mend, &corrections, 1));
        }
        best.map(|mend| {
            let is_fewest = mend.cost() == 0 || is_proved && mend.cost() <= room;
            (mend, is_fewest)
        })
    }

    /// A mend with up to `room` further changes, or if there is none, whether that is proved.
    fn exhaust_all(&mut self, corrections: &[Correction], room: usize) -> Result<Mend, bool> {
        let mut is_exact = true;
        for Correction { dropped, .. } in corrections {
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
