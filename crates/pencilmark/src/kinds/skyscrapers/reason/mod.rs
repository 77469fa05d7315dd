//! The techniques that people use. Singles, subsets and fish are those of any Latin square.
//!
//! A *sight* is a row or column as one of its clues sees it. Its cells count from the clue.

mod cases;
mod ladder;
mod narrowing;
mod orders;
mod sentence;
mod sight;
mod table;
mod view;

#[cfg(all(test, feature = "formats"))]
mod tests;

use ladder::SkyscrapersLadder;
pub(super) use table::span;

use crate::shared::reason::table::sentence;
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Skyscrapers, Step, Technique};

impl Reasoning for Skyscrapers {
    fn techniques() -> &'static [Technique] {
        &table::TECHNIQUES
    }

    fn manual() -> &'static str {
        "docs/skyscrapers-techniques.md"
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(SkyscrapersLadder::new(self, marks))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence(table::TABLE, self, step)
    }
}
