//! A deduction that has been seen, before it is written out as a step.

use std::ops::ControlFlow;

use super::Board;
use crate::ground::sort::Sort;
use crate::{Candidate, Premises, Rating, Step, Technique};

/// A deduction on the board where it was found. It always places or removes something.
pub(crate) trait Pattern {
    fn technique(&self, board: &Board) -> Technique;

    fn premises(&self, board: &Board) -> Premises;

    /// The value that it proves.
    fn placement(&self) -> Option<Candidate> {
        None
    }

    /// Adds the candidates that it rules out to `out`.
    fn removals(&self, _board: &Board, _out: &mut Vec<Candidate>) {}

    /// How many tenths harder it is than the simplest case of its technique.
    fn surcharge(&self) -> u8 {
        0
    }

    /// `base` is the rating of the simplest case.
    fn rating(&self, base: Rating) -> Rating {
        Rating::from_tenths(base.tenths() + self.surcharge())
    }

    fn step(&self, board: &Board, base: Rating) -> Step {
        let mut remove = Vec::new();
        self.removals(board, &mut remove);
        remove.order();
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

/// Is shown patterns until it breaks.
pub(crate) type Visitor<'a> = dyn FnMut(&dyn Pattern) -> ControlFlow<()> + 'a;

/// Shows a visitor each pattern of one technique, the simplest first.
pub(crate) type Finder = fn(&Board, &mut Visitor) -> ControlFlow<()>;
