//! Entropic lines.

use super::answer::{Answer, Board};
use super::classes;
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::{Model, between};
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// Any three cells in a row on the line hold a low, a middle and a high digit.
    Entropic {
        cells: Vec<Cell>,
        /// Whether the last cell is joined to the first.
        closed: bool = default,
    }
}

impl Rule for Entropic {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require!(houses.size().is_multiple_of(3), "it needs a size that divides by 3");
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let third = |digit| (digit - 1) / (answer.size() / 3);
        answer
            .unless_each(classes::within(&self.cells, 3, self.closed), |a, b| third(a) != third(b))
    }

    fn sentence(&self, size: usize) -> String {
        let (low, middle) = (size / 3, 2 * size / 3);
        format!(
            "Entropic line (dotted): any three cells in a row hold a low digit (up to {low}), a \
             middle one (up to {middle}) and a high one."
        )
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("entropic line", &self.cells, "takes low, middle and high digits in turn")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let name = if self.closed { "Entropic line, closed" } else { "Entropic line" };
        Marking::new(name, &self.cells)
            .drawn([Line::new(&self.cells, Pen::Dotted).closed(self.closed).symbol()])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let third = board.size() as u32 / 3;
        let thirds = [0, 1, 2].map(|at| between(at * third + 1, (at + 1) * third));
        classes::lower(&self.cells, self.closed, &thirds, model);
    }
}
