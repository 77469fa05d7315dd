//! Exact search.

mod backtrack;
mod board;
mod encoding;

use crate::Sudoku;
use crate::search::{HandOver, Learning, Search, Searchable};
use backtrack::Backtrack;

impl Searchable for Sudoku {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        let allowance = 300;
        Box::new(HandOver::new(learning, allowance, Backtrack::new(self), || {
            encoding::learner(self)
        }))
    }
}
