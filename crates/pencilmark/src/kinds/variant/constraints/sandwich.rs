//! Sandwich clues.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_sight};
use super::words::Words;
use crate::kinds::variant::model::{Model, only, sets_adding_to};
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The digits between the 1 and the largest digit add up to the sum.
    Sandwich {
        /// The line, starting at the clue.
        cells: Vec<Cell>,
        sum: u32,
    }
}

impl Rule for Sandwich {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_sight(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            let parts: Vec<_> =
                digits.split(|&digit| digit == 1 || digit == answer.size()).collect();
            parts.len() == 3 && parts[1].iter().sum::<u32>() == self.sum
        })
    }

    fn sentence(&self, size: usize) -> String {
        format!(
            "Sandwich (a bare number outside the grid): the sum of the digits between the 1 and the \
             {size} of its line."
        )
    }

    fn words(&self, size: usize) -> Words {
        Words::of_clue(
            "sandwich",
            &self.cells,
            format!("has a sum of {} between the 1 and the {size}", self.sum),
        )
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let clue =
            Symbol::badge(Spot::before_line(&self.cells, houses.size()), self.sum, Frame::None);
        Marking::new(format!("Sandwich {}", self.sum), &self.cells).drawn([clue])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let (size, largest) = (board.size(), board.size() as u32);
        let crusts = only(1) | only(largest);
        if !model.is_house(&self.cells) {
            let step = |(passed, sum): (u8, u32), digit| match passed {
                _ if only(digit) & crusts != 0 => (passed < 2).then_some((passed + 1, sum)),
                1 => (sum + digit <= self.sum.min(largest * largest)).then_some((1, sum + digit)),
                _ => Some((passed, sum)),
            };
            return model.automaton(&self.cells, [(0, 0)], step, |state| state == (2, self.sum));
        }
        // One row for each filling and each place of the first crust.
        let rows = (0..size - 1).flat_map(|length| {
            let fillings = sets_adding_to(size, length, self.sum.into()).iter();
            let fillings = fillings.filter(|&filling| filling & crusts == 0);
            fillings.flat_map(move |&filling| {
                (0..size - 1 - length).map(move |first| (filling, first, first + length + 1))
            })
        });
        model.table(
            &self.cells,
            model.all_digits(),
            rows,
            |&(filling, first, last), at| match at {
                _ if at == first || at == last => crusts,
                _ if first < at && at < last => filling,
                _ => !(filling | crusts),
            },
        );
    }
}
