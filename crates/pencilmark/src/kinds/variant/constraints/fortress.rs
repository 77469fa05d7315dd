//! Fortress cells, which are greater or smaller than the cells round them.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Marking, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// Each listed cell is greater than each unlisted cell beside it.
    Maximum {
        cells: Vec<Cell>,
    }
}

impl Rule for Maximum {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(walls(&self.cells, &answer.board), |inside, outside| inside > outside)
    }

    fn sentence(&self, _: usize) -> String {
        "Maximum (shaded, with arrowheads that point out): its digit is greater than each digit \
         beside it that is not part of the same maximum."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_area("maximum", &self.cells, "is greater than the cells beside it")
    }

    fn marking(&self, houses: &Houses) -> Marking {
        marking("Maximum", &self.cells, houses, true)
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        walls(&self.cells, board).for_each(|[inside, outside]| model.rise([outside, inside], 1));
    }
}

fields! {
    /// Each listed cell is smaller than each unlisted cell beside it.
    Minimum {
        cells: Vec<Cell>,
    }
}

impl Rule for Minimum {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(walls(&self.cells, &answer.board), |inside, outside| inside < outside)
    }

    fn sentence(&self, _: usize) -> String {
        "Minimum (shaded, with arrowheads that point in): its digit is smaller than each digit \
         beside it that is not part of the same minimum."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        Words::of_area("minimum", &self.cells, "is smaller than the cells beside it")
    }

    fn marking(&self, houses: &Houses) -> Marking {
        marking("Minimum", &self.cells, houses, false)
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        walls(&self.cells, board).for_each(|wall| model.rise(wall, 1));
    }
}

/// Shaded cells, with a wedge at each wall.
fn marking(name: &str, cells: &[Cell], houses: &Houses, outward: bool) -> Marking {
    let board = Board { houses, marks: Vec::new() };
    let wedges = walls(cells, &board).map(|cells| Symbol::Wedge { cells, outward });
    Marking::new(name, cells)
        .drawn(cells.iter().copied().map(Symbol::Shade).chain(wedges).map(Some))
}

/// Each of `cells` with each other cell that is beside it.
fn walls(cells: &[Cell], board: &Board<'_>) -> impl Iterator<Item = [Cell; 2]> {
    let edges = cells.iter().flat_map(|&cell| cell.beside().map(move |other| [cell, other]));
    edges.filter(|[_, other]| board.holds(*other) && !cells.contains(other))
}
