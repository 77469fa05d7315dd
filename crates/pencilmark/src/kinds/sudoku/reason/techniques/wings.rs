//! XY-wings and XYZ-wings.
//!
//! A pivot sees two pincers, which hold `xz` and `yz`. If the pivot is `x` or `y`, one pincer is
//! `z`. So a `z` that sees every `z` of the three cells is false.

use std::ops::ControlFlow;

use crate::Step;
use crate::shared::latin::reason::wording::{concluding, either, values_in};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Technique};

pub(crate) const XY_WING: Technique =
    Technique::new("xy-wing", "XY-wing").of(Family::Wings, Basis::Cells);
pub(crate) const XYZ_WING: Technique =
    Technique::new("xyz-wing", "XYZ-wing").of(Family::Wings, Basis::Cells);

struct Wing {
    /// The pivot, then the pincers.
    cells: [Cell; 3],
    z: u8,
}

/// The wings whose pivot has `N` candidates: `xy` or `xyz`.
pub(crate) fn find<const N: usize>(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let geometry = board.geometry();
    for (pivot, values) in board.open_cells().filter(|(_, values)| values.len() == N) {
        let pincers = geometry.houses_of(pivot).flat_map(|house| {
            let cells = board.cells_at(house, board.empty_slots(house));
            cells
                .map(|cell| (cell, board.candidates(cell)))
                .filter(move |&(_, pair)| pair.len() == 2 && (pair & values).len() == N - 1)
        });
        let mut later = pincers;
        while let Some((first, xz)) = later.next() {
            for (second, yz) in later.clone() {
                let z = xz & yz;
                if xz == yz || z.is_empty() || xz | yz != values | z {
                    continue;
                }
                let wing = Wing { cells: [pivot, first, second], z: z.0.trailing_zeros() as u8 };
                if wing.victims(board).next().is_some() {
                    visit(&wing)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Wing {
    fn victims(&self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        let ([pivot, first, second], value) = (self.cells, self.z);
        let pivot_counts = board.candidates(pivot).contains(value);
        board.rivals(Candidate { cell: first, value }).filter(move |rival| {
            let sees = |cell| board.geometry().sees(rival.cell, cell);
            sees(second) && (!pivot_counts || sees(pivot))
        })
    }
}

impl Pattern for Wing {
    fn technique(&self, board: &CandidateGrid) -> Technique {
        if board.candidates(self.cells[0]).len() == 2 { XY_WING } else { XYZ_WING }
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(self.victims(board));
    }

    fn premises(&self, board: &CandidateGrid) -> Premises {
        let cells = self.cells.to_vec();
        Premises { candidates: board.candidates_in(&cells), cells, ..Premises::default() }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let &[pivot, first, second] = &step.premises.cells[..] else { return None };
    let (z, values) =
        (step.remove.first()?.value, |cell| values_in(&step.premises.candidates, cell));
    let other = |pincer| values(pincer).iter().find(|&value| value != z);
    let (x, y, choices) = (other(first)?, other(second)?, either(values(pivot).iter()));
    let holders =
        either([pivot, first, second].into_iter().filter(|&cell| values(cell).contains(z)));
    concluding(
        format!(
            "{pivot} is {choices}. If it is {x}, {first} is {z}; if it is {y}, {second} is {z}. \
         In every case {holders} is {z}"
        ),
        step,
    )
}
