//! Thermometers.

use super::answer::{Answer, Board, every_two, neighbours};
use super::rule::{Rule, fields, require_cells};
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
