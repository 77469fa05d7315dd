//! X-sum clues.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_sight};
use super::words::Words;
use crate::kinds::variant::model::{Model, only, sets_adding_to};
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The first X digits add up to the sum, where X is the first digit.
    XSum {
        /// The line, starting at the clue.
        cells: Vec<Cell>,
        sum: u32,
    }
}

impl Rule for XSum {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_sight(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            digits.iter().take(digits[0] as usize).sum::<u32>() == self.sum
        })
    }

    fn sentence(&self, _: usize) -> String {
        "X-sum (a number in a circle, outside the grid): the sum of the first X digits of its line, \
         where X is the first digit.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_clue(
            "X-sum",
            &self.cells,
            format!("makes {} of as many digits as the first says", self.sum),
        )
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let clue =
            Symbol::badge(Spot::before_line(&self.cells, houses.size()), self.sum, Frame::White);
        Marking::new(format!("X-sum {}", self.sum), &self.cells).drawn([clue])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let size = board.size();
        if !model.is_house(&self.cells) {
            // The state is how many cells are still to be added, and the sum so far.
            let step = |(left, sum): (Option<u32>, u32), digit| match left.unwrap_or(digit) {
                0 => Some((left, sum)),
                left => (sum + digit <= self.sum).then_some((Some(left - 1), sum + digit)),
            };
            return model.automaton(&self.cells, [(None, 0)], step, |(_, sum)| sum == self.sum);
        }
        // One row for each set of digits that the first X cells can hold.
        let rows = (1..=size).flat_map(|x| {
            let sets = sets_adding_to(size, x, self.sum.into()).iter();
            sets.filter(move |&set| set & only(x as u32) != 0).map(move |&set| (x, set))
        });
        model.table(&self.cells, model.all_digits(), rows, |&(x, set), at| match at {
            0 => only(x as u32),
            _ if at < x => set & !only(x as u32),
            _ => !set,
        });
    }
}
