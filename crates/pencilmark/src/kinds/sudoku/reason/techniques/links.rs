//! What the patterns of strong and weak links have in common.

use crate::shared::latin::reason::CandidateGrid;
use crate::{Candidate, Cell};

/// The candidates for `value` that see all of `cells`.
pub(super) fn seeing_all(
    board: &CandidateGrid,
    cells: &[Cell],
    value: u8,
) -> impl Iterator<Item = Candidate> {
    let rivals =
        cells.iter().take(1).flat_map(move |&cell| board.rivals(Candidate { cell, value }));
    rivals.filter(|rival| cells.iter().all(|&cell| board.geometry().sees(cell, rival.cell)))
}

/// Each house where `value` has just two places, with those places in both orders.
pub(super) fn conjugate_pairs(
    board: &CandidateGrid,
    value: u8,
) -> impl Iterator<Item = (usize, Cell, Cell)> {
    board.geometry().houses().flat_map(move |house| {
        let mut cells = board.cells_at(house, board.places(house, value));
        let pair = cells.next().zip(cells.next()).filter(|_| cells.next().is_none());
        pair.into_iter().flat_map(move |(a, b)| [(house, a, b), (house, b, a)])
    })
}
