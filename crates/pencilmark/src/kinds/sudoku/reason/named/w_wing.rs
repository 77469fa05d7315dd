//! The W-wing: two cells hold `wz`, and cannot both be `w`, as that would leave some house no
//! place for it. So one of them is `z`.

use std::ops::ControlFlow;

use super::super::techniques::W_WING;
use super::{conjugate_pairs, seeing_all};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::{Candidate, Cell, Premises, Technique, Values};

struct WWing {
    cells: [Cell; 2],
    house: usize,
    w: u8,
    z: u8,
}

pub(super) fn w_wings(
    board: &CandidateGrid,
    victim: Candidate,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (geometry, z) = (board.geometry(), victim.value);
    let wings = board.rivals(victim).map(|rival| (rival.cell, board.candidates(rival.cell)));
    let wings = wings.filter(|(_, values)| values.len() == 2);
    for (first, values) in wings.clone() {
        let w = (values - Values::only(z)).0.trailing_zeros() as u8;
        for (second, _) in wings.clone().filter(|&(cell, same)| cell > first && same == values) {
            for (house, a, b) in conjugate_pairs(board, w) {
                if geometry.sees(a, first) && geometry.sees(b, second) {
                    visit(&WWing { cells: [first, second], house, w, z })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for WWing {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        W_WING
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(seeing_all(board, &self.cells, self.z));
    }

    /// `candidates` are those of the two cells, then the house's two places for `w`.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let mut candidates = board.candidates_in(&self.cells);
        candidates.extend(board.spots(self.house, self.w));
        let houses = vec![board.geometry().name(self.house)];
        Premises { houses, cells: self.cells.to_vec(), candidates, ..Premises::default() }
    }
}
