//! Singles and guesses: the quickest way through most puzzles, and through many solutions.

use super::open_cells::{Open, OpenCells};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::Search;
use crate::{Grid, Sudoku};

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Backtrack {
    board: OpenCells,
    /// Whether `board` is yet to be examined.
    fresh: bool,
    /// For each guess whose other side is still to try, where its cells start in `saved_cells`.
    forks: Vec<usize>,
    saved_cells: Vec<Open>,
    saved_houses: Vec<u32>,
}

impl Backtrack {
    pub(super) fn new(sudoku: &Sudoku) -> Self {
        let (forks, saved_cells, saved_houses) = Default::default();
        Self { board: OpenCells::new(sudoku), fresh: true, forks, saved_cells, saved_houses }
    }

    /// How many nodes it may use before the learner takes over: enough to fill every cell once, and
    /// then for about as long as the learner takes to start.
    pub(super) fn allowance(&self) -> u64 {
        (self.board.open.len() + 50_000 / self.board.digits.len()) as u64
    }

    /// Of the open cells with the fewest candidates, the one whose houses have failed most and are
    /// emptiest.
    fn best_cell(&self) -> usize {
        let board = &self.board;
        let weight_of =
            |it: usize| 2 * board.failures[it] + u64::from(board.placed[it].count_zeros());
        let (mut best, mut fewest, mut heaviest) = (0, usize::MAX, 0);
        for (index, cell) in board.open.iter().enumerate() {
            if cell.count() <= fewest {
                let mut weight = 0;
                cell.each_house(board.size, |house| weight += weight_of(house));
                if cell.count() < fewest || weight > heaviest {
                    (best, fewest, heaviest) = (index, cell.count(), weight);
                }
            }
        }
        best
    }

    fn guess(&mut self) {
        let (cell, start) = (self.best_cell(), self.saved_cells.len());
        let digits = self.board.open[cell].digits;
        let digit = 1 << digits.trailing_zeros();
        self.forks.push(start);
        self.saved_houses.extend_from_slice(&self.board.placed[..self.board.houses]);
        self.saved_cells.extend_from_slice(&self.board.open);
        // The cell goes first, so that one sweep takes its digit from all the others.
        self.saved_cells[start + cell].digits = digits & !digit;
        self.saved_cells.swap(start, start + cell);
        self.board.open[cell].digits = digit;
        self.board.open.swap(0, cell);
    }

    /// Goes to the other side of the last guess, if there is one.
    fn back_up(&mut self) -> bool {
        let Some(start) = self.forks.pop() else { return false };
        let (board, houses) = (&mut self.board, self.saved_houses.len());
        board.open.clear();
        board.open.extend_from_slice(&self.saved_cells[start..]);
        board.placed[..board.houses].copy_from_slice(&self.saved_houses[houses - board.houses..]);
        self.saved_cells.truncate(start);
        self.saved_houses.truncate(houses - board.houses);
        true
    }
}

impl Search for Backtrack {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        while std::mem::take(&mut self.fresh) || self.back_up() {
            meter.node()?;
            if self.board.settle().is_err() {
                continue;
            }
            if self.board.open.is_empty() {
                return Ok(Some(Grid::from_values(self.board.size, &self.board.digits[..])));
            }
            meter.guess();
            self.guess();
            self.fresh = true;
        }
        Ok(None)
    }
}
