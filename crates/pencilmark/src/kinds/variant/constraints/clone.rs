//! Cloned areas.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Symbol, spelled};
use crate::{Cell, Malformed};

fields! {
    /// The two lists hold the same digits, place by place.
    Clones {
        cells: Vec<Cell>,
        copy: Vec<Cell>,
    }
}

impl Clones {
    fn twins(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.iter().zip(&self.copy).map(|(&cell, &copy)| [cell, copy])
    }
}

impl Rule for Clones {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        let (cells, copy) = (self.cells.len(), self.copy.len());
        require!(cells == copy, "it has {cells} cells, but its copy has {copy}");
        require_cells(&self.cells, 1, houses)?;
        require_cells(&self.copy, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(self.twins(), |a, b| a == b)
    }

    fn sentence(&self, _: usize) -> String {
        "Clone (shaded cells with small letters): cells with the same letter, or at the same place \
         in a clone's two lists, hold the same digit."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new(
            format!("the clone of {} at {}", self.cells[0], self.copy[0]),
            "copies its digits place by place",
        )
    }

    fn marking(&self, _: &Houses) -> Marking {
        let symbols = self
            .twins()
            .flat_map(|[a, b]| [Symbol::Shade(a), Symbol::Shade(b), Symbol::Twins([a, b])]);
        Marking::new(format!("Clone of {}", spelled(&self.cells)), &self.copy)
            .drawn(symbols.map(Some))
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        self.twins().for_each(|twins| model.equal(twins));
    }
}
