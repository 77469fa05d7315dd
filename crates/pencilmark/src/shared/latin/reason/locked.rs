//! Locked candidates. If all of a value's places in one house, the *base*, also lie in another, the
//! *cover*, then one of them holds the value. So the rest of the cover cannot.

use std::ops::{ControlFlow, Range};

use super::wording::{concluding, either};
use super::{CandidateGrid, Pattern, Visitor};
use crate::Step;
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Technique};

pub(crate) const POINTING: Technique =
    Technique::new("pointing", "Pointing").of(Family::Intersections, Basis::Places);
pub(crate) const CLAIMING: Technique =
    Technique::new("claiming", "Claiming").of(Family::Intersections, Basis::Places);

/// Every place for `value` in `base` lies in `cover`, and `cover` has other places for it too.
#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    pub(crate) value: u8,
}

/// With `POINTS`, finds pointing, whose base is a box. Without, claiming, whose base is a line.
pub(crate) fn find<const POINTS: bool>(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (boxes, all) = (board.geometry().boxes(), board.geometry().houses());
    let bases = if POINTS { boxes } else { boxes.end..all.end };
    each_locked(board, bases, |locked| visit(&locked))
}

pub(crate) fn each_locked(
    board: &CandidateGrid,
    bases: Range<usize>,
    mut visit: impl FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let geometry = board.geometry();
    for base in bases {
        for value in (board.missing(base) - board.hidden_singles(base)).iter() {
            let places = board.places(base, value);
            let Some(last) = places.checked_ilog2() else { continue };
            // A cover must hold the first place and the last, which leaves few to test.
            let [first, last] =
                [places.trailing_zeros(), last].map(|slot| geometry.member(base, slot as usize));
            for cover in geometry.shared(first, last).without(base) {
                let outside = |one, other| board.places(one, value) & !geometry.overlap(one, other);
                if (outside(base, cover) == 0) & (outside(cover, base) != 0) {
                    visit(Locked { base, cover, value })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Locked {
    pub(crate) fn victims(self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        let in_base = move |cell| board.geometry().houses_of(cell).contains(self.base);
        board.spots(self.cover, self.value).filter(move |spot| !in_base(spot.cell))
    }
}

impl Pattern for Locked {
    fn technique(&self, board: &CandidateGrid) -> Technique {
        if board.geometry().boxes().contains(&self.base) { POINTING } else { CLAIMING }
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(self.victims(board));
    }

    fn premises(&self, board: &CandidateGrid) -> Premises {
        let candidates: Vec<Candidate> = board.spots(self.base, self.value).collect();
        Premises {
            houses: vec![board.geometry().name(self.base)],
            covers: vec![board.geometry().name(self.cover)],
            cells: candidates.iter().map(|spot| spot.cell).collect(),
            candidates,
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    concluding(reason(step)?, step)
}

/// The sentence as far as its conclusion.
pub(crate) fn reason(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (base, cover) = (premises.houses.first()?, premises.covers.first()?);
    let (value, cells) = (premises.candidates.first()?.value, either(&premises.cells));
    Some(format!(
        "In {base}, the {value} can only be in {cells}, and that is the {value} of {cover}"
    ))
}
