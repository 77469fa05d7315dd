//! Indexing cells, as in 159 Sudoku.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields, require_cells};
use crate::kinds::variant::model::{Model, only};
use crate::shared::latin::Houses;
use crate::{Cell, Malformed};

choice! {
    /// What an indexing digit is the number of.
    Axis {
        Column = "column",
        Row = "row",
    }
}

fields! {
    /// A digit names the column in which its row holds the cell's own column number, or the same with
    /// rows and columns exchanged.
    Indexer {
        cells: Vec<Cell>,
        axis: Axis,
    }
}

impl Rule for Indexer {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let faults = |&cell: &Cell| {
            let Some(digit) = answer.digit(cell) else { return Vec::new() };
            let (target, own) = match self.axis {
                Axis::Column => (Cell::new(cell.row(), digit as usize - 1), cell.column()),
                Axis::Row => (Cell::new(digit as usize - 1, cell.column()), cell.row()),
            };
            answer.unless(&[cell, target], |digits| digits[1] as usize == own + 1)
        };
        self.cells.iter().flat_map(faults).collect()
    }

    fn sentence(&self, _: usize) -> String {
        let (named, along) = match self.axis {
            Axis::Column => ("column", "row"),
            Axis::Row => ("row", "column"),
        };
        format!(
            "The digit in a {named} indexing cell names the {named} in which its {along} holds the \
             cell's own {named} number."
        )
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        for &cell in &self.cells {
            for at in 0..board.size() {
                let (other, own) = match self.axis {
                    Axis::Column => (Cell::new(cell.row(), at), cell.column()),
                    Axis::Row => (Cell::new(at, cell.column()), cell.row()),
                };
                // A line holds each digit once, so the rule also holds backwards.
                let (at, own) = (at as u32 + 1, own as u32 + 1);
                model.pair_by(
                    [cell, other],
                    |digit| if digit == at { only(own) } else { !only(own) },
                );
            }
        }
    }
}
