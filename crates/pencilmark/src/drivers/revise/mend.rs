//! Changes that leave a puzzle with one solution.

use std::collections::BTreeMap;

use super::orbits::{Orbits, givens_first};
use super::shed::shed;
use super::trials::{Trial, Trials};
use crate::ground::random::Random;
use crate::shared::amend::{Change, Place};
use crate::{Entry, Grid, Puzzle};

/// Changes that are proved to leave one solution.
#[derive(Clone)]
pub(super) struct Mend {
    /// What stands now at the places of a correction.
    pub(super) corrected: Vec<Change>,
    /// The further changes, which are to be as few as possible.
    pub(super) further: Vec<Change>,
    pub(super) solution: Grid,
}

impl Mend {
    /// From changes that are made in order, of which those at `dropped` places are the correction.
    pub(super) fn new(changes: &[Change], dropped: &[Place], solution: Grid) -> Self {
        let mut latest = BTreeMap::from_iter(changes.iter().copied());
        let corrected = dropped.iter().filter_map(|place| latest.remove_entry(place)).collect();
        Self { corrected, further: latest.into_iter().collect(), solution }
    }

    pub(super) fn cost(&self) -> usize {
        self.further.len()
    }

    pub(super) fn dropped(&self) -> Vec<Place> {
        self.corrected.iter().map(|&(place, _)| place).collect()
    }

    /// Its changes, but for the further ones at the places `undone`.
    pub(super) fn changes(&self, undone: &[Place]) -> Vec<Change> {
        let mut undone = undone.to_vec();
        undone.sort_unstable();
        let further = self.further.iter().filter(|(place, _)| undone.binary_search(place).is_err());
        self.corrected.iter().chain(further).copied().collect()
    }
}

/// The state of the search for a mend.
pub(super) struct Mender<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) trials: &'a mut Trials,
    pub(super) random: &'a mut Random,
    pub(super) orbits: Orbits,
}

impl Mender<'_> {
    /// Whether a further change is a new clue, which can only rule solutions out. In a shading puzzle
    /// it replaces a number.
    pub(super) fn only_adds(&self) -> bool {
        self.puzzle.as_dyn().entry() != Entry::Shading
    }

    /// The places that can be written at, in the groups that are written together, in random order.
    pub(super) fn open_groups(&mut self) -> Vec<Vec<Place>> {
        let places = self.puzzle.as_dyn().open_places().into_iter().map(Place::Number);
        let mut groups = self.random.shuffled(self.orbits.group(places));
        givens_first(&mut groups);
        // An edge clue gives less away, so those come first.
        groups.reverse();
        groups
    }

    /// The places of a mend's further changes, in their groups, in random order.
    pub(super) fn groups_of(&mut self, mend: &Mend) -> Vec<Vec<Place>> {
        self.random.shuffled(self.orbits.group(mend.further.iter().map(|&(place, _)| place)))
    }

    /// The same without the further changes that it does not need.
    pub(super) fn pruned(&mut self, mend: Mend) -> Mend {
        let mut groups = self.groups_of(&mend);
        givens_first(&mut groups);
        let (kind, mut undone, mut solution) = (self.puzzle.as_dyn(), Vec::new(), None);
        shed(self.trials, groups, &mut undone, &mut |trials, undone, allowance| {
            match trials.solve(&kind.amended(&mend.changes(undone)), allowance) {
                Trial::Unique(only) => solution = Some(only),
                Trial::Undecided => return None,
                _ => return Some(false),
            }
            Some(true)
        });
        match solution {
            Some(solution) => Mend::new(&mend.changes(&undone), &mend.dropped(), solution),
            None => mend,
        }
    }
}
