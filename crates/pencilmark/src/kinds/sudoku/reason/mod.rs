//! The techniques that people use, on two ladders. The classic one is the scale of Sudoku Explainer
//! 1.2.1.

mod effort;
mod ladder;
mod modern;
mod rungs;
mod survey;
mod table;
mod techniques;
#[cfg(test)]
mod tests;

use ladder::SudokuLadder;
pub(super) use table::span;

use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::table::sentence;
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Grid, Rating, Step, Sudoku, Technique};

impl Reasoning for Sudoku {
    fn techniques() -> &'static [Technique] {
        &table::TECHNIQUES
    }

    fn manual() -> &'static str {
        "docs/sudoku-techniques.md"
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(SudokuLadder::new(self, marks))
    }

    fn effort(&self, solution: &Grid, rating: Rating) -> Option<u32> {
        let board = CandidateGrid::new(self.latin(), &Marks::at_start(self));
        Some(effort::seconds(board, solution, rating))
    }

    fn sentence(&self, step: &Step) -> String {
        sentence(table::TABLE, self, step)
    }
}
