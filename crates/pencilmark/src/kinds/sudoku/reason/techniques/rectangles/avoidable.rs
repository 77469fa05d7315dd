//! Avoidable rectangles, of which a player has filled two or three corners. One of the empty ones
//! must differ from the value that would complete it.

use std::ops::ControlFlow;

use super::corners;
use crate::ground::words::list;
use crate::kinds::sudoku::reason::survey::Survey;
use crate::kinds::sudoku::reason::techniques::links::seeing_all;
use crate::shared::latin::reason::wording::{cells_of, concluding, either, values_of};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Step, Technique, Values};

pub(crate) const AVOIDABLE_RECTANGLE: Technique =
    Technique::new("avoidable-rectangle", "Avoidable rectangle")
        .of(Family::Uniqueness, Basis::Cells)
        .modern();

struct Avoidable {
    /// The entries and candidates that could be swapped, in order.
    deadly: [Candidate; 4],
    /// The other candidates of two empty corners, which are one value.
    extras: Vec<Candidate>,
    victims: Vec<Candidate>,
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    let board = survey.board;
    corners::each(survey, &mut |corners| {
        // Opposite corners have the same value, so one entry on each diagonal settles all four.
        let value = |at: usize| board.entry(corners[at % 2]).max(board.entry(corners[at % 2 + 2]));
        let deadly = [0, 1, 2, 3].map(|at| Candidate { cell: corners[at], value: value(at) });
        Avoidable::new(board, deadly).iter().try_for_each(|found| visit(found))
    })
}

impl Avoidable {
    fn new(board: &CandidateGrid, deadly: [Candidate; 4]) -> Option<Self> {
        let is_open = |corner: &Candidate| board.candidates(corner.cell).contains(corner.value);
        let is_entered = |corner: &Candidate| board.entry(corner.cell) == corner.value;
        deadly.iter().all(|it| it.value != 0 && (is_open(it) || is_entered(it))).then_some(())?;
        let open: Vec<Candidate> = deadly.into_iter().filter(is_open).collect();
        if open.len() == 1 {
            return Some(Self { deadly, extras: Vec::new(), victims: open });
        }
        let mut extras = board.candidates_in(&cells_of(&open));
        extras.retain(|candidate| !open.contains(candidate));
        let value = extras.first().filter(|_| values_of(&extras).len() == 1)?.value;
        let victims: Vec<Candidate> = seeing_all(board, &cells_of(&extras), value).collect();
        (!victims.is_empty()).then_some(Self { deadly, extras, victims })
    }
}

impl Pattern for Avoidable {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        AVOIDABLE_RECTANGLE
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(&self.victims);
    }

    fn extra_tenths(&self) -> u8 {
        u8::from(!self.extras.is_empty())
    }

    /// `cells` are the corners in order. `candidates` are the four that could be swapped, and then
    /// any extras.
    fn premises(&self, _: &CandidateGrid) -> Premises {
        let cells = self.deadly.map(|corner| corner.cell).to_vec();
        Premises {
            cells,
            candidates: [&self.deadly[..], &self.extras].concat(),
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let (deadly, extras) = step.premises.candidates.split_at_checked(4)?;
    let pair: Values = values_of(deadly);
    let danger = format!(
        "None of {} is given. If they held only {}, the two could be swapped for a second solution",
        list(&step.premises.cells),
        list(pair.iter())
    );
    match extras.first() {
        Some(extra) => concluding(
            format!("{danger}. That means {} is {}", either(cells_of(extras)), extra.value),
            step,
        ),
        None => concluding(danger, step),
    }
}
