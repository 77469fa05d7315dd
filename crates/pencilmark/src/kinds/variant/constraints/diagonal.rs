//! One long diagonal as a house.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Symbol};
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
    fn name(&self) -> &'static str {
        match self.direction {
            Direction::Down => "Diagonal from the top left",
            Direction::Up => "Diagonal from the bottom left",
        }
    }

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
        format!("{} (shaded): its digits do not repeat.", self.name())
    }

    fn words(&self, _: usize) -> Words {
        Words::new(format!("the {}", self.name().to_lowercase()), "holds each digit once")
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let shades = self.cells(houses.size()).into_iter().map(Symbol::Shade);
        Marking::new(self.name(), &[]).drawn(shades.map(Some))
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        model.distinct(&self.cells(board.size()));
    }
}
