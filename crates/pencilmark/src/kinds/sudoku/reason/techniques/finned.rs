//! Finned fish, sashimi included: a fish, but for some *fins* in its base lines. Either a fin is
//! true or the fish is, so what the fish would rule out is false if it also sees every fin.

use std::ops::ControlFlow;

use crate::Step;
use crate::ground::values::ones;
use crate::shared::latin::reason::wording::{concluding, either, houses};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Plane, Set, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Technique};

pub(crate) const FINNED_X_WING: Technique =
    Technique::new("finned-x-wing", "Finned X-wing").of(Family::Fish, Basis::Places);
pub(crate) const FINNED_SWORDFISH: Technique =
    Technique::new("finned-swordfish", "Finned swordfish").of(Family::Fish, Basis::Places);
pub(crate) const FINNED_JELLYFISH: Technique =
    Technique::new("finned-jellyfish", "Finned jellyfish").of(Family::Fish, Basis::Places);

/// The fish that there would be without the fins.
struct Finned(Set);

pub(crate) fn find<const N: u32>(
    board: &CandidateGrid,
    victim: Candidate,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (geometry, Candidate { cell, value }) = (board.geometry(), victim);
    let (rows, columns) = (geometry.rows().start, geometry.columns().start);
    let views =
        [(rows, columns, cell.row(), cell.column()), (columns, rows, cell.column(), cell.row())];
    for (first_base, first_cover, own_base, own_cover) in views {
        let plane = Plane::Fish { value, first_base, first_cover };
        // If the victim were true, N base lines would have to share N - 1 covers. So this looks for
        // such lines among the places that do not see it.
        let mut unseen = [0; 32];
        for (line, unseen) in unseen[..board.size()].iter_mut().enumerate() {
            let is_seen = |slot| geometry.sees(cell, geometry.member(first_base + line, slot));
            let slots = ones(plane.spots(board, line).into()).filter(|&slot| !is_seen(slot));
            *unseen = slots.fold(0, |bits, slot| bits | 1 << slot);
        }
        let lines = plane.keys(board) & !(1 << own_base);
        let start = Set { plane, keys: 0, spots: 1 << own_cover };
        start.grow(&unseen, lines, N, &mut |fish| match Finned(fish).fins(board).next() {
            Some(_) => visit(&Finned(fish)),
            None => ControlFlow::Continue(()),
        })?;
    }
    ControlFlow::Continue(())
}

impl Finned {
    fn fins(&self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        let Set { plane, keys, spots } = self.0;
        plane.candidates(board, keys, !spots)
    }
}

impl Pattern for Finned {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        [FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH][self.0.keys.count_ones() as usize - 2]
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        let fins: Vec<Cell> = self.fins(board).map(|fin| fin.cell).collect();
        let sees_fins =
            |victim: &Candidate| fins.iter().all(|&fin| board.geometry().sees(fin, victim.cell));
        out.extend(self.0.victims(board).filter(sees_fins));
    }

    /// The premises of the fish, with the fins added to `candidates`. `cells` are the fins alone.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let mut premises = self.0.premises(board);
        premises.cells = self.fins(board).map(|fin| fin.cell).collect();
        premises.candidates.extend(self.fins(board));
        premises
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (bases, covers) = (houses(&premises.houses), houses(&premises.covers));
    let (value, fins) = (premises.candidates.first()?.value, either(&premises.cells));
    concluding(
        format!(
            "Unless {fins} is {value}, the {value}s of {bases} can only be in {covers}, and take one each. \
         What both cases rule out is false"
        ),
        step,
    )
}
