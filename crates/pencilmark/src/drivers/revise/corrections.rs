//! The fewest clues that a puzzle must lose to have a solution.
//!
//! They include a clue of every conflict. So the search drops each clue of some conflict in turn,
//! and goes on with a conflict that is left: first one clue deep, then two, and so on.

use super::conflict::{Conflict, without};
use super::shed::{shed, singly};
use super::trials::{Trial, Trials};
use crate::shared::amend::{Place, emptying};
use crate::{Grid, Puzzle};

/// No more corrections than this are compared.
const MOST: usize = 64;
/// Past this many clues, the search could not finish.
const DEEPEST: usize = 12;

/// Clues without which the puzzle has a solution.
#[derive(Clone)]
pub(super) struct Correction {
    pub(super) dropped: Vec<Place>,
    pub(super) solution: Grid,
    /// Whether that is its only one.
    pub(super) is_unique: bool,
}

/// The smallest corrections that are found, and whether they are proved to be all of the smallest.
pub(super) fn corrections(
    puzzle: &Puzzle,
    conflict: &Conflict,
    trials: &mut Trials,
) -> (Vec<Correction>, bool) {
    trials.begin_stage(1);
    let (held, conflicts) = (puzzle.as_dyn().held_places(), vec![conflict.places.clone()]);
    let mut search =
        Corrector { puzzle, trials, held, conflicts, found: Vec::new(), is_exact: true };
    for depth in 1..=DEEPEST {
        search.descend(&mut Vec::new(), &mut Vec::new(), depth);
        if !search.found.is_empty() {
            return (search.found, search.is_exact);
        }
    }
    (Vec::from_iter(search.put_back()), false)
}

struct Corrector<'a> {
    puzzle: &'a Puzzle,
    trials: &'a mut Trials,
    held: Vec<Place>,
    conflicts: Vec<Vec<Place>>,
    found: Vec<Correction>,
    is_exact: bool,
}

impl Corrector<'_> {
    /// Drops up to `room` more clues, but none of those `kept`, which have had their turn.
    fn descend(&mut self, dropped: &mut Vec<Place>, kept: &mut Vec<Place>, room: usize) {
        self.trials.charge(1 + self.conflicts.len() as u64 / 4);
        if self.trials.is_spent() || self.found.len() >= MOST {
            self.is_exact = false;
            return;
        }
        let conflict = match &self.apart(dropped)[..] {
            [] => self.examine(dropped, room),
            apart => (apart.len() <= room).then(|| apart[0].to_vec()),
        };
        let before = kept.len();
        for place in without(&conflict.unwrap_or_default(), kept) {
            dropped.push(place);
            self.descend(dropped, kept, room - 1);
            kept.extend(dropped.pop());
        }
        kept.truncate(before);
    }

    /// Known conflicts that are left, and share no clue. Each needs a drop of its own.
    fn apart(&self, dropped: &[Place]) -> Vec<&[Place]> {
        let (mut taken, mut apart) = (dropped.to_vec(), Vec::new());
        for conflict in &self.conflicts {
            if taken.iter().all(|place| conflict.binary_search(place).is_err()) {
                taken.extend(conflict);
                apart.push(&conflict[..]);
            }
        }
        apart
    }

    /// Records a correction, or else, if there is room to go on, gives a new conflict.
    fn examine(&mut self, dropped: &[Place], room: usize) -> Option<Vec<Place>> {
        let kind = self.puzzle.as_dyn();
        let mut record = |solution, is_unique| {
            self.found.push(Correction { dropped: dropped.to_vec(), solution, is_unique });
        };
        match self.trials.solve(&kind.amended(&emptying(dropped)), self.trials.generous()) {
            Trial::Unique(solution) => record(solution, true),
            Trial::Multiple(solution, _) => record(solution, false),
            Trial::Undecided => self.is_exact = false,
            Trial::None if room == 0 => {}
            Trial::None => {
                let places = without(&self.held, dropped);
                let conflict = Conflict::among(self.puzzle, &places, dropped, self.trials).places;
                // One that rests on a mark's absence does not hold where the mark is kept.
                let mut marks = kind.complete_sets().into_iter().flat_map(|(_, marks)| marks);
                if !marks.any(|mark| dropped.contains(&mark)) {
                    let place = self.conflicts.partition_point(|it| it.len() <= conflict.len());
                    self.conflicts.insert(place, conflict.clone());
                }
                return Some(conflict);
            }
        }
        None
    }

    /// A correction that may not be smallest: every clue is dropped, and then put back if it can be.
    fn put_back(self) -> Option<Correction> {
        let Self { puzzle, trials, held, .. } = self;
        trials.begin_stage(1);
        let draft = |kept: &[Place]| puzzle.as_dyn().amended(&emptying(&without(&held, kept)));
        let (mut solution, mut kept) = (trials.any(&draft(&[]), trials.generous())??, Vec::new());
        shed(trials, singly(&held), &mut kept, &mut |trials, kept, allowance| {
            let found = trials.any(&draft(kept), allowance)?;
            Some(found.map(|found| solution = found).is_some())
        });
        Some(Correction { dropped: without(&held, &kept), solution, is_unique: false })
    }
}
