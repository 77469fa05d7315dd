//! Guessing, for the cells that propagation leaves open.

use super::frame::Spot;
use super::propagate::Propagator;
use super::shading::{Colour, Mark};
use crate::Grid;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::Search;

/// A depth-first walk over the colourings of some open cells. Each is tried white, then shaded.
pub(super) struct Backtrack {
    cells: Vec<Spot>,
    /// The guesses whose other side is still to try, each as a position in `cells` and a mark to
    /// undo to.
    guesses: Vec<(usize, Mark)>,
    started: bool,
}

impl Backtrack {
    pub(super) fn new(cells: Vec<Spot>) -> Self {
        Self { cells, guesses: Vec::new(), started: false }
    }

    /// How many nodes it may use before the learner takes over: enough to colour every cell once,
    /// and for a few dead ends.
    pub(super) fn allowance(&self) -> u64 {
        self.cells.len() as u64 / 2 + 200
    }

    /// Moves the board to the next solution, if there is one.
    pub(super) fn advance(
        &mut self,
        board: &mut Propagator,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let (mut from, mut alive) = (0, !std::mem::replace(&mut self.started, true));
        loop {
            let colour = if alive {
                let mut rest = from..self.cells.len();
                let Some(open) = rest.find(|&at| board.shading.is_open(self.cells[at])) else {
                    return Ok(true);
                };
                meter.guess();
                self.guesses.push((open, board.shading.mark()));
                from = open;
                Colour::White
            } else {
                let Some((position, mark)) = self.guesses.pop() else { return Ok(false) };
                board.shading.undo(mark);
                from = position;
                Colour::Shaded
            };
            meter.node()?;
            alive = board.assume(self.cells[from], colour).is_ok();
        }
    }
}

impl Search for (Backtrack, Propagator) {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        let (backtrack, board) = self;
        Ok(backtrack.advance(board, meter)?.then(|| board.shading.to_grid()))
    }
}
