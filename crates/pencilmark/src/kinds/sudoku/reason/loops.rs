//! Unique rectangles and loops.
//!
//! Take a loop of empty cells that can all hold `a` and `b`, and that meets each house in no cell
//! or in two, an odd and an even one. If it held only `a` and `b`, swapping them would give a
//! second solution. So some cell of it holds an *extra*, a candidate other than those two.

use std::ops::ControlFlow;

use super::deadly::{DeadlyPattern, Elimination};
use crate::shared::latin::reason::{CandidateGrid, HouseSet, Pattern, Visitor};
use crate::{Cell, Values};

/// The steps of the walk that one board may take. No 9x9 comes near it, and a large board with
/// few entries has far too many loops to list.
const MOST_WORK: u32 = 100_000;

pub(super) fn unique_loops(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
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
    /// Adds `cell` to the loop. `met` are the houses of the cells of its parity, and of the others.
    /// `extras` are how many cells have any, and which they are.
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
        // A loop is met in both directions.
        if second > last || !self.board.geometry().sees(first, last) {
            return;
        }
        let (board, pair) = (self.board, self.pair);
        let mut extras = board.candidates_in(&self.cells);
        extras.retain(|candidate| !pair.contains(candidate.value));
        let deadly = DeadlyPattern { cells: self.cells.clone(), extras, pair: Some(pair) };
        deadly.eliminations(board, &mut self.found);
    }
}
