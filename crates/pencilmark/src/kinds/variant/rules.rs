//! The rules of a variant: those of its Latin square, and each constraint's own.

use super::constraints::Answer;
use crate::ground::words::list;
use crate::shared::rules::Rules;
use crate::{Entry, Grid, Values, Variant, Violation};

impl Rules for Variant {
    fn entry(&self) -> Entry {
        self.square().entry()
    }

    fn start(&self) -> Grid {
        self.givens().clone()
    }

    fn violations(&self, grid: &Grid) -> Vec<Violation> {
        let mut found = self.square().violations(grid);
        let answer = Answer { board: self.board(), grid };
        for (index, constraint) in self.constraints().iter().enumerate() {
            let mut cells = constraint.rule().faults(&answer);
            cells.sort_unstable();
            cells.dedup();
            if !cells.is_empty() {
                let message = format!("{} is broken at {}", constraint.label(index), list(&cells));
                found.push(Violation::new(constraint.name(), cells, message).of_constraint(index));
            }
        }
        found
    }

    fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        self.square().pencil_marks(answer)
    }
}
