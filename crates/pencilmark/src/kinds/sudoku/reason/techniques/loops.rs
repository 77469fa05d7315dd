//! Unique rectangles and loops.
//!
//! Take a loop of empty cells that can all hold `a` and `b`, and that meets each house in no cell
//! or in two, an odd and an even one. If it held only `a` and `b`, swapping them would give a
//! second solution. So some cell of it holds an *extra*, a candidate other than those two.

use std::ops::ControlFlow;

use super::deadly::{self, DeadlyPattern, Elimination};
use crate::ground::words::list;
use crate::shared::latin::reason::wording::values_in;
use crate::shared::latin::reason::{CandidateGrid, HouseSet, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Step, Technique};
use crate::{Cell, Values};

pub(crate) const UNIQUE_RECTANGLE_1: Technique =
    Technique::new("unique-rectangle-1", "Unique rectangle, type 1")
        .of(Family::Uniqueness, Basis::Cited);
pub(crate) const UNIQUE_RECTANGLE_2: Technique =
    Technique::new("unique-rectangle-2", "Unique rectangle, type 2")
        .of(Family::Uniqueness, Basis::Cited);
pub(crate) const UNIQUE_RECTANGLE_3: Technique =
    Technique::new("unique-rectangle-3", "Unique rectangle, type 3")
        .of(Family::Uniqueness, Basis::Cited);
pub(crate) const UNIQUE_RECTANGLE_4: Technique =
    Technique::new("unique-rectangle-4", "Unique rectangle, type 4")
        .of(Family::Uniqueness, Basis::Cited);
pub(crate) const UNIQUE_LOOP: Technique =
    Technique::new("unique-loop", "Unique loop").of(Family::Uniqueness, Basis::Cited);

/// By type, from one.
pub(crate) const RECTANGLES: [Technique; 4] =
    [UNIQUE_RECTANGLE_1, UNIQUE_RECTANGLE_2, UNIQUE_RECTANGLE_3, UNIQUE_RECTANGLE_4];

/// The most steps that the search for loops takes on one board. No 9x9 comes near it, but a large
/// board with few entries has far too many loops to list.
const MOST_WORK: u32 = 100_000;

pub(crate) fn find(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let mut walk =
        Walk { board, pair: Values::NONE, cells: Vec::new(), work: 0, found: Vec::new() };
    for (cell, pair) in board.open_cells().filter(|(_, values)| values.len() == 2) {
        walk.pair = pair;
        walk.enter(cell, [HouseSet::default(); 2], (0, Values::NONE));
    }
    walk.found.sort_by_key(|elimination| (elimination.extra_tenths(), elimination.case.number()));
    walk.found.iter().try_for_each(|elimination| visit(elimination))
}

struct Walk<'a> {
    board: &'a CandidateGrid,
    pair: Values,
    cells: Vec<Cell>,
    work: u32,
    found: Vec<Elimination>,
}

impl Walk<'_> {
    /// Adds `cell` to the loop. `met[0]` are the houses of the earlier cells that would hold the
    /// same value as it, and `met[1]` those of the others. `extras` is the number of cells that
    /// have extras, and the values of those extras.
    fn enter(&mut self, cell: Cell, met: [HouseSet; 2], extras: (usize, Values)) {
        let (board, geometry) = (self.board, self.board.geometry());
        let own = board.candidates(cell) - self.pair;
        let extras = (extras.0 + usize::from(!own.is_empty()), extras.1 | own);
        let houses = geometry.houses_of(cell);
        // Each loop is walked from the first of its cells that have no extra.
        let earlier_start = own.is_empty() && self.cells.first().is_some_and(|&first| cell < first);
        let hopeless = extras.0 > 2 && extras.1.len() > 1;
        if earlier_start || hopeless || !(houses & met[0]).is_empty() || self.work >= MOST_WORK {
            return;
        }
        self.work += 1;
        self.cells.push(cell);
        let met = [met[1], met[0] | houses];
        if met[0] == met[1] {
            self.close();
        }
        for house in houses.filter(|&house| !met[0].contains(house)) {
            let slots =
                self.pair.iter().fold(!0, |slots, value| slots & board.places(house, value));
            for next in board.cells_at(house, slots) {
                // A neighbour in two of its houses is entered once.
                if next != cell && geometry.shared(cell, next).next() == Some(house) {
                    self.enter(next, met, extras);
                }
            }
        }
        self.cells.pop();
    }

    fn close(&mut self) {
        let [first, second, _, .., last] = self.cells[..] else { return };
        // Each loop is found in both directions, and only one of them is kept.
        if second > last || !self.board.geometry().sees(first, last) {
            return;
        }
        let (board, pair) = (self.board, self.pair);
        let mut extras = board.candidates_in(&self.cells);
        extras.retain(|candidate| !pair.contains(candidate.value));
        let techniques = match self.cells.len() {
            4 => RECTANGLES,
            _ => [UNIQUE_LOOP; 4],
        };
        let deadly =
            DeadlyPattern { cells: self.cells.clone(), extras, pair: Some(pair), techniques };
        deadly.eliminations(board, &mut self.found);
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let pair = values_in(&premises.candidates, *premises.cells.first()?);
    let is_extra = |c: &Candidate| premises.cells.contains(&c.cell) && !pair.contains(c.value);
    let extras: Vec<Candidate> = premises.candidates.iter().copied().filter(is_extra).collect();
    let (cells, values) = (list(&premises.cells), list(pair.iter()));
    let danger =
        format!("If {cells} held only {values}, the two could be swapped for a second solution");
    deadly::say(step, &danger, &extras, pair)
}
