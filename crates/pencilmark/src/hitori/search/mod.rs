//! Exact search.
//!
//! A solution is *lean* if it shades no cell needlessly. Search looks for lean solutions only,
//! under either convention, as they allow more deductions. Where spare shading counts, each lean
//! solution is followed by those that add to it.

mod backtrack;
mod board;
mod chains;
mod frame;
mod shading;
mod spare;
#[cfg(test)]
mod tests;
mod twins;

use backtrack::Backtrack;
use board::Board;
use spare::Spares;

use crate::budget::{Meter, Stopped};
use crate::search::{Learning, Search, Searchable};
use crate::{Grid, Hitori};

impl Searchable for Hitori {
    fn search(&self, _: Learning) -> Box<dyn Search + '_> {
        Box::new(Walk::new(self))
    }

    fn count(&self, enough: u64, _: Learning, meter: &mut Meter) -> (u64, bool) {
        let mut walk = Walk::new(self);
        for found in 0..enough {
            match walk.advance(meter) {
                Ok(true) => {}
                ended => return (found, ended.is_ok()),
            }
        }
        (enough, false)
    }
}

/// A board that moves from one solution to the next.
struct Walk {
    board: Board,
    lean: Option<Backtrack>,
    spares: Option<Spares>,
}

impl Walk {
    fn new(puzzle: &Hitori) -> Self {
        let spares = puzzle.spare_shading().then(Spares::default);
        Self { board: Board::new(puzzle.grid()), lean: None, spares }
    }

    fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Self { board, lean, spares } = self;
        if let Some(lean) = lean {
            if spares.as_mut().is_some_and(|spares| spares.advance(board)) {
                return meter.node().map(|()| true);
            }
            return lean.advance(board, meter);
        }
        meter.node()?;
        if board.apply_patterns().is_err() {
            return Ok(false);
        }
        let Some(open) = board.probe(meter)? else { return Ok(false) };
        lean.insert(Backtrack::new(open)).advance(board, meter)
    }
}

impl Search for Walk {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        Ok(self.advance(meter)?.then(|| self.board.shading.to_grid()))
    }
}
