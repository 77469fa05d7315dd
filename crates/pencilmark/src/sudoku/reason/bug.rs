//! The bivalue universal grave.
//!
//! Suppose that every empty cell has two candidates, and every value two places in each house that
//! lacks it. Then taking the other candidate of every cell turns any solution into a second one. So
//! if a few *extra* candidates are all that keep the board from that state, one of them is true.

use std::ops::ControlFlow;

use super::extras::Deadly;
use crate::latin::reason::{Board, Visitor};
use crate::{Candidate, Cell};

pub(super) fn graves(board: &Board, visit: &mut Visitor) -> ControlFlow<()> {
    let Some(extras) = extras(board) else { return ControlFlow::Continue(()) };
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.dedup();
    let mut found = Vec::new();
    Deadly { cells, extras, pair: None }.escapes(board, &mut found);
    found.iter().try_for_each(|escape| visit(escape))
}

/// The candidates without which the board is a grave.
fn extras(board: &Board) -> Option<Vec<Candidate>> {
    let units = || {
        let values = |house| board.missing(house).iter().map(move |value| (house, value));
        board.geometry().houses().flat_map(values)
    };
    let mut extras = Vec::new();
    for (house, value) in units().filter(|&(h, value)| board.places(h, value).count_ones() != 2) {
        let mut crowded =
            board.spots(house, value).filter(|spot| board.candidates(spot.cell).len() > 2);
        let first = crowded.next()?;
        // Where there is a choice, another house must settle it.
        if crowded.next().is_none() {
            extras.push(first);
        }
    }
    extras.sort_unstable();
    extras.dedup();
    let mut grave = board.clone();
    extras.iter().for_each(|&extra| grave.remove(extra));
    let is_grave =
        grave.open_cells().map(|(_, values)| values.len()).eq(board.open_cells().map(|_| 2))
            && units().all(|(house, value)| grave.places(house, value).count_ones() == 2);
    is_grave.then_some(extras)
}
