//! Going from one solution to the next.

use super::backtrack::Backtrack;
use super::frame::Spot;
use super::propagate::Propagator;
use super::shading::Mark;
use super::spare::Spares;
use super::{learn, probe};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{HandOver, Learning, Search};
use crate::{Grid, Hitori};

/// Colours the cells that need no guess. Returns the others, or `None` if there is no solution.
pub(super) fn deduce(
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
pub(super) struct HitoriSearch {
    pub(super) board: Propagator,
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
    pub(super) fn new(puzzle: &Hitori, learning: Learning) -> Self {
        let lean = Self::lean(Propagator::new(puzzle.grid()), learning);
        Self { spare_shading: puzzle.spare_shading(), ..lean }
    }

    /// For the lean solutions that complete `board`.
    pub(super) fn lean(board: Propagator, learning: Learning) -> Self {
        Self { board, learning, spare_shading: false, stage: Stage::Fresh, spares: None }
    }

    /// Moves the board to the next solution, if there is one.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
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

    pub(super) fn count(&mut self, enough: u64, meter: &mut Meter) -> (u64, bool) {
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
