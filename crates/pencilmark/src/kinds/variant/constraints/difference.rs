//! White Kropki dots.

use super::answer::{Answer, Board, Mark};
use super::rule::{Rule, fields, require_pair};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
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
            None | Some(1) => "Digits that are joined by a white dot are consecutive.".into(),
            _ => "Digits that are joined by a numbered white dot differ by that number.".into(),
        }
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
