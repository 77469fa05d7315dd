//! Thermometers.

use super::answer::{Answer, Board, every_two, neighbours};
use super::rule::{Rule, fields, require_cells};
use super::words::{Limit, Words, ordinal};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{End, Forks, Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// The digits rise from the first cell, which is the bulb.
    Thermo {
        cells: Vec<Cell>,
        /// Whether they may also stay equal.
        slow: bool = default,
    }
}

impl Rule for Thermo {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(every_two(&self.cells), |a, b| a < b || self.slow && a == b)
    }

    fn sentence(&self, _: usize) -> String {
        match self.slow {
            false => "Thermometer (wide and light grey): digits rise from its bulb.".into(),
            true => "Slow thermometer (hollow): digits rise or stay equal from its bulb.".into(),
        }
    }

    fn words(&self, _: usize) -> Words {
        let (noun, rule) = match self.slow {
            false => ("thermometer", "rises from its bulb"),
            true => ("slow thermometer", "never falls from its bulb"),
        };
        Words::of_line(noun, &self.cells, rule).among("thermometers")
    }

    fn limit(&self, limit: &Limit<'_>) -> Option<(String, u32)> {
        let (cell, last) = (limit.cell, self.cells.len() - 1);
        let at = self.cells.iter().position(|&other| other == cell).filter(|_| !self.slow)?;
        // The cell that pushes hardest, and of those the furthest.
        let pushed = |from: usize| limit.beyond(self.cells[from], from.abs_diff(at) as u32);
        let from = match limit.is_least {
            true => (0..at).rev().max_by_key(|&from| pushed(from))?,
            false => (at + 1..=last).rev().min_by_key(|&from| pushed(from))?,
        };
        let (source, place) = (self.cells[from], ordinal(from.abs_diff(at) + 1));
        let reason = match (limit.is_trivial(limit.of(source)), from) {
            (true, 0) => format!("{cell} is {place} on a thermometer"),
            (true, _) if from == last => format!("{cell} is {place} from the tip of a thermometer"),
            _ => {
                let (steps, side) = (from.abs_diff(at), if from < at { "after" } else { "before" });
                let steps = if steps == 1 { "just".to_owned() } else { format!("{steps} cells") };
                format!(
                    "On a thermometer, {cell} is {steps} {side} {source}{}",
                    limit.which_is(source)
                )
            }
        };
        Some((reason, pushed(from)))
    }

    fn marking(&self, _: &Houses) -> Marking {
        let (name, pen) =
            if self.slow { ("Slow thermometer", Pen::Hollow) } else { ("Thermometer", Pen::Wide) };
        let line = Line::new(&self.cells, pen).ends(End::Bulb, End::Plain).forks(Forks::FromStart);
        Marking::new(name, &self.cells).drawn([line.symbol()])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        if !self.slow {
            model.distinct(&self.cells);
        }
        for pair in neighbours(&self.cells, false) {
            model.rise(pair, u8::from(!self.slow));
        }
    }
}
