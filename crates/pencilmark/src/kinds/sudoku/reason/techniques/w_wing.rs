//! The W-wing: two cells hold `wz`, and cannot both be `w`, as that would leave some house no
//! place for it. So one of them is `z`.

use std::ops::ControlFlow;

use super::links::{conjugate_pairs, seeing_all};
use crate::Step;
use crate::shared::latin::reason::wording::concluding;
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Technique, Values};

pub(crate) const W_WING: Technique =
    Technique::new("w-wing", "W-wing").of(Family::Wings, Basis::Cited);

struct WWing {
    cells: [Cell; 2],
    house: usize,
    w: u8,
    z: u8,
}

pub(crate) fn find(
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

pub(crate) fn say(step: &Step) -> Option<String> {
    let (&[first, second], [.., one, other]) =
        (&step.premises.cells[..], &step.premises.candidates[..])
    else {
        return None;
    };
    let (house, w, z) = (step.premises.houses.first()?, one.value, step.remove.first()?.value);
    concluding(
        format!(
            "{first} and {second} are each {} or {}. They cannot both be {w}, which would rule it out of \
         {} and {}, its only places in {house}. One of them is {z}",
            w.min(z),
            w.max(z),
            one.cell,
            other.cell
        ),
        step,
    )
}
