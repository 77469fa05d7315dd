//! The techniques that people use.
//!
//! Two cells are *twins* if they have the same number and share a row or a column, and a *pair* is
//! two twins that touch. A *wall* is a diagonal run of shaded cells that closes a loop or runs
//! from edge to edge; the white cells are split exactly when there is one.

mod colouring;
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

pub(crate) use ladder::HitoriLadder;
pub(super) use ladder::span;

use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Hitori, Step, Technique};

impl Reasoning for Hitori {
    fn techniques() -> &'static [Technique] {
        &ladder::TECHNIQUES
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(HitoriLadder::new(self, &marks.entries))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence::sentence(self, step)
    }
}
