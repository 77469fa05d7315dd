//! The techniques that people use, on the scale of Sudoku Explainer 1.2.1.

mod bug;
mod deadly;
mod direct;
mod effort;
mod exclusion;
mod ladder;
mod loops;
mod named;
mod rungs;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod wings;
mod wording;

use self::ladder::SudokuLadder;
use crate::shared::latin::reason::{self as latin, CandidateGrid};
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Step, Sudoku, Technique};

impl Reasoning for Sudoku {
    fn techniques() -> &'static [Technique] {
        techniques::ALL
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(SudokuLadder::new(self, marks))
    }

    fn effort(&self, solution: &crate::Grid, rating: crate::Rating) -> Option<u32> {
        Some(effort::seconds(
            CandidateGrid::new(self.latin(), &Marks::at_start(self)),
            solution,
            rating,
        ))
    }

    fn sentence(&self, step: &Step) -> String {
        let sentence = latin::sentence(step, self.size()).or_else(|| wording::sentence(step));
        sentence.unwrap_or_else(|| step.technique.title().to_owned())
    }
}
