//! Taking out the clues that a proper puzzle does not need.

use super::conflict::without;
use super::orbits::{Orbits, givens_first};
use super::shed::shed;
use super::trials::{Trial, Trials};
use crate::ground::random::Random;
use crate::shared::amend::{Place, emptying};
use crate::shared::reason::Reach;
use crate::{Grid, Level, Puzzle, Rating};

/// What must stay true of a puzzle while it loses clues.
pub(super) struct Invariant<'a> {
    /// This is its only solution.
    pub(super) solution: &'a Grid,
    /// It is no harder than this.
    pub(super) level: Level,
}

impl Invariant<'_> {
    /// The places that can be emptied together, and whether no further orbit can be.
    pub(super) fn spare_places(
        &self,
        puzzle: &Puzzle,
        orbits: Orbits,
        trials: &mut Trials,
        random: &mut Random,
    ) -> (Vec<Place>, bool) {
        let (kind, mut gone) = (puzzle.as_dyn(), Vec::new());
        // Otherwise a clue that is needed once stays needed, however many others go. But losing a
        // clue can open a pattern that makes the puzzle easier, or tighten "all marks are given".
        let may_change = self.level < Level::Extreme || !kind.complete_sets().is_empty();
        loop {
            let (before, held) = (gone.len(), without(&kind.held_places(), &gone));
            let mut groups = random.shuffled(orbits.group(held));
            givens_first(&mut groups);
            let is_exact = shed(trials, groups, &mut gone, &mut |trials, gone, allowance| {
                let draft = kind.amended(&emptying(gone));
                match trials.solve(&draft, allowance) {
                    Trial::Unique(only) if only == *self.solution => self.is_easy(&draft, trials),
                    Trial::Undecided => None,
                    _ => Some(false),
                }
            });
            if !(is_exact && may_change) || gone.len() == before {
                return (gone, is_exact);
            }
        }
    }

    /// Whether a proper draft is within the level. `None` if the caller's budget runs out.
    pub(super) fn is_easy(&self, draft: &Puzzle, trials: &mut Trials) -> Option<bool> {
        let ratings = (0..=u8::MAX).map(Rating::from_tenths);
        let Some(ceiling) = ratings.take_while(|it| it.level() <= self.level).last() else {
            return Some(false);
        };
        if self.level == Level::Extreme {
            return Some(true);
        }
        trials.run(u64::MAX, |_, meter| {
            let mut ladder = draft.ladder();
            ladder.climb(Reach { ceiling, ..Reach::ALL }, meter)?;
            Ok(ladder.marks().entries == *self.solution)
        })
    }
}
