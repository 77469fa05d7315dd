//! Solutions with a certain colour in a cell.
//!
//! Whitening needlessly shaded cells leaves a solution. So if any solution has a cell white, a lean
//! one has; and if any has it shaded, one has that shades no other cell needlessly.

use super::propagate::Propagator;
use super::shading::{Colour, Shading};
use super::walk::{HitoriSearch, deduce};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{Goal, Learning, Witnesses};
use crate::{Grid, Hitori, Values};

pub(super) struct HitoriWitnesses<'a> {
    puzzle: &'a Hitori,
    learning: Learning,
    /// What all lean solutions have in common, once it has been deduced.
    root: Option<Propagator>,
}

impl<'a> HitoriWitnesses<'a> {
    pub(super) fn new(puzzle: &'a Hitori, learning: Learning) -> Self {
        Self { puzzle, learning, root: None }
    }

    /// The board with the goal on it, unless that fails at once.
    fn start(&self, root: &Propagator, Goal { cell, value }: Goal) -> Option<Propagator> {
        let spot = root.shading.frame.spot(cell.row(), cell.column());
        let colour = if value == Hitori::SHADED { Colour::Shaded } else { Colour::White };
        if colour == Colour::Shaded && self.puzzle.spare_shading() {
            // What all lean solutions shade, all solutions do.
            let has_room = root.shading.colours[spot] == colour || root.shading.has_room_at(spot);
            return has_room.then(|| Propagator::with_shaded(self.puzzle.grid(), cell));
        }
        if !root.shading.is_open(spot) {
            return (root.shading.colours[spot] == colour).then(|| root.clone());
        }
        let mut board = root.clone();
        board.assume(spot, colour).is_ok().then_some(board)
    }
}

impl Witnesses for HitoriWitnesses<'_> {
    fn find(
        &mut self,
        goal: Goal,
        wanted: &Grid<Values>,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped> {
        if self.root.is_none() {
            let mut root = Propagator::new(self.puzzle.grid());
            self.root = deduce(&mut root, self.learning, meter)?.map(|_| root);
        }
        let Some(board) = self.root.as_ref().and_then(|root| self.start(root, goal)) else {
            return Ok(None);
        };
        let mut search = HitoriSearch::lean(board, self.learning);
        if !search.advance(meter)? {
            return Ok(None);
        }
        let shading = &mut search.board.shading;
        if self.puzzle.spare_shading() {
            shade_wanted(shading, wanted, goal);
        }
        Ok(Some(shading.to_grid()))
    }
}

/// Adds to a solution the spare shading that no solution has shown yet.
fn shade_wanted(shading: &mut Shading, wanted: &Grid<Values>, goal: Goal) {
    for (cell, colours) in wanted.iter().filter(|&(cell, _)| cell != goal.cell) {
        let spot = shading.frame.spot(cell.row(), cell.column());
        if colours.contains(Hitori::SHADED) && shading.has_room_at(spot) {
            shading.add_spare(spot);
        }
    }
}
