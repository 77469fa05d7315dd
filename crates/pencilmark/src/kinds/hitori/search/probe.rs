//! Probing: a colour that leads to a clash is ruled out.

use super::frame::{PerSpot, Spot};
use super::propagate::Propagator;
use super::shading::Colour;
use crate::ground::budget::{Meter, Stopped};

/// Tries both colours in every open cell, until a whole round finds nothing. Returns the cells left
/// open, or `None` if there is no solution.
pub(super) fn probe(board: &mut Propagator, meter: &Meter) -> Result<Option<Vec<Spot>>, Stopped> {
    let mut open = board.shading.open_cells();
    let mut prober = Prober { held: PerSpot::filled(board.shading.frame, [false; 2]), board };
    loop {
        for &cell in &open {
            if prober.board.shading.is_open(cell) {
                meter.poll()?;
                if prober.forced(cell).is_some_and(|it| prober.board.assume(cell, it).is_err()) {
                    return Ok(None);
                }
            }
        }
        let before = open.len();
        open.retain(|&cell| prober.board.shading.is_open(cell));
        if open.len() == before {
            return Ok(Some(open));
        }
        open.iter().for_each(|&cell| prober.held[cell] = [false; 2]);
    }
}

struct Prober<'a> {
    board: &'a mut Propagator,
    /// For each cell and each colour, whether that colour followed from a probe that did not clash
    /// in this round. Probing it could not clash either, so it is skipped.
    held: PerSpot<[bool; 2]>,
}

impl Prober<'_> {
    /// The colour that an open cell must take, if the other one clashes.
    fn forced(&mut self, cell: Spot) -> Option<Colour> {
        if !self.holds(cell, Colour::Shaded) {
            return Some(Colour::White);
        }
        (!self.holds(cell, Colour::White)).then_some(Colour::Shaded)
    }

    fn holds(&mut self, cell: Spot, colour: Colour) -> bool {
        let side = |colour| usize::from(colour == Colour::Shaded);
        if self.held[cell][side(colour)] {
            return true;
        }
        let mark = self.board.shading.mark();
        let holds = self.board.assume(cell, colour).is_ok();
        let shading = &mut self.board.shading;
        if holds {
            for &implied in shading.trail.since(mark.cells) {
                self.held[implied][side(shading.colours[implied])] = true;
            }
        }
        shading.undo(mark);
        holds
    }
}
