//! Black Kropki dots.

use super::answer::{Answer, Board, Mark};
use super::rule::{Rule, fields, require_pair};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// One of the two digits is the value times the other.
    Ratio {
        cells: Vec<Cell>,
        /// 2 if it is left out.
        value: Option<u32> = default,
    }
}

impl Rule for Ratio {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_pair(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
            high % low == 0 && high / low == self.value.unwrap_or(2)
        })
    }

    fn sentence(&self, _: usize) -> String {
        match self.value {
            None | Some(2) => "Black dot: one of the two digits is twice the other.".into(),
            _ => "Black dot with a number: one digit is that many times the other.".into(),
        }
    }

    fn words(&self, _: usize) -> Words {
        let rule = match self.value {
            None | Some(2) => "joins a digit and its double".to_owned(),
            Some(ratio) => format!("joins a digit and {ratio} times that"),
        };
        Words::of_mark("black dot", &self.cells, rule).among("dots")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let value = self.value.filter(|&value| value != 2);
        let number = value.map(|value| value.to_string()).unwrap_or_default();
        Marking::new(format!("Black dot {number}").trim_end(), &self.cells).drawn([Symbol::badge(
            Spot::edge(&self.cells),
            number,
            Frame::Black,
        )])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.pair([self.cells[0], self.cells[1]], self.value.unwrap_or(2), |a, b, ratio| {
            a.min(b).saturating_mul(ratio) == a.max(b)
        });
    }

    fn mark(&self) -> Option<(Mark, [Cell; 2])> {
        Some((Mark::Dot, [self.cells[0], self.cells[1]]))
    }
}
