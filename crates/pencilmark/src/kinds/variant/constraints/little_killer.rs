//! Little killer clues.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// The digits along a diagonal add up to the sum, and may repeat.
    LittleKiller {
        /// The diagonal, starting at the clue.
        cells: Vec<Cell>,
        sum: u32,
    }
}

impl Rule for LittleKiller {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| digits.iter().sum::<u32>() == self.sum)
    }

    fn sentence(&self, _: usize) -> String {
        "Little killer (a number with an arrow, outside the grid): the digits that it points along \
         add up to it, and may repeat where other rules allow."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_line("little killer", &self.cells, format!("adds up to {}", self.sum))
            .among("little killers")
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let spot = Spot::before_diagonal(&self.cells, houses.size());
        let pointer = spot.map(|from| Symbol::Pointer { from, to: self.cells[0] });
        Marking::new(format!("Little killer {}", self.sum), &self.cells)
            .drawn([Symbol::badge(spot, self.sum, Frame::None), pointer])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.sum(&self.cells, self.sum.into());
    }
}
