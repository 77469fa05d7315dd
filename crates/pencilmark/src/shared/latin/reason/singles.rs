//! A value with one place left in a house, and a cell with one value left.

use std::ops::{ControlFlow, Range};

use super::candidates::is_single;
use super::techniques::{FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE};
use super::{CandidateGrid, Pattern, Visitor};
use crate::{Candidate, Cell, Premises, Technique};

/// The last empty cell of a house.
pub(crate) fn full_houses(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let mut houses = board.geometry().houses().filter(|&house| is_single(board.empty_slots(house)));
    houses.try_for_each(|house| hidden_singles_in(board, house..house + 1, visit))
}

pub(crate) fn hidden_singles_in_boxes(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    hidden_singles_in(board, board.geometry().boxes(), visit)
}

/// Hidden singles in every house that is not a box.
pub(crate) fn hidden_singles(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let geometry = board.geometry();
    hidden_singles_in(board, geometry.boxes().end..geometry.houses().end, visit)
}

fn hidden_singles_in(
    board: &CandidateGrid,
    houses: Range<usize>,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    for house in houses {
        for value in board.hidden_singles(house).iter() {
            board.spots(house, value).try_for_each(|spot| visit(&HiddenSingle { house, spot }))?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn naked_singles(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    board.open_cells().filter(|(_, values)| is_single(values.0)).try_for_each(|(cell, values)| {
        visit(&NakedSingle(Candidate { cell, value: values.0.trailing_zeros() as u8 }))
    })
}

struct HiddenSingle {
    house: usize,
    spot: Candidate,
}

impl Pattern for HiddenSingle {
    fn technique(&self, board: &CandidateGrid) -> Technique {
        if is_single(board.empty_slots(self.house)) { FULL_HOUSE } else { HIDDEN_SINGLE }
    }

    fn placement(&self) -> Option<Candidate> {
        Some(self.spot)
    }

    /// `covers` are few houses that shut the value out of the other cells, and `candidates` the
    /// entries that do it. `cells` are the one filled, then any that an earlier step ruled out.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let (geometry, value) = (board.geometry(), self.spot.value);
        let mut premises =
            Premises { houses: vec![geometry.name(self.house)], ..Premises::default() };
        let empty = board.cells_at(self.house, board.empty_slots(self.house));
        let mut left: Vec<Cell> = empty.filter(|&cell| cell != self.spot.cell).collect();
        let mut covers = Vec::new();
        while let Some(cover) = widest_cover(board, &left, value) {
            left.retain(|&cell| !geometry.houses_of(cell).contains(cover));
            covers.push(cover);
        }
        covers.sort_unstable();
        premises.covers = covers.iter().map(|&cover| geometry.name(cover)).collect();
        premises.candidates = covers.iter().filter_map(|&c| entry_of(board, c, value)).collect();
        premises.cells = [self.spot.cell].into_iter().chain(left).collect();
        premises
    }
}

/// Of the houses that have `value` already, the one that holds the most of `cells`.
fn widest_cover(board: &CandidateGrid, cells: &[Cell], value: u8) -> Option<usize> {
    let geometry = board.geometry();
    let houses = cells.iter().flat_map(|&cell| geometry.houses_of(cell));
    houses.filter(|&house| !board.missing(house).contains(value)).max_by_key(|&house| {
        cells.iter().filter(|&&cell| geometry.houses_of(cell).contains(house)).count()
    })
}

fn entry_of(board: &CandidateGrid, house: usize, value: u8) -> Option<Candidate> {
    let mut cells = board.geometry().members(house).iter().copied();
    cells.find(|&cell| board.entry(cell) == value).map(|cell| Candidate { cell, value })
}

struct NakedSingle(Candidate);

impl Pattern for NakedSingle {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        NAKED_SINGLE
    }

    fn placement(&self) -> Option<Candidate> {
        Some(self.0)
    }

    /// `candidates` are the entries that it sees, one for each value, and `covers` their houses.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let geometry = board.geometry();
        let mut premises = Premises { cells: vec![self.0.cell], ..Premises::default() };
        let mut houses: Vec<usize> = geometry.houses_of(self.0.cell).collect();
        houses.sort_by_key(|&house| board.missing(house).len());
        for value in 1..=board.size() as u8 {
            let seen = |&house: &usize| Some((house, entry_of(board, house, value)?));
            if let Some((house, entry)) = houses.iter().find_map(seen) {
                premises.candidates.push(entry);
                premises.covers.push(geometry.name(house));
            }
        }
        premises.covers.sort_unstable();
        premises.covers.dedup();
        premises
    }
}
