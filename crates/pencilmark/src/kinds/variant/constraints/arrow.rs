//! Arrows, from a circle or a pill.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells, require_set};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{End, Forks, Line, Marking, Pen, Symbol, distance, spelled};
use crate::{Cell, Malformed};

fields! {
    /// The digits along the arrow add up to the number in its circle.
    Arrow {
        /// One cell, or the two or three of a pill, which are read as a decimal number.
        circle: Vec<Cell>,
        /// The arrow, without the circle.
        cells: Vec<Cell>,
    }
}

impl Rule for Arrow {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        let count = self.circle.len();
        require!((1..=3).contains(&count), "its circle needs 1 to 3 cells, and has {count}");
        require!(count == 1 || houses.size() <= 9, "a pill needs a board whose digits end at 9");
        require_set(&self.circle, houses)?;
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&[&self.circle[..], &self.cells].concat(), |digits| {
            let (circle, arrow) = digits.split_at(self.circle.len());
            circle.iter().fold(0, |number, digit| 10 * number + digit) == arrow.iter().sum::<u32>()
        })
    }

    fn sentence(&self, _: usize) -> String {
        match self.circle.len() {
            1 => "Arrow: the digits along it add up to the digit in its circle.".into(),
            _ => "Arrow from a pill: the digits along it add up to the number that is read in the pill.".into(),
        }
    }

    fn words(&self, _: usize) -> Words {
        let (from, to) = (self.circle[0], self.cells[self.cells.len() - 1]);
        let circle = if self.circle.len() == 1 { "its circle" } else { "the number in its pill" };
        Words::new(format!("the arrow from {from} to {to}"), format!("adds up to {circle}"))
            .among("arrows")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let nearest =
            self.circle.iter().min_by_key(|&&cell| distance(cell, self.cells[0]).unwrap_or(3));
        let cells: Vec<Cell> = nearest.into_iter().chain(&self.cells).copied().collect();
        let line =
            Line::new(&cells, Pen::Thin).ends(End::Framed, End::Arrowhead).forks(Forks::FromStart);
        let leaves_circle = !self.cells.iter().any(|cell| self.circle.contains(cell));
        Marking::new(format!("Arrow from {}", spelled(&self.circle)), &self.cells)
            .drawn([line.symbol().filter(|_| leaves_circle), Symbol::ring(&self.circle)])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        let circle = self.circle.iter().rev().copied().zip([-1, -10, -100]);
        model.weighted_sum(self.cells.iter().map(|&cell| (cell, 1)).chain(circle), 0);
    }
}
