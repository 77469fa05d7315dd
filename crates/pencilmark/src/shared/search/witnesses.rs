//! Searching one puzzle again and again, each time for a solution with a certain value in a cell.

use super::Settings;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::edit::Edit;
use crate::{Cell, Clue, Grid, Values};

/// A value that a cell is to have.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(crate) cell: Cell,
    pub(crate) value: u8,
}

/// A search of a puzzle that is known to have several solutions. It may keep what it learns from one
/// goal for the next.
pub(crate) trait Witnesses {
    /// A solution that meets the goal, if there is one. The goal is among the `wanted` values, and
    /// the more of the others the solution has, the better.
    fn find(
        &mut self,
        goal: Goal,
        wanted: &Grid<Values>,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped>;
}

/// Solves the puzzle afresh, with the goal as one more given.
pub(crate) struct AsGiven<'a> {
    puzzle: &'a dyn Edit,
    settings: Settings,
}

impl<'a> AsGiven<'a> {
    pub(crate) fn new(puzzle: &'a dyn Edit, settings: &Settings) -> Self {
        Self { puzzle, settings: settings.for_any() }
    }
}

impl Witnesses for AsGiven<'_> {
    fn find(
        &mut self,
        Goal { cell, value }: Goal,
        _: &Grid<Values>,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped> {
        let Ok(puzzle) = self.puzzle.with_clue(Clue::Given(cell), value) else { return Ok(None) };
        let [first, _] = puzzle.as_dyn().first_solutions(&self.settings, meter)?.0;
        Ok(first)
    }
}
