//! How a search is to be run.

use crate::ground::budget::Meter;
use crate::ground::threads::SpareThreads;
use crate::{Budget, Simd, Status};

/// The options that a [`Solver`](crate::Solver) holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) budget: Budget,
    /// Whether to stop at the first solution.
    pub(crate) any: bool,
    pub(crate) simd: Simd,
    pub(crate) learning: Learning,
    pub(crate) threads: SpareThreads,
}

/// When a search hands over to clause learning. Tests force each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Learning {
    /// Once backtracking has used up its allowance of work.
    #[default]
    WhenStuck,
    Always,
    Never,
}

impl Settings {
    /// Starts the clock for one puzzle.
    pub(crate) fn meter(&self) -> Meter {
        let mut meter = self.budget.start();
        meter.simd = self.simd;
        meter
    }

    /// The same, but to stop at the first solution.
    pub(crate) fn for_any(&self) -> Self {
        Self { any: true, ..self.clone() }
    }

    /// How many solutions settle the verdict.
    #[inline]
    pub(crate) fn solutions_wanted(&self) -> usize {
        if self.any { 1 } else { 2 }
    }

    /// The status of a puzzle that has this many of the solutions wanted.
    #[inline]
    pub(crate) fn status_of(&self, solutions: usize) -> Status {
        match solutions {
            0 => Status::None,
            1 if self.any => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }
}
