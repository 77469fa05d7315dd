//! Double arrows.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{End, Line, Marking, Pen, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The inner digits add up to the sum of the two ends.
    DoubleArrow {
        cells: Vec<Cell>,
    }
}

impl Rule for DoubleArrow {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 3, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            2 * (digits[0] + digits[digits.len() - 1]) == digits.iter().sum::<u32>()
        })
    }

    fn sentence(&self, _: usize) -> String {
        "Double arrow (double line with a circle at each end): its digits add up to the sum of those \
         at its ends.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("double arrow", &self.cells, "adds up to the sum of its ends")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let line = Line::new(&self.cells, Pen::Double).ends(End::Framed, End::Framed);
        let [first, last] = [0, self.cells.len() - 1].map(|at| Symbol::ring(&self.cells[at..=at]));
        Marking::new("Double arrow", &self.cells).drawn([line.symbol(), first, last])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        let last = self.cells.len() - 1;
        model.equal_sums(&[&self.cells[1..last], &[self.cells[0], self.cells[last]]]);
    }
}
