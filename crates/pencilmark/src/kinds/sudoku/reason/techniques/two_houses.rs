//! Skyscrapers, two-string kites, turbot fish and empty rectangles, which are one argument.
//!
//! A value has two places in one house, *far* and *near*. If it is not far it is near, which rules
//! it out of some places in a second house. So it is far, or in one of that house's other places.

use std::ops::ControlFlow;

use super::links::{conjugate_pairs, seeing_all};
use crate::Step;
use crate::shared::latin::reason::wording::{cells_of, concluding, either};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, House, Premises, Technique};

pub(crate) const SKYSCRAPER: Technique =
    Technique::new("skyscraper", "Skyscraper").of(Family::SingleDigit, Basis::Places);
pub(crate) const KITE: Technique =
    Technique::new("two-string-kite", "Two-string kite").of(Family::SingleDigit, Basis::Places);
pub(crate) const TURBOT_FISH: Technique =
    Technique::new("turbot-fish", "Turbot fish").of(Family::SingleDigit, Basis::Places);
pub(crate) const EMPTY_RECTANGLE: Technique =
    Technique::new("empty-rectangle", "Empty rectangle").of(Family::SingleDigit, Basis::Places);

struct TwoHouses {
    houses: [usize; 2],
    value: u8,
    near: Cell,
    /// The far cell, then the places in the second house that do not see the near one.
    ends: Vec<Cell>,
}

pub(crate) fn find(
    board: &CandidateGrid,
    victim: Candidate,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (geometry, value) = (board.geometry(), victim.value);
    let pairs = conjugate_pairs(board, value);
    // Lines come last among the houses and give the better known patterns, so the houses are tried
    // in reverse.
    let pairs: Vec<_> = pairs.filter(|&(_, far, _)| geometry.sees(far, victim.cell)).collect();
    for &(first, far, near) in pairs.iter().rev() {
        for second in geometry.houses().rev() {
            let places = board.cells_at(second, board.places(second, value));
            let count = places.clone().count();
            let fits = count == 2 || count > 2 && geometry.boxes().contains(&second);
            if !fits || places.clone().any(|cell| cell == far || cell == near) {
                continue;
            }
            let left = places.filter(|&cell| !geometry.sees(cell, near));
            if (1..count).contains(&left.clone().count())
                && left.clone().all(|cell| geometry.sees(cell, victim.cell))
            {
                let ends = [far].into_iter().chain(left).collect();
                visit(&TwoHouses { houses: [first, second], value, near, ends })?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for TwoHouses {
    fn technique(&self, board: &CandidateGrid) -> Technique {
        let mut spots = board.spots(self.houses[1], self.value);
        if spots.clone().count() > 2 {
            return EMPTY_RECTANGLE;
        }
        let joint = spots.find(|spot| !self.ends.contains(&spot.cell)).map(|spot| spot.cell);
        match self.houses.map(|house| board.geometry().name(house)) {
            [House::Row(_), House::Row(_)]
                if joint.map(Cell::column) == Some(self.near.column()) =>
            {
                SKYSCRAPER
            }
            [House::Column(_), House::Column(_)]
                if joint.map(Cell::row) == Some(self.near.row()) =>
            {
                SKYSCRAPER
            }
            [House::Row(_), House::Column(_)] | [House::Column(_), House::Row(_)] => KITE,
            _ => TURBOT_FISH,
        }
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(seeing_all(board, &self.ends, self.value));
    }

    /// `cells` are the ends. `candidates` are the far place, the near one, then those of the
    /// second house.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let first = [self.ends[0], self.near].map(|cell| Candidate { cell, value: self.value });
        Premises {
            houses: self.houses.map(|house| board.geometry().name(house)).to_vec(),
            cells: self.ends.clone(),
            candidates: first.into_iter().chain(board.spots(self.houses[1], self.value)).collect(),
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let ([first, second], [far, near, rest @ ..]) =
        (&premises.houses[..], &premises.candidates[..])
    else {
        return None;
    };
    let (value, far, near, ends) = (far.value, far.cell, near.cell, &premises.cells);
    let (left, seen): (Vec<Cell>, Vec<Cell>) =
        cells_of(rest).into_iter().partition(|cell| ends.contains(cell));
    concluding(
        format!(
            "In {first}, the {value} is in {far} or {near}. If it is in {near}, it is not in {}, which in \
         {second} leaves {}. Either way {} is {value}",
            either(seen),
            either(left),
            either(ends)
        ),
        step,
    )
}
