//! The bivalue universal grave.
//!
//! Suppose that every empty cell has two candidates, and every value two places in each house that
//! lacks it. Then taking the other candidate of every cell turns any solution into a second one. So
//! if a few *extra* candidates are all that keep the board from that state, one of them is true.

use std::ops::ControlFlow;

use super::extras::Deadly;
use crate::ground::sort::Sort;
use crate::shared::latin::reason::{Board, Visitor};
use crate::{Candidate, Cell};

pub(super) fn graves(board: &Board, visit: &mut Visitor) -> ControlFlow<()> {
    let Some(extras) = extras(board) else { return ControlFlow::Continue(()) };
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.dedup();
    let mut found = Vec::new();
    Deadly { cells, extras, pair: None }.escapes(board, &mut found);
    found.iter().try_for_each(|escape| visit(escape))
}

/// Each value that a house lacks.
fn units(board: &Board) -> impl Iterator<Item = (usize, u8)> {
    let values = |house| board.missing(house).iter().map(move |value| (house, value));
    board.geometry().houses().flat_map(values)
}

/// The candidates without which the board is a grave.
fn extras(board: &Board) -> Option<Vec<Candidate>> {
    let (mut sure, mut possible) = (Vec::new(), Vec::new());
    for (house, value) in
        units(board).filter(|&(house, value)| board.places(house, value).count_ones() != 2)
    {
        let crowded =
            board.spots(house, value).filter(|spot| board.candidates(spot.cell).len() > 2);
        let first = crowded.clone().next()?;
        // Where there is a choice, another house usually settles it.
        if crowded.clone().count() == 1 {
            sure.push(first);
        }
        possible.extend(crowded);
    }
    [sure, possible].into_iter().find_map(|mut extras| {
        extras.order();
        extras.dedup();
        is_grave_without(board, &extras).then_some(extras)
    })
}

fn is_grave_without(board: &Board, extras: &[Candidate]) -> bool {
    let mut grave = board.clone();
    extras.iter().for_each(|&extra| grave.remove(extra));
    board.open_cells().all(|(cell, _)| grave.candidates(cell).len() == 2)
        && units(board).all(|(house, value)| grave.places(house, value).count_ones() == 2)
}
