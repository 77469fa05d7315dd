//! The signs of Futoshiki.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_pair};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The first of the two digits is greater than the second.
    Greater {
        cells: Vec<Cell>,
    }
}

impl Rule for Greater {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_pair(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| digits[0] > digits[1])
    }

    fn sentence(&self, _: usize) -> String {
        "Sign (>): it points at the smaller of the two digits.".into()
    }

    fn marking(&self, _: &Houses) -> Marking {
        let (greater, smaller) = (self.cells[0], self.cells[1]);
        Marking::new(format!("Sign: {greater} > {smaller}"), &[])
            .drawn([Spot::edge(&self.cells).map(|_| Symbol::Sign([greater, smaller]))])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.rise([self.cells[1], self.cells[0]], 1);
    }
}
