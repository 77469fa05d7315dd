//! The steps that follow from any partly decided Hitori, proper or not.

use crate::kinds::hitori::HitoriLadder;
use crate::shared::reason::{Ladder, Reach};
use crate::{Budget, Grid, Hitori, Malformed, Position, Step};

impl Hitori {
    /// The steps that follow from a partly decided board by logic only, easiest first.
    ///
    /// They hold for every solution that agrees with the board, so the puzzle need not be proper.
    /// Without [spare shading](Self::with_spare_shading), a number with no twin left is white. If
    /// no solution agrees with the board, the steps may lead to one that breaks a rule, which
    /// [`Puzzle::check`](crate::Puzzle::check) shows.
    pub fn forced_steps(&self, board: &Grid) -> Result<impl Iterator<Item = Step>, Malformed> {
        let position = Position::new(self.clone()).with_entries(board)?;
        let mut ladder = HitoriLadder::new(self, position.entries());
        let reach = Reach { unique: false, contradiction: false, ..Reach::ALL };
        let mut meter = Budget::unlimited().start();
        Ok(std::iter::from_fn(move || {
            ladder.next_step(reach, &mut meter).ok()?.inspect(|step| ladder.apply(step))
        }))
    }
}
