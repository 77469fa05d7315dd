//! The signs of Futoshiki.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_pair};
use super::words::{Limit, Words};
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

    fn words(&self, _: usize) -> Words {
        Words::of_mark("sign", &self.cells, format!("makes {} the greater", self.cells[0]))
            .among("signs")
    }

    fn limit(&self, limit: &Limit<'_>) -> Option<(String, u32)> {
        let (than, other) =
            if limit.is_least { ("greater", self.cells[1]) } else { ("less", self.cells[0]) };
        let reason = format!("{} is {than} than {other}{}", limit.cell, limit.which_is(other));
        Some((reason, limit.beyond(other, 1)))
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
