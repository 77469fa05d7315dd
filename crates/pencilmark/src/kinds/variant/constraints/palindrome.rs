//! Palindromes.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// The line reads the same both ways.
    Palindrome {
        cells: Vec<Cell>,
    }
}

impl Rule for Palindrome {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev());
        answer.unless_each(mirrored.map(|(&a, &b)| [a, b]), |a, b| a == b)
    }

    fn sentence(&self, _: usize) -> String {
        "Palindrome (double line): it reads the same both ways.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("palindrome", &self.cells, "reads the same both ways")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Palindrome", &self.cells)
            .drawn([Line::new(&self.cells, Pen::Double).symbol()])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        let length = self.cells.len();
        (0..length / 2).for_each(|at| model.equal([self.cells[at], self.cells[length - 1 - at]]));
    }
}
