//! The one model of a Latin puzzle, from which rules, search, reasoning and generating all start.

use super::Houses;
use crate::ground::error::{Malformed, require};
use crate::shared::edit::with_given;
use crate::{Cell, Clue, Entry, Grid, Layout, Values};

/// A square of cells and its houses, each of which must hold every value once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Latin {
    /// 0 for an empty cell.
    givens: Grid,
    houses: Houses,
    /// The values that each cell is held to, if the puzzle comes with pencil marks.
    candidates: Option<Grid<Values>>,
}

impl Latin {
    /// Refuses givens that are not a square of numbers up to its size.
    pub(crate) fn require_square(givens: &Grid) -> Result<(), Malformed> {
        let (rows, size) = (givens.rows(), givens.columns());
        require!(rows == size, "the grid must be square, but is {rows}x{size}");
        match givens.values().iter().position(|&value| usize::from(value) > size) {
            Some(index) => {
                let cell = Cell::from_index(index, size);
                Err(Malformed(too_large(cell, givens[cell], size)))
            }
            None => Ok(()),
        }
    }

    /// From givens that are known to fit the houses.
    #[inline]
    pub(crate) fn new(givens: Grid, houses: Houses) -> Self {
        Self { givens, houses, candidates: None }
    }

    /// The same rules with other givens, which are known to fit.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { givens, houses: self.houses.clone(), candidates: self.candidates.clone() }
    }

    /// The same with `number` given in the cell of `clue`, or with 0, nothing.
    pub(crate) fn with_clue(&self, clue: Clue, number: u8) -> Result<Self, Malformed> {
        let givens = with_given(&self.givens, clue, number)?;
        Self::require_square(&givens)?;
        Ok(self.with_givens(givens))
    }

    /// The same givens in other houses of the same size.
    pub(crate) fn with_houses(self, houses: Houses) -> Self {
        Self { houses, ..self }
    }

    pub(crate) fn with_diagonals(self, diagonals: bool) -> Self {
        Self { houses: self.houses.with_diagonals(diagonals), ..self }
    }

    /// The same with each cell held to its pencil marks.
    pub(crate) fn with_candidates(self, candidates: Grid<Values>) -> Result<Self, Malformed> {
        let size = self.size();
        require!(candidates.has_size_of(&self.givens), "the candidates must be {size}x{size}");
        for (cell, digits) in candidates.iter() {
            let strays = digits - Values::up_to(size);
            require!(strays.is_empty(), "the candidates of {cell} must be from 1 to {size}");
        }
        Ok(Self { candidates: Some(candidates), ..self })
    }

    /// Gives a value that is known to fit, or with 0, takes a given away.
    pub(crate) fn set_given(&mut self, cell: Cell, value: u8) {
        self.givens.set(cell, value);
    }

    /// Replaces a cell's pencil marks, if the puzzle comes with any. They go once none rules
    /// anything out.
    pub(super) fn set_candidates(&mut self, cell: Cell, digits: Values) {
        let all = Values::up_to(self.size());
        self.candidates.take_if(|marks| {
            marks.set(cell, digits);
            marks.values().iter().all(|&digits| digits == all)
        });
    }

    /// The number of rows, columns and values.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.givens.columns()
    }

    #[inline]
    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    #[inline]
    pub(crate) fn houses(&self) -> &Houses {
        &self.houses
    }

    #[inline]
    pub(crate) fn candidates(&self) -> Option<&Grid<Values>> {
        self.candidates.as_ref()
    }

    /// The rows and columns of a box if this is a *plain* Sudoku: givens, rows, columns and boxes,
    /// and no other rule. Only then do the 9x9 kernel, the canonical form and the techniques that
    /// assume one solution apply.
    #[inline]
    pub(crate) fn plain(&self) -> Option<(usize, usize)> {
        self.houses.plain_boxes().filter(|_| self.candidates.is_none())
    }

    pub(crate) fn entry(&self) -> Entry {
        Entry::Digits(self.size() as u8)
    }

    /// Its picture, under a title and a statement of its rules.
    pub(crate) fn layout(&self, title: &'static str, rules: String) -> Layout {
        Layout {
            regions: self.houses.region_of(Cell::new(0, 0)).map(|_| self.houses.region_numbers()),
            diagonal: self.houses.has_diagonals(),
            candidates: self.candidates.clone(),
            ..Layout::new(title, rules, self.givens.map(u16::from), self.entry())
        }
    }
}

pub(super) fn too_large(cell: Cell, value: u8, size: usize) -> String {
    format!("{cell} holds {value}, but the numbers of a {size}x{size} grid end at {size}")
}
