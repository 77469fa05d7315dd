//! Indexing cells, as in 159 Sudoku.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::{Model, only};
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Symbol};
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
        match self.axis {
            Axis::Column => {
                "Column indexer (shaded, with a C): a digit V in column C says that its \
                             row has the digit C in column V."
            }
            Axis::Row => {
                "Row indexer (shaded, with an R): a digit V in row R says that its column \
                          has the digit R in row V."
            }
        }
        .into()
    }

    fn words(&self, _: usize) -> Words {
        let (noun, rule) = match self.axis {
            Axis::Column => {
                ("column indexer", "says where in a row its own column's number stands")
            }
            Axis::Row => ("row indexer", "says where in a column its own row's number stands"),
        };
        Words::of_area(noun, &self.cells, rule)
    }

    fn marking(&self, _: &Houses) -> Marking {
        let (name, initial) = match self.axis {
            Axis::Column => ("Column indexer", 'C'),
            Axis::Row => ("Row indexer", 'R'),
        };
        let symbols = self
            .cells
            .iter()
            .flat_map(|&cell| [Symbol::Shade(cell), Symbol::Initial(cell, initial)]);
        Marking::new(name, &self.cells).drawn(symbols.map(Some))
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
