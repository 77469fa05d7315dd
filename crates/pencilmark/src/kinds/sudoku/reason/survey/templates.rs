//! A *template* is a way to put one value into every house that lacks it. No argument about that
//! value alone can rule out a candidate that is in a template.

use super::cell_set::CellSet;
use super::empty_cells::EmptyCells;
use crate::{Candidate, Values};

/// A candidate is given up on after so many choices. No 9x9 needs them.
const MOST_CHOICES: u32 = 500;

/// The candidates for which no template is found.
pub(super) fn unsupported(empty: &EmptyCells) -> Vec<Candidate> {
    let mut unsupported = Vec::new();
    for value in Values::up_to(empty.board.size()).iter() {
        let spots = empty.spots(value);
        let houses: Vec<CellSet> =
            empty.houses.iter().copied().filter(|it| it.meets(spots)).collect();
        let mut supported = CellSet::NONE;
        for cell in spots.iter() {
            if !supported.contains(cell) {
                let mut search = Search { empty, houses: &houses, choices: 0 };
                let template = search.finish(CellSet::only(cell), spots - empty.peers[cell]);
                supported = supported | template.unwrap_or_default();
            }
        }
        unsupported.extend(empty.candidates(spots - supported, value));
    }
    unsupported
}

struct Search<'a> {
    empty: &'a EmptyCells<'a>,
    houses: &'a [CellSet],
    choices: u32,
}

impl Search<'_> {
    /// Adds to the cells `taken`, from those that are `free`.
    fn finish(&mut self, taken: CellSet, free: CellSet) -> Option<CellSet> {
        self.choices += 1;
        let mut next = None;
        for &house in self.houses.iter().filter(|house| !house.meets(taken)) {
            let places = house & free;
            if places.is_empty() || self.choices > MOST_CHOICES {
                return None;
            } else if next.is_none() || places.single().is_some() {
                next = Some(places);
            }
        }
        let Some(places) = next else { return Some(taken) };
        let empty = self.empty;
        places
            .iter()
            .find_map(|cell| self.finish(taken | CellSet::only(cell), free - empty.peers[cell]))
    }
}
