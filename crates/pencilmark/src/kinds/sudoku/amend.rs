//! Changing a draft.

use crate::shared::amend::{Amend, Change, Place};
use crate::shared::latin::amend::in_cell;
use crate::{Clue, Grid, Puzzle, Sudoku};

impl Amend for Sudoku {
    fn held_places(&self) -> Vec<Place> {
        self.latin().held_places()
    }

    fn open_places(&self) -> Vec<Clue> {
        self.latin().open_places()
    }

    fn number_at(&self, clue: Clue) -> u16 {
        in_cell(self.givens(), clue).map_or(0, u16::from)
    }

    fn numbers_for(&self, place: Place) -> Vec<u64> {
        self.latin().numbers_for(place)
    }

    fn amended(&self, changes: &[Change]) -> Puzzle {
        Self::from_latin(self.latin().amended(changes)).into()
    }

    fn number_in(&self, clue: Clue, solution: &Grid) -> Option<u8> {
        in_cell(solution, clue)
    }
}
