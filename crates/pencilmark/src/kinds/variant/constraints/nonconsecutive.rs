//! The non-consecutive rule.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::Marking;
use crate::{Cell, Malformed};

fields! {
    /// No cells beside each other differ by 1.
    Nonconsecutive {}
}

impl Rule for Nonconsecutive {
    fn validate(&self, _: &Houses) -> Result<(), Malformed> {
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(answer.board.pairs(Board::BESIDE), |a, b| a.abs_diff(b) != 1)
    }

    fn sentence(&self, _: usize) -> String {
        "Non-consecutive: digits beside each other do not differ by 1.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the non-consecutive rule", "keeps neighbours from differing by 1")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Non-consecutive", &[])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        for pair in board.pairs(Board::BESIDE) {
            model.pair(pair, 0_u32, |a, b, _| a + 1 != b && b + 1 != a);
        }
    }
}
