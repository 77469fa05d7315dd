//! The patterns that players know by name, and that the scale rates as chains.
//!
//! They never choose a step. Once a chain has been chosen and rated, a pattern that rules out the
//! same candidates is given in its place, so the names cannot move a rating.

mod colouring;
mod finned;
mod two_houses;
mod w_wing;

use std::ops::ControlFlow;

use self::colouring::colourings;
use self::finned::finned_fish;
use self::two_houses::two_houses;
use self::w_wing::w_wings;
use super::techniques::*;
use crate::shared::latin::reason::{CandidateGrid, Visitor};
use crate::{Candidate, Cell, Step};

/// Shows a visitor each pattern of one family that rules out a given candidate.
pub(super) type Namer = fn(&CandidateGrid, Candidate, &mut Visitor) -> ControlFlow<()>;

#[cfg(test)]
pub(super) const ALL: [Namer; 6] =
    [two_houses, w_wings, colourings, finned_fish::<2>, finned_fish::<3>, finned_fish::<4>];

/// The same step under a player's name, if it has one.
pub(super) fn rename(board: &CandidateGrid, mut step: Step) -> Step {
    let namers: &[Namer] = match step.technique {
        X_CHAIN => &[two_houses, finned_fish::<2>, colourings],
        XY_CHAIN => &[w_wings],
        ALTERNATING_CHAIN => &[w_wings, two_houses, finned_fish::<2>],
        NISHIO => &[two_houses, finned_fish::<2>, finned_fish::<3>, finned_fish::<4>],
        _ => return step,
    };
    let Some(&victim) = step.remove.first() else { return step };
    let _ = namers.iter().try_for_each(|namer| {
        namer(board, victim, &mut |pattern| {
            let named = pattern.step(board, step.rating);
            if !step.remove.iter().all(|candidate| named.remove.contains(candidate)) {
                return ControlFlow::Continue(());
            }
            (step.technique, step.premises) = (named.technique, named.premises);
            ControlFlow::Break(())
        })
    });
    step
}

/// The candidates for `value` that see all of `cells`.
fn seeing_all(board: &CandidateGrid, cells: &[Cell], value: u8) -> impl Iterator<Item = Candidate> {
    let rivals =
        cells.iter().take(1).flat_map(move |&cell| board.rivals(Candidate { cell, value }));
    rivals.filter(|rival| cells.iter().all(|&cell| board.geometry().sees(cell, rival.cell)))
}

/// Each house where `value` has just two places, with those places in both orders.
fn conjugate_pairs(board: &CandidateGrid, value: u8) -> impl Iterator<Item = (usize, Cell, Cell)> {
    board.geometry().houses().flat_map(move |house| {
        let mut cells = board.cells_at(house, board.places(house, value));
        let pair = cells.next().zip(cells.next()).filter(|_| cells.next().is_none());
        pair.into_iter().flat_map(move |(a, b)| [(house, a, b), (house, b, a)])
    })
}
