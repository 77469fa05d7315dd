//! A deduction that has been found, but not yet written out as a step.

use std::ops::ControlFlow;

use super::CandidateGrid;
use crate::shared::reason::MOST_LISTED;
use crate::{Candidate, Premises, Rating, Step, Technique};

/// A deduction on the board where it was found. It always places or removes something.
pub(crate) trait Pattern {
    fn technique(&self, board: &CandidateGrid) -> Technique;

    fn premises(&self, board: &CandidateGrid) -> Premises;

    /// The value that it proves.
    fn placement(&self) -> Option<Candidate> {
        None
    }

    /// Adds the candidates that it rules out to `out`.
    fn removals(&self, _board: &CandidateGrid, _out: &mut Vec<Candidate>) {}

    /// How many tenths harder it is than the simplest case of its technique.
    fn extra_tenths(&self) -> u8 {
        0
    }

    /// How much there is to take in, to choose between patterns of one rating.
    fn size(&self) -> usize {
        0
    }

    /// `base` is the rating of the simplest case.
    fn rating(&self, base: Rating) -> Rating {
        Rating::from_tenths(base.tenths() + self.extra_tenths())
    }

    fn step(&self, board: &CandidateGrid, base: Rating) -> Step {
        let mut remove = Vec::new();
        self.removals(board, &mut remove);
        remove.sort_unstable();
        remove.dedup();
        Step {
            technique: self.technique(board),
            rating: self.rating(base),
            place: self.placement().into_iter().collect(),
            remove,
            premises: self.premises(board),
        }
    }
}

/// A callback that takes patterns until it returns `Break`.
pub(crate) type Visitor<'a> = dyn FnMut(&dyn Pattern) -> ControlFlow<()> + 'a;

/// Passes each pattern of one technique to a visitor, the simplest first.
pub(crate) type Finder = fn(&CandidateGrid, &mut Visitor) -> ControlFlow<()>;

/// The steps of one technique among the patterns that `find` visits, each with a result of its own.
pub(crate) fn listed(
    board: &CandidateGrid,
    (technique, base): (Technique, Rating),
    find: impl FnOnce(&mut Visitor) -> ControlFlow<()>,
) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut remove = Vec::new();
    let _ = find(&mut |pattern| {
        if pattern.technique(board) != technique {
            return ControlFlow::Continue(());
        }
        remove.clear();
        pattern.removals(board, &mut remove);
        let adds_nothing = |step: &Step| {
            step.place.first().copied() == pattern.placement()
                && remove.iter().all(|victim| step.remove.contains(victim))
        };
        if !steps.iter().any(adds_nothing) {
            steps.push(pattern.step(board, base));
        }
        if steps.len() < MOST_LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    steps
}
