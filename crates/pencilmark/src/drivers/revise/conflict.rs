//! A few of a puzzle's clues that cannot hold together.

use super::shed::{shed, singly};
use super::trials::Trials;
use crate::ground::random::Random;
use crate::shared::amend::{Place, emptying};
use crate::{Clue, Puzzle, Violation};

/// How many orders of the clues are tried, in the hope of a smaller conflict.
const ORDERS: usize = 8;

/// Places that leave no solution by themselves.
pub(super) struct Conflict {
    /// In order.
    pub(super) places: Vec<Place>,
    /// Whether each is proved to be needed for that.
    pub(super) is_minimal: bool,
}

impl Conflict {
    /// One that takes little work, for a puzzle with no solution.
    pub(super) fn first(puzzle: &Puzzle, trials: &mut Trials, random: &mut Random) -> Self {
        let mut places = random.shuffled(puzzle.as_dyn().held_places());
        // What plainly breaks a rule is tried last, so that all else goes before it.
        if let Some(violation) = puzzle.reason().violations().first() {
            let size = puzzle.as_dyn().start().rows();
            places.sort_by_key(|&place| is_involved(place, violation, size));
        }
        trials.begin_stage(16);
        Self::among(puzzle, &places, &[], trials)
    }

    /// The same without the places that it does not need, or a smaller one.
    pub(super) fn smallest(
        self,
        puzzle: &Puzzle,
        trials: &mut Trials,
        random: &mut Random,
    ) -> Self {
        let (mut best, mut places) = (self, puzzle.as_dyn().held_places());
        if !best.is_minimal {
            trials.begin_stage(1);
            best = Self::among(puzzle, &best.places, &[], trials);
        }
        trials.begin_stage(64);
        for _ in 1..ORDERS {
            if best.places.len() <= 2 {
                break;
            }
            random.shuffle(&mut places);
            let other = Self::among(puzzle, &places, &[], trials);
            if other.is_minimal && other.places.len() < best.places.len() {
                best = other;
            }
        }
        best
    }

    /// One among `places`, which leave no solution once the `dropped` ones are gone. The earlier a
    /// place is listed, the likelier it is to be left out.
    pub(super) fn among(
        puzzle: &Puzzle,
        places: &[Place],
        dropped: &[Place],
        trials: &mut Trials,
    ) -> Self {
        // "All marks are given" would clash with a mark that was left out, which is no fault of the
        // puzzle's. So such a rule is tried first, and if it stays, so do its marks.
        let sets = puzzle.as_dyn().complete_sets();
        let mut groups = singly(places);
        groups.sort_by_key(|group| sets.iter().all(|(rule, _)| *rule != group[0]));
        let left_out = |gone: &[Place]| {
            let mut left_out = gone.to_vec();
            for (_, marks) in sets.iter().filter(|(rule, _)| !gone.contains(rule)) {
                left_out.retain(|place| dropped.contains(place) || !marks.contains(place));
            }
            left_out
        };
        let mut gone = without(&puzzle.as_dyn().held_places(), places);
        let is_minimal = shed(trials, groups, &mut gone, &mut |trials, gone, allowance| {
            let draft = puzzle.as_dyn().amended(&emptying(&left_out(gone)));
            trials.any(&draft, allowance).map(|solution| solution.is_none())
        });
        Self { places: without(places, &left_out(&gone)), is_minimal }
    }
}

/// Those of `places` that are not `gone`, in order.
pub(super) fn without(places: &[Place], gone: &[Place]) -> Vec<Place> {
    let (mut places, mut gone) = (places.to_vec(), gone.to_vec());
    places.sort_unstable();
    gone.sort_unstable();
    places.retain(|place| gone.binary_search(place).is_err());
    places
}

fn is_involved(place: Place, violation: &Violation, size: usize) -> bool {
    let is_at_fault = |cell| violation.cells().contains(&cell);
    match place {
        Place::Number(Clue::Given(cell)) | Place::Marks(cell) => is_at_fault(cell),
        Place::Number(Clue::Edge(side, index)) => side.sight(index, size).all(is_at_fault),
        Place::Constraint(index) => violation.constraint() == Some(index),
    }
}
