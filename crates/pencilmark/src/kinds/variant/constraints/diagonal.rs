//! One long diagonal as a house.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::{Cell, Malformed};

choice! {
    /// Which way a diagonal runs from the left edge.
    Direction {
        Down = "down",
        Up = "up",
    }
}

fields! {
    /// No digit repeats on one long diagonal.
    Diagonal {
        direction: Direction,
    }
}

impl Diagonal {
    pub(crate) fn cells(&self, size: usize) -> Vec<Cell> {
        let row = |column| match self.direction {
            Direction::Down => column,
            Direction::Up => size - 1 - column,
        };
        (0..size).map(|column| Cell::new(row(column), column)).collect()
    }
}

impl Rule for Diagonal {
    fn validate(&self, _: &Houses) -> Result<(), Malformed> {
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.repeats(&self.cells(answer.board.size()))
    }

    fn sentence(&self, _: usize) -> String {
        "Digits do not repeat on a marked diagonal.".into()
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        model.distinct(&self.cells(board.size()));
    }
}
