//! Exact search.

use crate::Skyscrapers;
use crate::search::{Learning, Plain, Search, Searchable};

impl Searchable for Skyscrapers {
    fn search(&self, _: Learning) -> Box<dyn Search + '_> {
        Box::new(Plain::new(self, 1..=self.size() as u8))
    }
}
