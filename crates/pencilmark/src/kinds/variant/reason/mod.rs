//! The techniques that people use on variants. They know only the primitives that constraints lower
//! to, and each type of constraint has its own words. Singles, subsets and fish are those of any
//! Latin square.
//!
//! A *part* is one primitive. A *filling* gives each cell of some parts one of its candidates, so
//! that the parts are met and no two cells that see each other are equal.

mod board;
mod cases;
mod equations;
mod group;
mod ladder;
mod look;
mod part;
mod pencil;
mod rulebook;
mod table;
mod techniques;
mod telling;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod total;

use ladder::VariantLadder;
pub(super) use table::span;

use crate::shared::reason::table::sentence;
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Step, Technique, Variant};

impl Reasoning for Variant {
    fn techniques() -> &'static [Technique] {
        &table::TECHNIQUES
    }

    fn manual() -> &'static str {
        "docs/variant-techniques.md"
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(VariantLadder::new(self, marks))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence(table::TABLE, self, step)
    }
}
