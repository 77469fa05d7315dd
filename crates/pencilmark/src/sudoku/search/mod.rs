//! Exact search.

use crate::Sudoku;
use crate::search::{Learning, Plain, Search, Searchable};

impl Searchable for Sudoku {
    fn search(&self, _: Learning) -> Box<dyn Search + '_> {
        Box::new(Plain::new(self, 1..=self.size() as u8))
    }
}
