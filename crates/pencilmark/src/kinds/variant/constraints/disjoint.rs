//! Disjoint groups.

use super::answer::{Answer, Board, every_two};
use super::rule::{Rule, fields};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::Marking;
use crate::{Cell, Malformed};

fields! {
    /// Cells at the same place in their boxes differ.
    Disjoint {}
}

impl Rule for Disjoint {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require!(houses.box_shape().is_some(), "it needs rectangular boxes");
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let Some((high, wide)) = answer.board.houses.box_shape() else { return Vec::new() };
        let place = |cell: Cell| (cell.row() % high, cell.column() % wide);
        let cells: Vec<Cell> = answer.grid.iter().map(|(cell, _)| cell).collect();
        answer.unless_each(every_two(&cells).filter(|&[a, b]| place(a) == place(b)), |a, b| a != b)
    }

    fn sentence(&self, _: usize) -> String {
        "Disjoint groups: cells at the same place in their boxes hold different digits.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the rule of disjoint groups", "puts each digit once at each place in the boxes")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Disjoint groups", &[])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let Some((high, wide)) = board.houses.box_shape() else { return };
        for place in 0..board.size() {
            let in_box =
                |at| Cell::new(at / high * high + place / wide, at % high * wide + place % wide);
            model.distinct(&(0..board.size()).map(in_box).collect::<Vec<_>>());
        }
    }
}
