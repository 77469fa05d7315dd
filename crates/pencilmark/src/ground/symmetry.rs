//! The symmetries that a pattern of clues can have.

use crate::ground::grid::cells;
use crate::ground::words::words;
use crate::{Cell, Grid};

/// A symmetry of the pattern of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    None,
    /// The same after a half turn.
    Rot180,
    /// The same after a quarter turn.
    Rot90,
    /// The same in a mirror. Generated puzzles swap left and right.
    Mirror,
    /// The same across a diagonal. Generated puzzles use the one from the top left corner.
    Diagonal,
}

words!(Symmetry, "symmetry":
    None = "none", Rot180 = "rot180", Rot90 = "rot90", Mirror = "mirror", Diagonal = "diagonal",
);

impl Symmetry {
    /// The cell that it maps `cell` to, on a square board.
    pub(crate) fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size - 1);
        match self {
            Self::None => cell,
            Self::Rot180 => Cell::new(last - row, last - column),
            Self::Rot90 => Cell::new(column, last - row),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// The cells of a square board, grouped into orbits: the cells that it maps onto one another.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<Cell>> {
        let orbit = |first: Cell| -> Vec<Cell> {
            let next = |&cell: &Cell| Some(self.image(cell, size)).filter(|&image| image != first);
            std::iter::successors(Some(first), next).collect()
        };
        let starts_at_least = |orbit: &Vec<Cell>| orbit.iter().min() == orbit.first();
        cells(size, size).map(orbit).filter(starts_at_least).collect()
    }

    /// Whether a square pattern has this symmetry. For a reflection, either axis will do.
    pub(crate) fn holds_for(self, pattern: &Grid<bool>) -> bool {
        let size = pattern.columns();
        let turned = Grid::from_fn(size, size, |cell| pattern[Self::Rot90.image(cell, size)]);
        let keeps =
            |grid: &Grid<bool>| grid.iter().all(|(cell, on)| grid[self.image(cell, size)] == on);
        keeps(pattern) || keeps(&turned)
    }
}
