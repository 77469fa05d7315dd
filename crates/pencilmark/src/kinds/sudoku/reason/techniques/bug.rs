//! The bivalue universal grave (BUG).
//!
//! Suppose that every empty cell has two candidates, and every value two places in each house that
//! lacks it. Then taking the other candidate of every cell turns any solution into a second one. So
//! if a few *extra* candidates are all that keep the board from that state, one of them is true.

use std::ops::ControlFlow;

use super::deadly::{self, DeadlyPattern};
use crate::ground::words::list;
use crate::shared::latin::reason::{CandidateGrid, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell};
use crate::{Step, Technique, Values};

pub(crate) const BUG_1: Technique =
    Technique::new("bug-1", "Bivalue universal grave, type 1").of(Family::Uniqueness, Basis::Board);
pub(crate) const BUG_2: Technique =
    Technique::new("bug-2", "Bivalue universal grave, type 2").of(Family::Uniqueness, Basis::Board);
pub(crate) const BUG_3: Technique =
    Technique::new("bug-3", "Bivalue universal grave, type 3").of(Family::Uniqueness, Basis::Board);
pub(crate) const BUG_4: Technique =
    Technique::new("bug-4", "Bivalue universal grave, type 4").of(Family::Uniqueness, Basis::Board);

pub(crate) fn find(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let Some(extras) = extras(board) else { return ControlFlow::Continue(()) };
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.dedup();
    let mut found = Vec::new();
    DeadlyPattern { cells, extras, pair: None, techniques: [BUG_1, BUG_2, BUG_3, BUG_4] }
        .eliminations(board, &mut found);
    found.iter().try_for_each(|elimination| visit(elimination))
}

/// Each value that a house lacks.
fn units(board: &CandidateGrid) -> impl Iterator<Item = (usize, u8)> {
    let values = |house| board.missing(house).iter().map(move |value| (house, value));
    board.geometry().houses().flat_map(values)
}

/// The candidates without which the board is a BUG.
fn extras(board: &CandidateGrid) -> Option<Vec<Candidate>> {
    let (mut sure, mut possible) = (Vec::new(), Vec::new());
    for (house, value) in
        units(board).filter(|&(house, value)| board.places(house, value).count_ones() != 2)
    {
        let crowded =
            board.spots(house, value).filter(|spot| board.candidates(spot.cell).len() > 2);
        let first = crowded.clone().next()?;
        // If several cells could hold the extra candidate, another house usually shows which does.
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

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let own =
        premises.candidates.iter().filter(|candidate| premises.cells.contains(&candidate.cell));
    let mut extras: Vec<Candidate> = own.copied().collect();
    let locked = Values::only(premises.candidates.last()?.value);
    if step.technique == BUG_4 {
        extras.truncate(extras.len().checked_sub(2)?);
    }
    let danger = format!(
        "But for {}, every empty cell would have two candidates, and every value two places in each \
         house. Such a board never has just one solution",
        list(extras.iter().map(|Candidate { cell, value }| format!("{cell}'s {value}")))
    );
    deadly::say(step, &danger, &extras, locked)
}
