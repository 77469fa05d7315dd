//! Patterns that at once leave a hidden single. A player needs no pencil marks for them, so they
//! place the value and strike nothing out.

use std::mem::discriminant;
use std::ops::ControlFlow;

use crate::Step;
use crate::shared::latin::reason::locked::{self, CLAIMING, POINTING};
use crate::shared::latin::reason::sets::{self, HIDDEN_PAIR};
use crate::shared::latin::reason::{
    CandidateGrid, Locked, Pattern, Plane, Set, Visitor, each_locked,
};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Technique, Values};

pub(crate) const DIRECT_POINTING: Technique =
    Technique::new("direct-pointing", "Direct pointing").of(Family::Intersections, Basis::Places);
pub(crate) const DIRECT_CLAIMING: Technique =
    Technique::new("direct-claiming", "Direct claiming").of(Family::Intersections, Basis::Places);
pub(crate) const DIRECT_HIDDEN_PAIR: Technique =
    Technique::new("direct-hidden-pair", "Direct hidden pair").of(Family::Subsets, Basis::Places);
pub(crate) const DIRECT_HIDDEN_TRIPLE: Technique =
    Technique::new("direct-hidden-triple", "Direct hidden triple")
        .of(Family::Subsets, Basis::Places);

/// Once `pattern` has done its work, `single` is the only place for its value in `house`.
struct Direct<P> {
    pattern: P,
    house: usize,
    single: Candidate,
}

/// Pointing (with `POINTS`) or claiming that leaves a hidden single in a house of the same sort as
/// its base: another box for a box, another row for a row.
pub(crate) fn locked<const POINTS: bool>(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let geometry = board.geometry();
    let (boxes, all) = (geometry.boxes(), geometry.houses());
    let sort = |house| discriminant(&geometry.name(house));
    each_locked(board, if POINTS { boxes } else { boxes.end..all.end }, |pattern: Locked| {
        let touched = pattern.victims(board).flat_map(|victim| geometry.houses_of(victim.cell));
        touched.filter(|&house| sort(house) == sort(pattern.base)).try_for_each(|house| {
            let spared = |spot: &Candidate| pattern.victims(board).all(|victim| victim != *spot);
            match only(board.spots(house, pattern.value).filter(spared)) {
                Some(single) => visit(&Direct { pattern, house, single }),
                None => ControlFlow::Continue(()),
            }
        })
    })
}

/// A hidden subset that leaves a single in its own house.
pub(crate) fn hidden<const N: u32>(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    for house in board.geometry().houses() {
        Plane::Hidden { house }.each_set(board, N, |pattern: Set| {
            (board.missing(house) - Values(pattern.keys)).iter().try_for_each(|value| {
                let places = board.places(house, value);
                match only(board.cells_at(house, places & !pattern.spots)) {
                    Some(cell) if places & pattern.spots != 0 => {
                        visit(&Direct { pattern, house, single: Candidate { cell, value } })
                    }
                    _ => ControlFlow::Continue(()),
                }
            })
        })?;
    }
    ControlFlow::Continue(())
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

impl<P: Pattern> Pattern for Direct<P> {
    fn technique(&self, board: &CandidateGrid) -> Technique {
        match self.pattern.technique(board) {
            POINTING => DIRECT_POINTING,
            CLAIMING => DIRECT_CLAIMING,
            HIDDEN_PAIR => DIRECT_HIDDEN_PAIR,
            _ => DIRECT_HIDDEN_TRIPLE,
        }
    }

    fn placement(&self) -> Option<Candidate> {
        Some(self.single)
    }

    /// The premises of the pattern, with the house of the single last among the `houses`.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let mut premises = self.pattern.premises(board);
        premises.houses.push(board.geometry().name(self.house));
        premises.houses.dedup();
        premises
    }
}

pub(crate) fn say_locked(step: &Step) -> Option<String> {
    say(step, &locked::reason(step)?)
}

pub(crate) fn say_hidden(step: &Step) -> Option<String> {
    say(step, &sets::hidden_reason(step)?)
}

fn say(step: &Step, reason: &str) -> Option<String> {
    let (house, Candidate { cell, value }) = (step.premises.houses.last()?, step.place.first()?);
    Some(format!("{reason}. That leaves {cell} as the only place for the {value} in {house}."))
}
