//! The techniques that people use, on the scale of Sudoku Explainer 1.2.1.

mod bug;
mod direct;
mod effort;
mod exclusion;
mod extras;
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

use std::sync::{Arc, OnceLock};

use self::ladder::SudokuLadder;
use crate::shared::latin::reason::{self as latin, Board, Geometry};
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::{Candidate, Step, Sudoku, Technique};

impl Reasoning for Sudoku {
    fn techniques() -> &'static [Technique] {
        techniques::ALL
    }

    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_> {
        Box::new(SudokuLadder::new(self, marks))
    }

    fn effort(&self, solution: &crate::Grid, rating: crate::Rating) -> Option<u32> {
        Some(effort::seconds(self.board(&Marks::at_start(self)), solution, rating))
    }

    fn sentence(&self, step: &Step) -> String {
        let sentence = latin::sentence(step, self.size()).or_else(|| wording::sentence(step));
        sentence.unwrap_or_else(|| step.technique.title().to_owned())
    }
}

impl Sudoku {
    fn board(&self, marks: &Marks) -> Board {
        let mut board = Board::new(self.geometry(), marks);
        for (cell, allowed) in self.candidates().into_iter().flat_map(|marks| marks.iter()) {
            for value in (board.candidates(cell) - allowed).iter() {
                board.remove(Candidate { cell, value });
            }
        }
        board
    }

    /// The usual shape of each size is worked out once, since a generator starts millions of boards.
    fn geometry(&self) -> Arc<Geometry> {
        const SIZES: usize = Sudoku::MAX_SIZE + 1;
        static USUAL: [OnceLock<Arc<Geometry>>; SIZES] = [const { OnceLock::new() }; SIZES];
        let size = self.size();
        let build = || Arc::new(Geometry::new(size, &self.houses()));
        if !self.diagonal() && self.box_shape() == Some(Self::default_box(size)) {
            USUAL[size].get_or_init(build).clone()
        } else {
            build()
        }
    }
}
