//! The bivalue universal grave.
//!
//! Suppose that every empty cell has two candidates, and every value two places in each house that
//! lacks it. Then taking the other candidate of every cell turns any solution into a second one. So
//! if a few *extra* candidates are all that keep the board from that state, one of them is true.

use std::ops::ControlFlow;

use super::deadly::DeadlyPattern;
use crate::shared::latin::reason::{CandidateGrid, Visitor};
use crate::{Candidate, Cell};

pub(super) fn bugs(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let Some(extras) = extras(board) else { return ControlFlow::Continue(()) };
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.dedup();
    let mut found = Vec::new();
    DeadlyPattern { cells, extras, pair: None }.eliminations(board, &mut found);
    found.iter().try_for_each(|elimination| visit(elimination))
}

/// Each value that a house lacks.
fn units(board: &CandidateGrid) -> impl Iterator<Item = (usize, u8)> {
    let values = |house| board.missing(house).iter().map(move |value| (house, value));
    board.geometry().houses().flat_map(values)
}

/// The candidates without which the board is a grave.
fn extras(board: &CandidateGrid) -> Option<Vec<Candidate>> {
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
        extras.sort_unstable();
        extras.dedup();
        is_bug_without(board, &extras).then_some(extras)
    })
}

fn is_bug_without(board: &CandidateGrid, extras: &[Candidate]) -> bool {
    let mut bug = board.clone();
    extras.iter().for_each(|&extra| bug.remove(extra));
    board.open_cells().all(|(cell, _)| bug.candidates(cell).len() == 2)
        && units(board).all(|(house, value)| bug.places(house, value).count_ones() == 2)
}
