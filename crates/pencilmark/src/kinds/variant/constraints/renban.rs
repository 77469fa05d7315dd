//! Renban lines.

use super::answer::{Answer, Board, every_two};
use super::rule::{Rule, fields, require_set};
use super::words::Words;
use crate::kinds::variant::model::{Model, between};
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// The digits are a run of consecutive numbers, in any order.
    Renban {
        cells: Vec<Cell>,
    }
}

impl Rule for Renban {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_set(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let length = self.cells.len() as u32;
        answer.unless_each(every_two(&self.cells), |a, b| a != b && a.abs_diff(b) < length)
    }

    fn sentence(&self, _: usize) -> String {
        "Renban line (thick and dark grey): its digits are consecutive, in any order, and do not repeat.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("renban", &self.cells, "is a run of consecutive digits").plain()
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Renban line", &self.cells)
            .drawn([Line::new(&self.cells, Pen::Thick).symbol()])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let (size, length) = (board.size() as u32, self.cells.len() as u32);
        model.digit_sets(&self.cells, (length..=size).map(|top| between(top + 1 - length, top)));
    }
}
