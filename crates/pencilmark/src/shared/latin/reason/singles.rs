//! A value with one place left in a house, and a cell with one value left.

use std::ops::{ControlFlow, Range};

use super::candidates::is_single;
use super::wording::{a, houses, values_of};
use super::{CandidateGrid, Pattern, Visitor};
use crate::ground::words::list;
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Technique};
use crate::{House, Step, Values};

pub(crate) const FULL_HOUSE: Technique =
    Technique::new("full-house", "Full house").of(Family::Singles, Basis::Houses);
pub(crate) const HIDDEN_SINGLE: Technique =
    Technique::new("hidden-single", "Hidden single").of(Family::Singles, Basis::Places);
pub(crate) const NAKED_SINGLE: Technique =
    Technique::new("naked-single", "Naked single").of(Family::Singles, Basis::Cells);

/// The last empty cell of a house.
pub(crate) fn full_houses(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let mut houses = board.geometry().houses().filter(|&house| is_single(board.empty_slots(house)));
    houses.try_for_each(|house| hidden_singles_in(board, house..house + 1, visit))
}

pub(crate) fn hidden_in_boxes(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    hidden_singles_in(board, board.geometry().boxes(), visit)
}

/// Hidden singles in every house that is not a box.
pub(crate) fn hidden_in_lines(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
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

pub(crate) fn naked(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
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

    /// `covers` are houses that already hold the value and so rule it out of the other cells, as
    /// few as a greedy choice finds. `candidates` are those entries. `cells` are the cell that is
    /// filled, and then any from which an earlier step removed the value.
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

pub(crate) fn say_full_house(step: &Step) -> Option<String> {
    let (house, Candidate { cell, value }) = (step.premises.houses.first()?, step.place.first()?);
    Some(format!("{cell} is the last empty cell in {house}, so it takes the missing {value}."))
}

pub(crate) fn say_hidden(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, &Candidate { cell, value }) = (premises.houses.first()?, step.place.first()?);
    let mut reasons = Vec::new();
    if !premises.covers.is_empty() {
        reasons.push(format!("{} one", already_have(&premises.covers)));
    }
    if let [_, struck @ ..] = &premises.cells[..]
        && !struck.is_empty()
    {
        reasons.push(format!("it has been ruled out of {}", list(struck)));
    }
    Some(format!("In {house}, only {cell} can hold {}: {}.", a(value), reasons.join(", and ")))
}

pub(crate) fn say_naked(step: &Step, size: usize) -> Option<String> {
    let &Candidate { cell, value } = step.place.first()?;
    let seen = values_of(&step.premises.candidates);
    let struck = Values::up_to(size) - seen - Values::only(value);
    let mut reasons = Vec::new();
    if !seen.is_empty() {
        reasons.push(format!("{} {}", already_have(&step.premises.covers), list(seen.iter())));
    }
    if !struck.is_empty() {
        let have = if struck.len() == 1 { "has" } else { "have" };
        reasons.push(format!("{} {have} been ruled out", list(struck.iter())));
    }
    Some(format!("{cell} can only be {value}: {}.", reasons.join(", and ")))
}

fn already_have(covers: &[House]) -> String {
    format!("{} already {}", houses(covers), if covers.len() == 1 { "has" } else { "have" })
}
