//! Skyscraper clues.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_sight};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// So many digits are greater than all before them.
    Skyscraper {
        /// The line, starting at the clue.
        cells: Vec<Cell>,
        count: u32,
    }
}

impl Rule for Skyscraper {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_sight(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            let is_seen = |&at: &usize| digits[..at].iter().all(|&nearer| nearer < digits[at]);
            (0..digits.len()).filter(is_seen).count() as u32 == self.count
        })
    }

    fn sentence(&self, _: usize) -> String {
        "Skyscraper (a number in a square, outside the grid): so many digits of its line are greater \
         than all before them.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_clue(
            "skyscraper clue",
            &self.cells,
            format!("sees just {} of the digits", self.count),
        )
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let clue =
            Symbol::badge(Spot::before_line(&self.cells, houses.size()), self.count, Frame::Square);
        Marking::new(format!("Skyscraper {}", self.count), &self.cells).drawn([clue])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let (is_house, size) = (model.is_house(&self.cells), board.size() as u32);
        let step = |(tallest, seen): (u32, u32), digit: u32| match digit > tallest {
            true => (seen < self.count).then_some((digit, seen + 1)),
            false => (digit < tallest || !is_house).then_some((tallest, seen)),
        };
        let accepts = |(tallest, seen)| seen == self.count && (tallest == size || !is_house);
        model.automaton(&self.cells, [(0, 0)], step, accepts);
    }
}
