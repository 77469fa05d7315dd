//! The rules of Sudoku.

use crate::drivers::check::Rules;
use crate::ground::grid::cells;
use crate::shared::latin;
use crate::{Cell, Grid, House, Sudoku, Violation};

impl Sudoku {
    /// Every house with its cells in reading order: boxes or regions, rows, columns, diagonals.
    pub(crate) fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        let size = self.size();
        let name = if self.regions().is_some() { House::Region } else { House::Box };
        let mut houses: Vec<_> = (0..size).map(|number| (name(number as u8), Vec::new())).collect();
        for cell in cells(size, size) {
            houses[self.region_of(cell)].1.push(cell);
        }
        houses.extend(latin::rules::lines(size));
        if self.diagonal() {
            let falling = (0..size).map(|row| Cell::new(row, row));
            let rising = (0..size).map(|row| Cell::new(row, size - 1 - row));
            houses.push((House::Diagonal(0), falling.collect()));
            houses.push((House::Diagonal(1), rising.collect()));
        }
        houses
    }
}

impl Rules for Sudoku {
    fn start(&self) -> Grid {
        self.givens().clone()
    }

    fn blank(&self) -> u8 {
        0
    }

    fn violations(&self, answer: &Grid) -> Vec<Violation> {
        let mut found = latin::rules::violations(self.givens(), &self.houses(), answer);
        for (cell, digits) in self.candidates().into_iter().flat_map(Grid::iter) {
            let message = match answer[cell] {
                0 if digits.is_empty() => format!("{cell} has no candidate"),
                0 => continue,
                digit if digits.contains(digit) => continue,
                digit => format!("{digit} is not among the candidates of {cell}"),
            };
            found.push(Violation::new("candidate", vec![cell], message));
        }
        found
    }
}
