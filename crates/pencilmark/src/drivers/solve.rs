//! Solving, counting and listing, for any kind of puzzle.

use std::fmt;
use std::num::NonZeroUsize;

use crate::ground::budget::{Meter, Stopped};
use crate::ground::threads::SpareThreads;
use crate::shared::search::{Found, Search, Settings};
use crate::{Budget, Counters, Puzzle, Reason, Simd, Solution, Status, Verdict};

/// The settings of an exact search. It keeps nothing from one puzzle to the next.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) settings: Settings,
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
            2.. if complete || found > limit || found == u64::MAX => Status::Multiple,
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
        Self { settings: Settings { budget, ..self.settings } }
    }

    /// With `true`, stops at the first solution and gives [`Verdict::Solved`].
    #[must_use]
    pub fn with_any(self, any: bool) -> Self {
        Self { settings: Settings { any, ..self.settings } }
    }

    /// Uses this instruction set, or the best one if the CPU [lacks it](Simd::is_available).
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { settings: Settings { simd, ..self.settings } }
    }

    /// Lets a long [`count`](Self::count) of a plain 9x9 Sudoku use this many threads. Clones of
    /// the solver share those that it starts. The result is the same for any number.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        let threads = SpareThreads::new(threads.get() - 1);
        Self { settings: Settings { threads, ..self.settings } }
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
            puzzle.as_dyn().count(limit.saturating_add(1).max(2), &self.settings, &mut meter);
        Count::new(found, limit, exact, meter.counters)
    }

    /// Every solution, each found only when it is asked for.
    pub fn solutions<'a>(&self, puzzle: &'a Puzzle) -> Solutions<'a> {
        let search = Some(puzzle.as_dyn().search(self.settings.learning));
        Solutions { search, meter: self.meter(), given: 0, complete: false }
    }

    /// Forces backtracking or clause learning, so that a test can hold one against the other.
    #[cfg(test)]
    pub(crate) fn with_learning(self, learning: crate::shared::search::Learning) -> Self {
        Self { settings: Settings { learning, ..self.settings } }
    }

    pub(crate) fn meter(&self) -> Meter {
        self.settings.meter()
    }

    pub(crate) fn verdict(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Verdict, Stopped> {
        let Found(found) = puzzle.as_dyn().first_solutions(&self.settings, meter)?;
        Ok(match found.map(|grid| grid.map(Solution)) {
            [None, _] => Verdict::None(puzzle.reason()),
            [Some(first), Some(other)] => Verdict::Multiple(first, other),
            [Some(first), None] if self.settings.any => Verdict::Solved(first),
            [Some(first), None] => Verdict::Unique(first),
        })
    }
}

impl Puzzle {
    /// Proves whether it has no solution, one or many. A [`Solver`] has more options.
    pub fn solve(&self) -> Verdict {
        Solver::new().solve(self).verdict
    }

    /// What a search of at most so many nodes finds out.
    #[cfg(any(feature = "formats", feature = "scan"))]
    pub(crate) fn status_within(&self, nodes: u64) -> Status {
        let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(nodes));
        solver.solve(self).verdict.status()
    }

    /// The reason to give for a puzzle that has no solution.
    pub(crate) fn reason(&self) -> Reason {
        let rules = self.as_dyn();
        let violations = rules.violations(&rules.start());
        Reason {
            violations: if violations.is_empty() { rules.impossible_clues() } else { violations },
        }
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
