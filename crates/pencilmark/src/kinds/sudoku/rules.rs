//! The rules of Sudoku, which are those of its Latin square.

use crate::shared::rules::Rules;
use crate::{Entry, Grid, Sudoku, Values, Violation};

impl Rules for Sudoku {
    fn entry(&self) -> Entry {
        self.latin().entry()
    }

    fn start(&self) -> Grid {
        self.givens().clone()
    }

    fn violations(&self, answer: &Grid) -> Vec<Violation> {
        self.latin().violations(answer)
    }

    fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        self.latin().pencil_marks(answer)
    }
}
