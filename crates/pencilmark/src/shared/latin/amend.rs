//! Changing the givens and the pencil marks of a Latin puzzle.

use super::Latin;
use crate::shared::amend::{Change, Place};
use crate::shared::edit::given_places;
use crate::{Clue, Grid, Values};

impl Latin {
    /// Its givens, and the cells whose pencil marks rule something out and do not just repeat a given.
    pub(crate) fn held_places(&self) -> Vec<Place> {
        let marks = self.candidates().into_iter().flat_map(Grid::iter);
        let marked = marks.filter(|&(cell, digits)| {
            digits != Values::up_to(self.size()) && digits != Values::only(self.givens()[cell])
        });
        let givens = given_places(self.givens()).map(Place::Number);
        givens.chain(marked.map(|(cell, _)| Place::Marks(cell))).collect()
    }

    pub(crate) fn open_places(&self) -> Vec<Clue> {
        let empty = self.givens().iter().filter(|&(_, given)| given == 0);
        empty.map(|(cell, _)| Clue::Given(cell)).collect()
    }

    pub(crate) fn numbers_for(&self, place: Place) -> Vec<u64> {
        (1..=self.size() as u64).filter(|_| matches!(place, Place::Number(_))).collect()
    }

    /// After those of `changes` that are in cells.
    pub(crate) fn amended(&self, changes: &[Change]) -> Self {
        let (mut amended, all) = (self.clone(), Values::up_to(self.size()));
        for &(place, number) in changes {
            match place {
                Place::Number(Clue::Given(cell)) => {
                    amended.set_given(cell, number.unwrap_or(0) as u8);
                    // Pencil marks that only repeat a given go with it.
                    let marks = self.candidates().map(|marks| marks[cell]);
                    if marks == Some(Values::only(self.givens()[cell])) {
                        amended.set_candidates(cell, all);
                    }
                }
                Place::Marks(cell) => amended.set_candidates(cell, all),
                _ => {}
            }
        }
        amended
    }
}

/// The value of `grid` in the cell of `clue`, if it is in one.
pub(crate) fn in_cell(grid: &Grid, clue: Clue) -> Option<u8> {
    match clue {
        Clue::Given(cell) => Some(grid[cell]),
        Clue::Edge(..) => None,
    }
}
