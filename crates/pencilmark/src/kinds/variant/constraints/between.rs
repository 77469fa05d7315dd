//! Between lines.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::{Model, between};
use crate::shared::latin::Houses;
use crate::shared::marking::{End, Line, Marking, Pen, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// Each inner digit is strictly between the two end digits.
    Between {
        cells: Vec<Cell>,
    }
}

impl Rule for Between {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 3, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let faults = |&inner| {
            answer.unless(&[first, inner, last], |digits| {
                let (a, b, c) = (digits[0], digits[1], digits[2]);
                a < b && b < c || a > b && b > c
            })
        };
        self.cells[1..self.cells.len() - 1].iter().flat_map(faults).collect()
    }

    fn sentence(&self, _: usize) -> String {
        "Between line (thin, with a circle at each end): its digits lie strictly between those at \
         its ends."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("between line", &self.cells, "keeps its digits between those at its ends")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let line = Line::new(&self.cells, Pen::Thin).ends(End::Framed, End::Framed);
        let [first, last] = [0, self.cells.len() - 1].map(|at| Symbol::ring(&self.cells[at..=at]));
        Marking::new("Between line", &self.cells).drawn([line.symbol(), first, last])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model
            .by_ends(&self.cells, |low, high| (low + 1 < high).then(|| between(low + 1, high - 1)));
    }
}
