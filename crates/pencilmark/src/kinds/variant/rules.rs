//! The rules of a variant: those of its Latin square, and each constraint's own.

use super::constraints::Answer;
use super::model::Model;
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

    /// An entry also rules its digit out of the cells that a constraint makes it see.
    fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        let (board, mut model) = (self.board(), Model::of_houses(self.square()));
        self.constraints().iter().for_each(|it| it.rule().lower(&board, &mut model));
        let (size, marks) = (self.size(), self.square().pencil_marks(answer));
        Grid::from_fn(size, size, |cell| {
            let peers = model.peers[cell.index(size)].iter();
            marks[cell] - peers.map(|peer| answer.values()[usize::from(peer)]).collect()
        })
    }
}

#[cfg(all(test, feature = "formats"))]
impl Variant {
    /// Whether a grid, which may have blanks, breaks any of the constraints at these places.
    pub(crate) fn is_broken(&self, constraints: &[usize], grid: &Grid) -> bool {
        let answer = Answer { board: self.board(), grid };
        constraints.iter().any(|&at| !self.constraints()[at].rule().faults(&answer).is_empty())
    }
}
