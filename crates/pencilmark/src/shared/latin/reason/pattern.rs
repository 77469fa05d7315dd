//! A deduction that has been found, but not yet written out as a step.

use std::ops::ControlFlow;

use super::CandidateGrid;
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
