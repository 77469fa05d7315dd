//! Locked candidates: where a value's places in one house all lie in another, that other house
//! has its value among them, and nowhere else.

use std::ops::{ControlFlow, Range};

use super::techniques::{CLAIMING, POINTING};
use super::{Board, Pattern, Visitor};
use crate::{Candidate, Premises, Technique};

/// Every place for `value` in `base` is in `cover`, which has more.
#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    pub(crate) value: u8,
}

/// Pointing, which starts from a box, or else claiming.
pub(crate) fn locked_candidates<const POINTS: bool>(
    board: &Board,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (boxes, all) = (board.geometry().boxes(), board.geometry().houses());
    let bases = if POINTS { boxes } else { boxes.end..all.end };
    each_locked(board, bases, |locked| visit(&locked))
}

pub(crate) fn each_locked(
    board: &Board,
    bases: Range<usize>,
    mut visit: impl FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let geometry = board.geometry();
    for base in bases {
        for value in (board.missing(base) - board.lone(base)).iter() {
            let mut spots = board.spots(base, value).map(|spot| geometry.houses_of(spot.cell));
            let Some(first) = spots.next() else { continue };
            for cover in spots.fold(first.without(base), |a, b| a & b) {
                let count = |house| board.places(house, value).count_ones();
                if count(cover) > count(base) {
                    visit(Locked { base, cover, value })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Locked {
    pub(crate) fn victims(self, board: &Board) -> impl Iterator<Item = Candidate> {
        let in_base = move |cell| board.geometry().houses_of(cell).contains(self.base);
        board.spots(self.cover, self.value).filter(move |spot| !in_base(spot.cell))
    }
}

impl Pattern for Locked {
    fn technique(&self, board: &Board) -> Technique {
        if board.geometry().boxes().contains(&self.base) { POINTING } else { CLAIMING }
    }

    fn removals(&self, board: &Board, out: &mut Vec<Candidate>) {
        out.extend(self.victims(board));
    }

    fn premises(&self, board: &Board) -> Premises {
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
