//! Singles and guesses: the quickest way through most puzzles, and through many solutions.

use super::board::{Board, Open};
use crate::budget::{Meter, Stopped};
use crate::search::Search;
use crate::{Grid, Sudoku};

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Backtrack {
    board: Board,
    /// Whether `board` is yet to be examined.
    fresh: bool,
    /// The other side of each guess that stands: where its cells start in `saved_cells`.
    forks: Vec<usize>,
    saved_cells: Vec<Open>,
    saved_houses: Vec<u32>,
}

impl Backtrack {
    pub(super) fn new(sudoku: &Sudoku) -> Self {
        let (forks, saved_cells, saved_houses) = Default::default();
        Self { board: Board::new(sudoku), fresh: true, forks, saved_cells, saved_houses }
    }

    /// The open cell with the fewest candidates for the trouble that its houses have given.
    fn best_cell(&self) -> usize {
        let board = &self.board;
        let (mut best, mut best_weight, mut best_count) = (0, 0, 1);
        for (index, cell) in board.open.iter().enumerate() {
            let mut weight = 1;
            cell.each_house(board.size, |house| weight += u64::from(board.failures[house]));
            let count = u64::from(cell.digits.count_ones());
            let count = count * count;
            if weight * best_count > best_weight * count {
                (best, best_weight, best_count) = (index, weight, count);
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
