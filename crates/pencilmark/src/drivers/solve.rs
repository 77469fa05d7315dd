//! Solving, counting and listing, for any kind of puzzle.

use std::fmt;

use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{Learning, Search};
use crate::{Budget, Counters, Puzzle, Reason, Simd, Solution, Status, Verdict};

/// The settings of an exact search. It keeps nothing from one puzzle to the next.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) budget: Budget,
    pub(crate) any: bool,
    pub(crate) simd: Simd,
    pub(crate) learning: Learning,
}

/// A verdict, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What was proved.
    pub verdict: Verdict,
    /// Nodes and guesses.
    pub counters: Counters,
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// `none`, `unique` or `multiple`, or `unknown` if the budget ran out.
    pub status: Status,
    /// How many were found.
    pub count: u64,
    /// Whether that is all of them. False if the limit or the budget cut the count short.
    pub exact: bool,
    /// Nodes and guesses.
    pub counters: Counters,
}

impl Count {
    /// `complete` says that there are no solutions but those `found`.
    fn new(found: u64, limit: u64, complete: bool, counters: Counters) -> Self {
        let status = match found {
            2.. if complete || found > limit => Status::Multiple,
            1 if complete => Status::Unique,
            0 if complete => Status::None,
            _ => Status::Unknown,
        };
        Self { status, count: found.min(limit), exact: complete && found <= limit, counters }
    }
}

impl Solver {
    /// A solver that proves a verdict, however long that takes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the work on each puzzle.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// With `true`, stops at the first solution and gives [`Verdict::Solved`].
    #[must_use]
    pub fn with_any(self, any: bool) -> Self {
        Self { any, ..self }
    }

    /// Uses this instruction set, or the best one if the CPU [lacks it](Simd::is_available).
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    /// Solves one puzzle.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        let mut meter = self.meter();
        let verdict = self.verdict(puzzle, &mut meter).unwrap_or(Verdict::Unknown);
        Outcome { verdict, counters: meter.counters }
    }

    /// Counts solutions, up to `limit` if there is one.
    pub fn count(&self, puzzle: &Puzzle, limit: Option<u64>) -> Count {
        let mut meter = self.meter();
        let limit = limit.unwrap_or(u64::MAX);
        // One past the limit tells "exactly this many" from "at least this many".
        let (found, exact) =
            puzzle.family().count(limit.saturating_add(1).max(2), self.learning, &mut meter);
        Count::new(found, limit, exact, meter.counters)
    }

    /// Every solution, each found only when it is asked for.
    pub fn solutions<'a>(&self, puzzle: &'a Puzzle) -> Solutions<'a> {
        let search = Some(puzzle.family().search(self.learning));
        Solutions { search, meter: self.meter(), given: 0, complete: false }
    }

    pub(crate) fn meter(&self) -> Meter {
        let mut meter = self.budget.start();
        meter.simd = self.simd;
        meter
    }

    pub(crate) fn verdict(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Verdict, Stopped> {
        match puzzle.to_classic().filter(|_| self.learning == Learning::WhenStuck) {
            Some(classic) => Ok(self.solve_alone(&classic, meter)?.to_outcome(puzzle).verdict),
            None => self.search(puzzle, meter),
        }
    }

    /// The verdict by the kind's general search.
    pub(crate) fn search(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Verdict, Stopped> {
        let mut search = puzzle.family().search(self.learning);
        let Some(first) = search.next(meter)?.map(Solution) else {
            return Ok(Verdict::None(puzzle.reason()));
        };
        if self.any {
            return Ok(Verdict::Solved(first));
        }
        Ok(match search.next(meter)? {
            Some(other) => Verdict::Multiple(first, Solution(other)),
            None => Verdict::Unique(first),
        })
    }
}

impl Puzzle {
    /// Proves whether it has no solution, one or many. A [`Solver`] has more options.
    pub fn solve(&self) -> Verdict {
        Solver::new().solve(self).verdict
    }

    /// What to say of a puzzle that has no solution.
    pub(crate) fn reason(&self) -> Reason {
        let rules = self.family();
        Reason { violations: rules.violations(&rules.start()) }
    }
}

/// The solutions of a puzzle, from [`Solver::solutions`].
pub struct Solutions<'a> {
    search: Option<Box<dyn Search + 'a>>,
    meter: Meter,
    given: u64,
    complete: bool,
}

impl Solutions<'_> {
    /// How many solutions have been given, and whether that is all of them. To tell, it looks
    /// for one more.
    pub fn into_count(mut self) -> Count {
        let limit = self.given;
        self.next();
        Count::new(self.given, limit, self.complete, self.meter.counters)
    }
}

impl Iterator for Solutions<'_> {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        match self.search.as_mut()?.next(&mut self.meter) {
            Ok(Some(grid)) => {
                self.given += 1;
                return Some(Solution(grid));
            }
            Ok(None) => self.complete = true,
            Err(Stopped) => {}
        }
        self.search = None;
        None
    }
}

impl std::iter::FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("given", &self.given).finish_non_exhaustive()
    }
}
