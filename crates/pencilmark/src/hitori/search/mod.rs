//! Exact search.

use crate::Hitori;
use crate::search::{Learning, Plain, Search, Searchable};

impl Searchable for Hitori {
    fn search(&self, _: Learning) -> Box<dyn Search + '_> {
        Box::new(Plain::new(self, 0..=1))
    }
}
