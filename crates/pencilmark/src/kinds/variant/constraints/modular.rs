//! Modular lines, and odd-even lines.

use super::answer::{Answer, Board};
use super::classes;
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::{Digits, Model, only};
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// Any `modulus` cells in a row on the line have different remainders.
    Modular {
        cells: Vec<Cell>,
        /// 3 if it is left out.
        modulus: Option<u32> = default,
        /// Whether the last cell is joined to the first.
        closed: bool = default,
    }
}

impl Modular {
    pub(crate) fn modulus(&self) -> u32 {
        self.modulus.unwrap_or(3)
    }
}

impl Rule for Modular {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require!((1..=16).contains(&self.modulus()), "the modulus must be from 1 to 16");
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let modulus = self.modulus();
        let pairs = classes::within(&self.cells, modulus as usize, self.closed);
        answer.unless_each(pairs, |a, b| a % modulus != b % modulus)
    }

    fn sentence(&self, _: usize) -> String {
        let modulus = self.modulus();
        let tag = if modulus == 3 { String::new() } else { format!(", marked {modulus}") };
        match modulus {
            2 => {
                format!("Modular line (dashes and dots{tag}): its digits are odd and even in turn.")
            }
            _ => format!(
                "Modular line (dashes and dots{tag}): any {modulus} cells in a row leave different \
                 remainders when they are divided by {modulus}."
            ),
        }
    }

    fn words(&self, _: usize) -> Words {
        let rule = match self.modulus() {
            2 => "takes odd and even digits in turn".to_owned(),
            modulus => format!("takes each remainder by {modulus} in turn"),
        };
        Words::of_line("modular line", &self.cells, rule)
    }

    fn marking(&self, _: &Houses) -> Marking {
        let (cells, modulus) = (&self.cells, self.modulus());
        let line = Line::new(cells, Pen::DashDot).closed(self.closed);
        let tag = (modulus != 3).then(|| Line::tag(cells, modulus));
        let closed = if self.closed { ", closed" } else { "" };
        Marking::new(format!("Modular line {modulus}{closed}"), cells)
            .drawn([line.symbol()].into_iter().chain(tag))
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        let modulus = self.modulus();
        let class = |first| (first..=16).step_by(modulus as usize).map(only).sum();
        let classes: Vec<Digits> = (1..=modulus).map(class).collect();
        classes::lower(&self.cells, self.closed, &classes, model);
    }
}
