//! X and V.

use super::answer::{Answer, Board, Mark};
use super::rule::{Rule, fields, require_pair};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The two digits add up to the sum.
    Xv {
        cells: Vec<Cell>,
        /// 10 for an X, and 5 for a V.
        sum: u32,
    }
}

impl Rule for Xv {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_pair(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| digits[0] + digits[1] == self.sum)
    }

    fn sentence(&self, _: usize) -> String {
        match self.sum {
            5 | 10 => "X and V: the two digits add up to 10 at an X, and to 5 at a V.".into(),
            _ => "Sum: the two digits add up to its number.".into(),
        }
    }

    fn words(&self, _: usize) -> Words {
        let noun = match self.sum {
            10 => "X",
            5 => "V",
            _ => "sum",
        };
        Words::of_mark(noun, &self.cells, format!("adds up to {}", self.sum)).among("sums").plain()
    }

    fn marking(&self, _: &Houses) -> Marking {
        let letter = match self.sum {
            10 => "X",
            5 => "V",
            sum => return Marking::new(format!("Sum {sum}"), &self.cells),
        };
        Marking::new(letter, &self.cells).drawn([Symbol::badge(
            Spot::edge(&self.cells),
            letter,
            Frame::None,
        )])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.sum(&self.cells, self.sum.into());
    }

    fn mark(&self) -> Option<(Mark, [Cell; 2])> {
        Some((Mark::Letter, [self.cells[0], self.cells[1]]))
    }
}
