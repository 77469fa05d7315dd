//! What a constraint is told of its puzzle, and of an answer that it judges.

use crate::ground::grid::cells;
use crate::shared::latin::Houses;
use crate::{Cell, Grid};

/// What can stand on the edge between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Of either colour.
    Dot,
    /// An X or a V.
    Letter,
}

/// The puzzle round a constraint.
pub(crate) struct Board<'a> {
    pub(crate) houses: &'a Houses,
    pub(crate) marks: Vec<(Mark, [Cell; 2])>,
}

impl Board<'_> {
    /// The steps to the right and down, which give each two cells beside each other once.
    pub(super) const BESIDE: &'static [(i8, i8)] = &[(0, 1), (1, 0)];

    pub(super) fn size(&self) -> usize {
        self.houses.size()
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size()
    }

    /// Every two cells that lie one of `steps` apart.
    pub(super) fn pairs(&self, steps: &[(i8, i8)]) -> impl Iterator<Item = [Cell; 2]> {
        let from = |cell: Cell| cell.moved(steps).map(move |other| [cell, other]);
        cells(self.size(), self.size()).flat_map(from).filter(|&[_, other]| self.holds(other))
    }
}

/// A grid that is being judged, which may have blanks.
pub(crate) struct Answer<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) grid: &'a Grid,
}

impl Answer<'_> {
    pub(super) fn size(&self) -> u32 {
        self.board.size() as u32
    }

    /// `None` for a blank, and for a number that is too large, which is a fault of its own.
    pub(super) fn digit(&self, cell: Cell) -> Option<u32> {
        Some(self.grid[cell].into()).filter(|digit| (1..=self.size()).contains(digit))
    }

    /// All of `cells` if they are filled and `holds` is false of their digits, and otherwise none.
    pub(super) fn unless(&self, cells: &[Cell], holds: impl FnOnce(&[u32]) -> bool) -> Vec<Cell> {
        let digits: Option<Vec<u32>> = cells.iter().map(|&cell| self.digit(cell)).collect();
        if digits.is_none_or(|digits| holds(&digits)) { Vec::new() } else { cells.to_vec() }
    }

    /// The same for each of many pairs.
    pub(super) fn unless_each(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Cell> {
        let faults = |pair: [Cell; 2]| self.unless(&pair, |digits| holds(digits[0], digits[1]));
        pairs.into_iter().flat_map(faults).collect()
    }

    /// The cells that hold the same digit as another of them.
    pub(super) fn repeats(&self, cells: &[Cell]) -> Vec<Cell> {
        self.unless_each(every_two(cells), |a, b| a != b)
    }
}

/// Every two of `cells`.
pub(super) fn every_two(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len()).flat_map(move |at| cells[..at].iter().map(move |&before| [before, cells[at]]))
}

/// Each cell of a line with the next. On a closed line, the first follows the last.
pub(super) fn neighbours(cells: &[Cell], closed: bool) -> impl Iterator<Item = [Cell; 2]> {
    let next = cells.iter().skip(1).chain(cells.first().filter(|_| closed));
    cells.iter().zip(next).map(|(&cell, &next)| [cell, next])
}
