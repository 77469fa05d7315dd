//! The values that each cell has in some solution.
//!
//! Each value that no solution has shown yet is searched for, and a solution that is found vouches
//! for the values of all its cells.

use crate::ground::budget::{Meter, Stopped};
use crate::ground::grid::cells;
use crate::shared::search::{Goal, Search, Settings};
use crate::{Grid, Puzzle, Reason, Solver, Status, Values};

/// So many solutions are listed before any value is searched for.
const LISTED_FIRST: usize = 8;

/// The result of [`Solver::candidates`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// `none`, `unique` or `multiple`, or `unknown` if the budget ran out before that was proved.
    pub status: Status,
    /// For each cell, the values that it has in a solution. In Hitori 1 is shaded and 0 is white.
    pub candidates: Grid<Values>,
    /// False if the budget ran out. Each value is still in a solution, but some may be missing.
    pub exact: bool,
    /// Why there is no solution, if there is none.
    pub reason: Option<Reason>,
}

impl Solver {
    /// Finds the values that each cell has in at least one solution, without listing them all.
    ///
    /// ```
    /// use pencilmark::{Cell, Puzzle, Solver};
    ///
    /// let draft: Puzzle = ".1.....23.......".parse()?;
    /// let found = Solver::new().candidates(&draft);
    /// assert_eq!(Vec::from_iter(found.candidates[Cell::new(0, 2)].iter()), [3, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> TrueCandidates {
        let mut survey = Survey::new(puzzle, &self.settings);
        let exact = survey.finish(&mut self.meter()).is_ok();
        let status = match survey.listed {
            0 if exact => Status::None,
            1 if exact => Status::Unique,
            0 | 1 => Status::Unknown,
            _ => Status::Multiple,
        };
        let reason = (status == Status::None).then(|| puzzle.reason());
        TrueCandidates { status, candidates: survey.shown, exact, reason }
    }
}

/// The true candidates of a puzzle, as far as they are known.
pub(super) struct Survey<'a> {
    puzzle: &'a Puzzle,
    settings: &'a Settings,
    /// The values that some solution has.
    pub(super) shown: Grid<Values>,
    /// Those that are still in doubt.
    wanted: Grid<Values>,
    list: Box<dyn Search + 'a>,
    listed: usize,
}

impl<'a> Survey<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, settings: &'a Settings) -> Self {
        let kind = puzzle.as_dyn();
        let (start, blank) = (kind.start(), kind.blank());
        let mut wanted = kind.pencil_marks(&start);
        for (cell, _) in start.iter().filter(|&(_, value)| value != blank) {
            wanted.set(cell, Values::NONE);
        }
        let (shown, list) = (start.map(|_| Values::NONE), kind.search(settings.learning));
        Self { puzzle, settings, shown, wanted, list, listed: 0 }
    }

    pub(super) fn finish(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        while self.listed < LISTED_FIRST {
            if !self.list_one(meter)? {
                return Ok(());
            }
        }
        let mut witnesses = self.puzzle.as_dyn().witnesses(self.settings);
        let mut credit = 0;
        for cell in cells(self.wanted.rows(), self.wanted.columns()) {
            while let Some(value) = self.wanted[cell].iter().next() {
                let before = meter.counters.nodes;
                match witnesses.find(Goal { cell, value }, &self.wanted, meter)? {
                    Some(solution) => self.take(&solution),
                    None => credit += (meter.counters.nodes - before) as i64,
                }
                self.wanted.set(cell, self.wanted[cell] - Values::only(value));
                // With few solutions, one search to the end refutes all false values at once. So
                // the list goes on, with as much work as refuting them singly has taken.
                while credit > 0 {
                    let before = meter.counters.nodes;
                    self.list.focus(&self.wanted);
                    if !self.list_one(meter)? {
                        return Ok(());
                    }
                    credit -= 1 + (meter.counters.nodes - before) as i64;
                }
            }
        }
        Ok(())
    }

    /// Whether the list had another solution.
    fn list_one(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(solution) = self.list.next(meter)? else { return Ok(false) };
        self.listed += 1;
        self.take(&solution);
        Ok(true)
    }

    fn take(&mut self, solution: &Grid) {
        let cells = self.shown.values_mut().iter_mut().zip(self.wanted.values_mut());
        for ((shown, wanted), &value) in cells.zip(solution.values()) {
            (*shown, *wanted) = (*shown | Values::only(value), *wanted - Values::only(value));
        }
    }
}

#[cfg(all(test, feature = "formats"))]
mod tests;
