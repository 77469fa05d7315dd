//! Propagation: what follows from the numbers, for solutions that shade no cell needlessly.

use std::rc::Rc;

use super::frame::{Frame, Spot};
use super::shading::{Colour, Shading};
use super::twins::Twins;
use crate::Grid;

/// The position has no solution.
pub(super) struct Clash;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) twins: Rc<Twins>,
    pub(super) shading: Shading,
}

impl Board {
    /// The board before any deduction, but that a cell without a twin is white.
    pub(super) fn new(numbers: &Grid<u16>) -> Self {
        let twins = Rc::new(Twins::new(numbers));
        let shading = Shading::new(Frame::of(numbers), |cell| twins.has_any(cell));
        Self { twins, shading }
    }

    /// Colours an open cell, with all that follows. After a clash the board must be undone.
    #[inline]
    pub(super) fn assume(&mut self, cell: Spot, colour: Colour) -> Result<(), Clash> {
        let settled = self.shading.mark().cells;
        match colour {
            Colour::Shaded => self.shading.shade(cell),
            _ => self.shading.whiten(cell),
        }
        self.propagate(settled)
    }

    /// Draws the consequences of all but the first `settled` cells of the trail.
    fn propagate(&mut self, mut settled: usize) -> Result<(), Clash> {
        while let Some(&cell) = self.shading.trail.since(settled).first() {
            settled += 1;
            match self.shading.colours[cell] {
                Colour::Shaded => self.keep_shading_needed(cell)?,
                _ => self.shade_twins(cell)?,
            }
        }
        Ok(())
    }

    #[inline]
    fn shade_twins(&mut self, white: Spot) -> Result<(), Clash> {
        let Self { twins, shading } = self;
        for line in &twins.lines {
            line.others(white).try_for_each(|twin| require_shaded(shading, twin))?;
        }
        Ok(())
    }

    /// Of a cell and its twins, one is white: else the cell is shaded for no reason. That is in
    /// doubt only along a line where the number of `shaded` has no white cell yet.
    #[inline]
    fn keep_shading_needed(&mut self, shaded: Spot) -> Result<(), Clash> {
        let Self { twins, shading } = self;
        let mut needed = false;
        for line in &twins.lines {
            if line.others(shaded).any(|twin| shading.colours[twin] == Colour::White) {
                needed = true;
            } else {
                line.others(shaded).try_for_each(|twin| keep_one_white(twins, shading, twin))?;
            }
        }
        if needed { Ok(()) } else { keep_one_white(twins, shading, shaded) }
    }

    /// Applies the patterns that need no coloured cell, and all that follows from them.
    pub(super) fn apply_patterns(&mut self) -> Result<(), Clash> {
        let Self { twins, shading } = self;
        let frame = shading.frame;
        for (line, step) in twins.lines.iter().zip([1, frame.columns as Spot + 1]) {
            for cell in frame.span() {
                let twin = line.after(cell);
                if twin == cell + 2 * step {
                    // A sandwich: one of the two is shaded, so the cell between them is white.
                    shading.whiten(cell + step);
                } else if twin == cell + step {
                    // A pair: one of the two is white, so their other twins are shaded.
                    let mut rest = line.others(twin).filter(|&other| other != cell);
                    rest.try_for_each(|other| require_shaded(shading, other))?;
                }
            }
        }
        self.propagate(0)
    }

    /// Whether a cell is shaded, and no twin of it is white yet.
    pub(super) fn lacks_reason(&self, cell: Spot) -> bool {
        let colours = &self.shading.colours;
        colours[cell] == Colour::Shaded
            && self.twins.of(cell).all(|twin| colours[twin] != Colour::White)
    }
}

#[inline]
fn require_shaded(shading: &mut Shading, cell: Spot) -> Result<(), Clash> {
    match shading.colours[cell] {
        Colour::White => return Err(Clash),
        Colour::Open => shading.shade(cell),
        _ => {}
    }
    Ok(())
}

/// Whitens the last of `cell` and its twins that is not shaded.
#[inline]
fn keep_one_white(twins: &Twins, shading: &mut Shading, cell: Spot) -> Result<(), Clash> {
    let mut unshaded = twins.with(cell).filter(|&member| shading.colours[member] != Colour::Shaded);
    let first = unshaded.next().ok_or(Clash)?;
    if unshaded.next().is_none() {
        shading.whiten(first);
    }
    Ok(())
}
