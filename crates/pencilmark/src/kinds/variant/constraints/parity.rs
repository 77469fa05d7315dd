//! Odd and even cells.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::{Digits, Model};
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Symbol};
use crate::{Cell, Malformed};

const ODD: Digits = 0x5555;
const EVEN: Digits = !ODD;

fields! {
    /// Each digit is odd.
    Odd {
        cells: Vec<Cell>,
    }
}

impl Rule for Odd {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let faults = |&cell| answer.unless(&[cell], |digits| digits[0] % 2 == 1);
        self.cells.iter().flat_map(faults).collect()
    }

    fn sentence(&self, _: usize) -> String {
        "Odd (grey circle): the digit is odd.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the rule of grey circles", "makes their digits odd")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Odd", &self.cells)
            .drawn(self.cells.iter().map(|&cell| Some(Symbol::Disc(cell))))
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        self.cells.iter().for_each(|&cell| model.restrict(cell, ODD));
    }
}

fields! {
    /// Each digit is even.
    Even {
        cells: Vec<Cell>,
    }
}

impl Rule for Even {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let faults = |&cell| answer.unless(&[cell], |digits| digits[0] % 2 == 0);
        self.cells.iter().flat_map(faults).collect()
    }

    fn sentence(&self, _: usize) -> String {
        "Even (grey square): the digit is even.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the rule of grey squares", "makes their digits even")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Even", &self.cells)
            .drawn(self.cells.iter().map(|&cell| Some(Symbol::Block(cell))))
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        self.cells.iter().for_each(|&cell| model.restrict(cell, EVEN));
    }
}
