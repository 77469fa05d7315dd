//! Region sum lines.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// The borders of boxes or regions cut the line into pieces, which all have one sum.
    RegionSum {
        cells: Vec<Cell>,
        /// Whether the last cell is joined to the first.
        closed: bool = default,
    }
}

impl Rule for RegionSum {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require!(houses.has_regions(), "it needs boxes or regions");
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let region = |at: usize| answer.board.houses.region_of(self.cells[at]);
        answer.unless(&self.cells, |digits| {
            let mut sums = vec![digits[0]];
            for (at, &digit) in digits.iter().enumerate().skip(1) {
                let before = if region(at) == region(at - 1) { sums.pop() } else { None };
                sums.push(before.unwrap_or(0) + digit);
            }
            if self.closed && sums.len() > 1 && region(0) == region(digits.len() - 1) {
                let last = sums.remove(sums.len() - 1);
                sums[0] += last;
            }
            sums.iter().all(|&sum| sum == sums[0])
        })
    }

    fn sentence(&self, _: usize) -> String {
        "Region sum line (dashed): the borders of the boxes or regions cut it into pieces, which all \
         have one sum.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("region sum line", &self.cells, "has the same sum in each box or region")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let name = if self.closed { "Region sum line, closed" } else { "Region sum line" };
        Marking::new(name, &self.cells)
            .drawn([Line::new(&self.cells, Pen::Dashed).closed(self.closed).symbol()])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let together =
            |a: &Cell, b: &Cell| board.houses.region_of(*a) == board.houses.region_of(*b);
        let mut cells = self.cells.clone();
        if self.closed {
            // A loop is opened at a border.
            let border = cells.iter().position(|cell| !together(cell, &cells[0]));
            cells.rotate_left(border.unwrap_or(0));
        }
        model.equal_sums(&cells.chunk_by(together).collect::<Vec<_>>());
    }
}
