//! The places that a symmetry maps onto one another.

use std::collections::{BTreeMap, HashSet};

use crate::ground::error::{Malformed, require};
use crate::shared::amend::Place;
use crate::{Cell, Clue, Puzzle, Symmetry};

/// A symmetry of one board, with its rim of edge clues.
#[derive(Clone, Copy)]
pub(super) struct Orbits {
    symmetry: Symmetry,
    /// Whether a reflection is in the other of its two axes.
    is_turned: bool,
    rows: usize,
    columns: usize,
}

impl Orbits {
    /// Of the two axes of a reflection, it takes the one that more of the clues keep to.
    pub(super) fn new(puzzle: &Puzzle, symmetry: Symmetry) -> Result<Self, Malformed> {
        let board = puzzle.as_dyn().start();
        let (rows, columns) = (board.rows(), board.columns());
        require!(
            rows == columns || !matches!(symmetry, Symmetry::Rot90 | Symmetry::Diagonal),
            "the symmetry {symmetry} needs a square board, and this one is {rows}x{columns}"
        );
        let usual = Self { symmetry, is_turned: false, rows, columns };
        if !matches!(symmetry, Symmetry::Mirror | Symmetry::Diagonal) {
            return Ok(usual);
        }
        let clues = puzzle.as_dyn().clue_places();
        let held: HashSet<Cell> = clues.into_iter().map(|clue| clue.on_rim(rows)).collect();
        let kept = |it: Self| held.iter().filter(|&&cell| held.contains(&it.image(cell))).count();
        let turned = Self { is_turned: true, ..usual };
        Ok(if kept(turned) > kept(usual) { turned } else { usual })
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (far_row, far_column) = (self.rows + 1 - row, self.columns + 1 - column);
        match (self.symmetry, self.is_turned) {
            (Symmetry::Rot180, _) => Cell::new(far_row, far_column),
            (Symmetry::Mirror, true) => Cell::new(far_row, column),
            (Symmetry::Diagonal, true) => Cell::new(far_column, far_row),
            _ => self.symmetry.image(cell, self.columns + 2),
        }
    }

    /// The first of the cells that a clue's is mapped to.
    fn first(self, clue: Clue) -> Cell {
        let start = clue.on_rim(self.rows);
        let images = std::iter::successors(Some(start), |&cell| Some(self.image(cell)));
        images.take(4).min().unwrap_or(start)
    }

    /// `places`, with the numbers of each orbit together. Any other place stands alone.
    pub(super) fn group(self, places: impl IntoIterator<Item = Place>) -> Vec<Vec<Place>> {
        let (mut orbits, mut others) = (BTreeMap::<Cell, Vec<Place>>::new(), Vec::new());
        for place in places {
            match place {
                Place::Number(clue) => orbits.entry(self.first(clue)).or_default().push(place),
                _ => others.push(vec![place]),
            }
        }
        orbits.into_values().chain(others).collect()
    }
}

/// Sorts givens before pencil marks, edge clues and constraints. A setter parts with them first.
pub(super) fn givens_first(groups: &mut [Vec<Place>]) {
    groups.sort_by_key(|group| !matches!(group[0], Place::Number(Clue::Given(_))));
}
