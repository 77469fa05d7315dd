//! White Kropki dots.

use super::answer::{Answer, Board, Mark};
use super::rule::{Rule, fields, require_pair};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The two digits differ by the value.
    Difference {
        cells: Vec<Cell>,
        /// 1 if it is left out.
        value: Option<u32> = default,
    }
}

impl Rule for Difference {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_pair(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer
            .unless(&self.cells, |digits| digits[0].abs_diff(digits[1]) == self.value.unwrap_or(1))
    }

    fn sentence(&self, _: usize) -> String {
        match self.value {
            None | Some(1) => "White dot: the two digits are consecutive.".into(),
            _ => "White dot with a number: the two digits differ by that number.".into(),
        }
    }

    fn words(&self, _: usize) -> Words {
        let rule = match self.value {
            None | Some(1) => "joins consecutive digits".to_owned(),
            Some(gap) => format!("joins digits that differ by {gap}"),
        };
        Words::of_mark("white dot", &self.cells, rule).among("dots")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let value = self.value.filter(|&value| value != 1);
        let number = value.map(|value| value.to_string()).unwrap_or_default();
        Marking::new(format!("White dot {number}").trim_end(), &self.cells).drawn([Symbol::badge(
            Spot::edge(&self.cells),
            number,
            Frame::White,
        )])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.pair([self.cells[0], self.cells[1]], self.value.unwrap_or(1), |a, b, gap| {
            a.max(b) - a.min(b) == gap
        });
    }

    fn mark(&self) -> Option<(Mark, [Cell; 2])> {
        Some((Mark::Dot, [self.cells[0], self.cells[1]]))
    }
}
