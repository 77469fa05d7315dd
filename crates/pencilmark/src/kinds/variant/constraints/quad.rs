//! Quadruples.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_set};
use super::words::Words;
use crate::ground::error::require;
use crate::ground::words::list;
use crate::kinds::variant::model::{Digits, Model, only};
use crate::shared::latin::Houses;
use crate::shared::marking::{Frame, Marking, Spot, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// Each of the digits is in the cells, as often as it is listed.
    Quad {
        /// A 2x2 block.
        cells: Vec<Cell>,
        digits: Vec<u32>,
    }
}

impl Rule for Quad {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        let (cells, digits, size) = (self.cells.len(), self.digits.len(), houses.size());
        require!(cells <= 4, "it has {cells} cells, but a 2x2 block has only 4");
        require!((1..=16).contains(&digits), "it needs 1 to 16 digits, and has {digits}");
        for digit in &self.digits {
            require!((1..=size as u32).contains(digit), "{digit} is not a digit from 1 to {size}");
        }
        require_set(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let times = |list: &[u32], digit| list.iter().filter(|&other| other == digit).count();
        answer.unless(&self.cells, |found| {
            self.digits.iter().all(|digit| times(found, digit) >= times(&self.digits, digit))
        })
    }

    fn sentence(&self, _: usize) -> String {
        "Quad (circle on a corner): each of its digits is in the cells round it, as often as it is \
         listed."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        let digits = list(self.digits.iter().take(4));
        Words::of_area("quad", &self.cells, format!("holds {digits}")).among("quads")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let digits = self.digits.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        Marking::new(format!("Quad {digits}"), &self.cells).drawn([Symbol::badge(
            Spot::corner(&self.cells),
            digits,
            Frame::White,
        )])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        // One row for each way to give the digits a cell each.
        let mut rows = vec![[Digits::MAX; 4]];
        for &digit in &self.digits {
            let places = |row: [Digits; 4]| {
                let free = (0..self.cells.len()).filter(move |&at| row[at] == Digits::MAX);
                free.map(move |at| {
                    std::array::from_fn(|it| if it == at { only(digit) } else { row[it] })
                })
            };
            rows = rows.into_iter().flat_map(places).collect();
        }
        let present = self.digits.iter().fold(0, |set, &digit| set | only(digit));
        model.table(&self.cells, present, rows, |row, at| row[at]);
    }
}
