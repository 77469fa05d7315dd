//! Killer cages, and extra regions.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_set};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Border, Marking, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// No digit repeats in the cells.
    Cage {
        cells: Vec<Cell>,
        /// What the digits add up to.
        sum: Option<u32> = default,
    }
}

impl Rule for Cage {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_set(&self.cells, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let adds_up = |digits: &[u32]| self.sum.is_none_or(|sum| sum == digits.iter().sum::<u32>());
        [answer.repeats(&self.cells), answer.unless(&self.cells, adds_up)].concat()
    }

    fn sentence(&self, _: usize) -> String {
        "Cage (dashed outline): its digits do not repeat, and add up to its number if it has one."
            .into()
    }

    fn words(&self, size: usize) -> Words {
        let words = match self.sum {
            Some(sum) => {
                Words::of_area(&format!("{sum} cage"), &self.cells, format!("adds up to {sum}"))
                    .plain()
            }
            None if self.cells.len() == size => {
                Words::of_area("extra region", &self.cells, "holds each digit once")
            }
            None => Words::of_area("cage", &self.cells, "repeats no digit"),
        };
        words.among("cages")
    }

    fn marking(&self, _: &Houses) -> Marking {
        let label = self.sum.map(|sum| sum.to_string()).unwrap_or_default();
        Marking::new(format!("Cage {label}").trim_end(), &self.cells).drawn([Symbol::cage(
            &self.cells,
            label,
            Border::Dashed,
        )])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        model.distinct(&self.cells);
        if let Some(sum) = self.sum {
            model.sum(&self.cells, sum.into());
        }
    }
}
