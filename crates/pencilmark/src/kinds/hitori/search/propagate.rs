//! Propagation: what follows from the numbers, for lean solutions.

use std::rc::Rc;

use super::chains::OUTSIDE;
use super::frame::{Frame, PerSpot, Spot};
use super::shading::{Colour, Shading};
use super::twins::Twins;
use crate::{Cell, Grid};

/// The position has no solution.
pub(super) struct Clash;

#[derive(Clone)]
pub(super) struct Propagator {
    pub(super) twins: Rc<Twins>,
    pub(super) shading: Shading,
    /// For each cell, the white twin that last caused it to be shaded. This is only a cache that
    /// saves a walk along the twins, so it is not undone.
    causes: PerSpot<Spot>,
}

impl Propagator {
    /// The starting board, on which only the cells that have no twin are decided: they are white.
    pub(super) fn new(numbers: &Grid<u16>) -> Self {
        let (frame, twins) = (Frame::of(numbers), Rc::new(Twins::new(numbers)));
        let shading = Shading::new(frame, |cell| twins.has_any(cell));
        Self { twins, shading, causes: PerSpot::filled(frame, OUTSIDE) }
    }

    /// The same with a cell shaded that needs no twin for it. It is not a gate of the empty board.
    pub(super) fn with_shaded(numbers: &Grid<u16>, cell: Cell) -> Self {
        let (frame, mut numbers) = (Frame::of(numbers), numbers.clone());
        numbers.set(cell, 0);
        let (spot, twins) = (frame.spot(cell.row(), cell.column()), Rc::new(Twins::new(&numbers)));
        let mut shading = Shading::new(frame, |cell| cell == spot || twins.has_any(cell));
        shading.shade(spot);
        // A neighbour, which stays white, stands in for its white twin.
        let mut causes = PerSpot::filled(frame, OUTSIDE);
        let mut neighbours = frame.beside(spot).into_iter();
        causes[spot] = neighbours.find(|&it| shading.colours[it] == Colour::White).unwrap_or(spot);
        Self { twins, shading, causes }
    }

    /// Applies the patterns that need no coloured cell, and all that follows from them.
    pub(super) fn apply_patterns(&mut self) -> Result<(), Clash> {
        let Self { twins, shading, .. } = self;
        let frame = shading.frame;
        for (line, step) in twins.lines.iter().zip(frame.steps()) {
            for cell in frame.span() {
                let twin = line.after(cell);
                if twin == cell + 2 * step {
                    // A sandwich: one of the two is shaded, so the cell between them is white.
                    shading.whiten(cell + step);
                } else if twin == cell + step {
                    // A pair: one of the two is white, so their other twins are shaded.
                    for other in line.others(twin).filter(|&other| other != cell) {
                        require_shaded(shading, other)?;
                    }
                }
            }
        }
        self.propagate(0)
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

    /// Whether a cell is shaded, and no twin of it is white yet.
    pub(super) fn lacks_reason(&self, cell: Spot) -> bool {
        let is_white = |twin: Spot| self.shading.colours[twin] == Colour::White;
        self.shading.colours[cell] == Colour::Shaded
            && !is_white(self.causes[cell])
            && !self.twins.of(cell).any(is_white)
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
        let Self { twins, shading, causes } = self;
        for line in &twins.lines {
            for twin in line.others(white) {
                if require_shaded(shading, twin)? {
                    causes[twin] = white;
                }
            }
        }
        Ok(())
    }

    /// In a lean solution, each cell is white or has a white twin. Shading `shaded` may leave only
    /// one cell that can be so, for itself or for a twin. Along a line where its number still has a
    /// white cell or two open ones, nothing is forced.
    #[inline]
    fn keep_shading_needed(&mut self, shaded: Spot) -> Result<(), Clash> {
        let Self { twins, shading, causes } = self;
        let keep_one_white = |shading: &mut Shading, cell: Spot| {
            if shading.colours[causes[cell]] != Colour::White {
                whiten_last_unshaded(shading, twins.with(cell))?;
            }
            Ok(())
        };
        for line in &twins.lines {
            if !has_choice(shading, line.others(shaded)) {
                line.others(shaded).try_for_each(|twin| keep_one_white(shading, twin))?;
            }
        }
        keep_one_white(shading, shaded)
    }
}

/// Shades a cell unless it is shaded already, and says whether it did.
#[inline]
fn require_shaded(shading: &mut Shading, cell: Spot) -> Result<bool, Clash> {
    match shading.colours[cell] {
        Colour::White => return Err(Clash),
        Colour::Open => shading.shade(cell),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Whether one of `cells` is white, or two are open.
#[inline]
fn has_choice(shading: &Shading, cells: impl Iterator<Item = Spot>) -> bool {
    let mut unshaded = cells.map(|cell| shading.colours[cell]).filter(|&is| is != Colour::Shaded);
    unshaded.next().is_some_and(|first| first == Colour::White || unshaded.next().is_some())
}

/// If all of `cells` but one are shaded, makes that one white.
#[inline]
fn whiten_last_unshaded(
    shading: &mut Shading,
    cells: impl Iterator<Item = Spot>,
) -> Result<(), Clash> {
    let mut unshaded = cells.filter(|&cell| shading.colours[cell] != Colour::Shaded);
    let first = unshaded.next().ok_or(Clash)?;
    if shading.is_open(first) && unshaded.next().is_none() {
        shading.whiten(first);
    }
    Ok(())
}
