//! Exact search.
//!
//! A solution is *lean* if it shades no cell needlessly. The search looks only for lean solutions,
//! as they allow more deductions: patterns and probing first, then backtracking, then clause
//! learning. If spare shading is allowed, each lean solution is followed by the solutions that
//! shade further cells.

mod backtrack;
mod chains;
mod crowding;
mod frame;
mod learn;
mod loops;
mod parts;
mod probe;
mod propagate;
mod shading;
mod spare;
#[cfg(test)]
mod tests;
mod twins;

use backtrack::Backtrack;
use frame::Spot;
use parts::PartCounter;
use propagate::Propagator;
use shading::Mark;
use spare::Spares;

use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{HandOver, Learning, Search, Searchable};
use crate::{Grid, Hitori};

impl Searchable for Hitori {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        Box::new(HitoriSearch::new(self, learning))
    }

    fn count(&self, enough: u64, learning: Learning, meter: &mut Meter) -> (u64, bool) {
        if self.spare_shading() {
            return HitoriSearch::new(self, learning).count(enough, meter);
        }
        let mut board = Propagator::new(self.grid());
        match deduce(&mut board, learning, meter) {
            Ok(Some(open)) => PartCounter { board, learning, meter }.count(&open, enough),
            ended => (0, ended.is_ok()),
        }
    }
}

/// Colours the cells that need no guess. Returns the others, or `None` if there is no solution.
fn deduce(
    board: &mut Propagator,
    learning: Learning,
    meter: &mut Meter,
) -> Result<Option<Vec<Spot>>, Stopped> {
    meter.node()?;
    if board.apply_patterns().is_err() {
        return Ok(None);
    }
    match learning {
        // Tests force the learner, and on a small board probing would leave it nothing to do.
        Learning::Always => Ok(Some(board.shading.open_cells())),
        _ => probe::probe(board, meter),
    }
}

/// A board that moves from one solution to the next.
struct HitoriSearch {
    board: Propagator,
    learning: Learning,
    spare_shading: bool,
    stage: Stage,
    /// `None` before the first solution, and without spare shading.
    spares: Option<Spares>,
}

enum Stage {
    Fresh,
    /// Deduction found the only lean solution.
    Deduced,
    /// Deduction got as far as `deduced`, and the cells then `open` are coloured by a search.
    Searching {
        lean: Box<dyn Search>,
        open: Vec<Spot>,
        deduced: Mark,
    },
}

impl HitoriSearch {
    fn new(puzzle: &Hitori, learning: Learning) -> Self {
        let (board, spare_shading) = (Propagator::new(puzzle.grid()), puzzle.spare_shading());
        Self { board, learning, spare_shading, stage: Stage::Fresh, spares: None }
    }

    /// Moves the board to the next solution, if there is one.
    fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.spares.as_mut().is_some_and(|spares| spares.advance(&mut self.board)) {
            return meter.node().map(|()| true);
        }
        match &mut self.stage {
            Stage::Fresh => self.start(meter),
            Stage::Deduced => Ok(false),
            Stage::Searching { .. } => self.advance_lean(meter),
        }
    }

    fn start(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(open) = deduce(&mut self.board, self.learning, meter)? else { return Ok(false) };
        self.spares = self.spare_shading.then(|| Spares::new(&self.board.shading));
        if open.is_empty() {
            self.stage = Stage::Deduced;
            return Ok(true);
        }
        let lean = Box::new(search_lean(&self.board, &open, self.learning));
        self.stage = Stage::Searching { lean, open, deduced: self.board.shading.mark() };
        self.advance_lean(meter)
    }

    fn advance_lean(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Stage::Searching { lean, open, deduced } = &mut self.stage else { return Ok(false) };
        let Some(solution) = lean.next(meter)? else { return Ok(false) };
        self.board.shading.undo(*deduced);
        self.board.shading.copy(&solution, open);
        Ok(true)
    }

    fn count(&mut self, enough: u64, meter: &mut Meter) -> (u64, bool) {
        for found in 0..enough {
            match self.advance(meter) {
                Ok(true) if self.spares.as_ref().is_some_and(|it| it.at_least() >= enough) => break,
                Ok(true) => {}
                ended => return (found, ended.is_ok()),
            }
        }
        (enough, false)
    }
}

impl Search for HitoriSearch {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        Ok(self.advance(meter)?.then(|| self.board.shading.to_grid()))
    }
}

/// A search for the lean solutions that complete `board`.
fn search_lean(board: &Propagator, open: &[Spot], learning: Learning) -> impl Search + use<> {
    let backtrack = Backtrack::new(open.to_vec());
    let (start, cells) = (board.clone(), open.to_vec());
    let allowance = backtrack.allowance();
    HandOver::new(learning, allowance, (backtrack, board.clone()), move || {
        learn::learner(&start, &cells)
    })
}
