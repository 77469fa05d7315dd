//! Changing a draft.

use super::rules::towers_seen;
use crate::shared::amend::{Amend, Change, Place};
use crate::shared::edit::Edit;
use crate::{Clue, Grid, Puzzle, Side, Skyscrapers};

impl Amend for Skyscrapers {
    fn held_places(&self) -> Vec<Place> {
        self.clue_places().into_iter().map(Place::Number).collect()
    }

    fn open_places(&self) -> Vec<Clue> {
        let along = |&side| (0..self.size()).map(move |index| Clue::Edge(side, index));
        let edges = Side::ALL.iter().flat_map(along).filter(|&clue| self.number_at(clue) == 0);
        edges.chain(self.latin().open_places()).collect()
    }

    fn number_at(&self, clue: Clue) -> u16 {
        match clue {
            Clue::Given(cell) => self.givens()[cell].into(),
            Clue::Edge(side, index) => self.clues().side(side)[index].into(),
        }
    }

    fn numbers_for(&self, place: Place) -> Vec<u64> {
        self.latin().numbers_for(place)
    }

    fn amended(&self, changes: &[Change]) -> Puzzle {
        let mut amended = self.clone();
        for &(place, number) in changes {
            if let Place::Number(clue) = place {
                amended.set(clue, number.unwrap_or(0) as u8);
            }
        }
        amended.into()
    }

    fn number_in(&self, clue: Clue, solution: &Grid) -> Option<u8> {
        match clue {
            Clue::Given(cell) => Some(solution[cell]),
            Clue::Edge(side, index) => {
                let mut heights = [0; Self::MAX_SIZE];
                let sight = side.sight(index, self.size());
                heights.iter_mut().zip(sight).for_each(|(height, cell)| *height = solution[cell]);
                towers_seen(&heights[..self.size()])
            }
        }
    }
}
