//! The techniques that people use.
//!
//! Two cells are *twins* if they have the same number and share a row or a column, and a *pair* is
//! two twins that touch. A *wall* is a diagonal run of shaded cells that closes a loop or runs
//! from edge to edge; the white cells are split exactly when there is one.

mod cases;
mod colouring;
mod ladder;
mod pairs;
mod patterns;
mod sentence;
mod spot;
mod table;
mod walls;

#[cfg(all(test, feature = "formats"))]
mod tests;

pub(crate) use ladder::HitoriLadder;
pub(super) use table::span;

use crate::shared::reason::table::sentence;
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Hitori, Step, Technique};

impl Reasoning for Hitori {
    fn techniques() -> &'static [Technique] {
        &table::TECHNIQUES
    }

    fn manual() -> &'static str {
        "docs/hitori-techniques.md"
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(HitoriLadder::new(self, &marks.entries))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence(table::TABLE, self, step)
    }
}
