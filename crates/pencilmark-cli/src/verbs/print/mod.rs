//! `print`: sheets of puzzles, a whole book, or bare boards, as PDF, SVG or PNG.

mod bare;
mod book;
mod fonts;
mod options;
mod sheets;
mod target;

use anyhow::Result;

pub(crate) use options::Options;

use crate::tally::Exit;

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let target = target::Target::new(&self)?;
        match &self.book {
            Some(path) => book::print(&self, path, &target),
            None if self.bare => bare::print(&self, &target),
            None => sheets::print(&self, &target),
        }
    }
}
