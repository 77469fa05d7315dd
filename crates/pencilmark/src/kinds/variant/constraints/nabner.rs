//! Nabner lines.

use super::answer::{Answer, Board, every_two};
use super::rule::{Rule, fields, require_set};
use super::words::Words;
use crate::kinds::variant::model::{Model, sets_of};
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// No two digits anywhere on the line are equal or consecutive.
    Nabner {
        cells: Vec<Cell>,
    }
}

impl Rule for Nabner {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_set(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(every_two(&self.cells), |a, b| a.abs_diff(b) >= 2)
    }

    fn sentence(&self, _: usize) -> String {
        "Nabner line (crosses): no two digits anywhere on it are equal or consecutive.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("nabner line", &self.cells, "has no equal or consecutive digits")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Nabner line", &self.cells)
            .drawn([Line::new(&self.cells, Pen::Crosses).symbol()])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let sets = sets_of(board.size(), self.cells.len());
        model.digit_sets(&self.cells, sets.filter(|set| set & set >> 1 == 0));
    }
}
