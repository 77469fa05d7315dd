//! A board as the modern techniques look at it: its empty cells as bits, so that "every 5 that sees
//! all of these cells" is a few machine instructions.

mod almost_locked;
mod cell_set;
mod empty_cells;
mod templates;

pub(super) use almost_locked::AlmostLockedSet;
pub(super) use cell_set::CellSet;
pub(super) use empty_cells::{EmptyCells, Group, Subset};

use std::cell::OnceCell;
use std::ops::{ControlFlow, Deref};

use crate::ground::budget::Meter;
use crate::shared::latin::reason::CandidateGrid;
use crate::{Candidate, Grid};

/// The empty cells of a board, and what several techniques ask about them, worked out once.
pub(crate) struct Survey<'a> {
    empty: EmptyCells<'a>,
    pub(super) givens: &'a Grid,
    meter: &'a Meter,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    suspects: OnceCell<Vec<Candidate>>,
}

impl<'a> Survey<'a> {
    /// Whether a board has few enough empty cells. Every 16x16 has.
    pub(super) fn fits(board: &CandidateGrid) -> bool {
        board.open_cells().count() <= CellSet::CAPACITY
    }

    pub(super) fn new(board: &'a CandidateGrid, givens: &'a Grid, meter: &'a Meter) -> Self {
        let (sets, suspects) = Default::default();
        Self { empty: EmptyCells::new(board), givens, meter, sets, suspects }
    }

    /// The smallest first.
    pub(super) fn sets(&self) -> &[AlmostLockedSet] {
        self.sets.get_or_init(|| almost_locked::all(&self.empty))
    }

    /// The candidates that reasoning about one value alone might rule out. There are seldom more
    /// than a few, and none of the others need be looked at.
    pub(super) fn suspects(&self) -> &[Candidate] {
        self.suspects.get_or_init(|| templates::unsupported(&self.empty))
    }

    /// Ends a search if the budget has run out. The ladder then finds that out for itself.
    pub(super) fn poll(&self) -> ControlFlow<()> {
        if self.meter.poll().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl<'a> Deref for Survey<'a> {
    type Target = EmptyCells<'a>;

    fn deref(&self) -> &EmptyCells<'a> {
        &self.empty
    }
}
