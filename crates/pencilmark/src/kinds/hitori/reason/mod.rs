//! The techniques that people use.
//!
//! Two cells are *twins* if they have the same number and share a row or a column, and a *pair* is
//! two twins that touch. A *wall* is a diagonal run of shaded cells that closes a loop or runs
//! from edge to edge; the white cells are split exactly when there is one.

mod board;
mod ladder;
mod pairs;
mod patterns;
mod sentence;
mod techniques;
mod walls;

#[cfg(all(test, feature = "formats"))]
mod checker;
#[cfg(all(test, feature = "formats"))]
mod tests;

use ladder::Climb;
pub(super) use ladder::span;

use crate::shared::reason::{Ladder, Marks, Reach, Reasoning};
use crate::{Budget, Grid, Hitori, Malformed, Position, Step, Technique};

impl Reasoning for Hitori {
    fn techniques() -> &'static [Technique] {
        &ladder::TECHNIQUES
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(Climb::new(self, &marks.entries))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence::sentence(self, step)
    }
}

impl Hitori {
    /// The steps that follow from a partly decided board by logic only, easiest first.
    ///
    /// They hold for every solution that agrees with the board, so the puzzle need not be proper.
    /// Without [spare shading](Self::with_spare_shading), a number with no twin left is white. If
    /// no solution agrees with the board, the steps may lead to one that breaks a rule, which
    /// [`Puzzle::check`](crate::Puzzle::check) shows.
    pub fn forced_steps(&self, board: &Grid) -> Result<impl Iterator<Item = Step>, Malformed> {
        let position = Position::new(self.clone()).with_entries(board)?;
        let mut ladder = Climb::new(self, position.entries());
        let reach = Reach { unique: false, contradiction: false, ..Reach::ALL };
        let mut meter = Budget::unlimited().start();
        Ok(std::iter::from_fn(move || {
            ladder.next_step(reach, &mut meter).ok()?.inspect(|step| ladder.apply(step))
        }))
    }
}
