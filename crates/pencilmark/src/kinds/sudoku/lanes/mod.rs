//! The kernel for plain 9x9 Sudoku.
//!
//! A cell's candidates are nine bits of a 16-bit word, and a vector holds the same cell of several
//! boxes, one in each lane. The geometry of a box is then a choice of register, and deduction is
//! straight-line AND and OR ([`deduce`]). The lanes are filled in one of two ways:
//!
//! ```text
//!   crowd: a puzzle in each lane            solo: a box in each lane
//!
//!   r1c1  [ A | B | C | D | .. ]            top left cell    [ box 1 | box 2 | box 3 | .. ]
//!   r1c2  [ A | B | C | D | .. ]            top middle cell  [ box 1 | box 2 | box 3 | .. ]
//!    ..      81 vectors                      ..                  9 vectors
//! ```
//!
//! [`crowd`] has the most throughput, and [`solo`] answers one puzzle soonest.
//!
//! # Words
//!
//! - A *band* is three boxes side by side, and a *stack* three above one another.
//! - A *triad* is the three cells where a box meets a row (*across*) or a column (*down*).
//! - A *sweep* makes every deduction once in every box.

mod boards;
mod branch;
mod crowd;
mod deduce;
mod shelf;
mod solo;
#[cfg(test)]
mod tests;
mod x86;

use fearless_simd::{Level, Simd, SimdInt};

use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::dispatch;
use crate::{Budget, Classic, ClassicOutcome, Counters, Solver, Status};

/// Every digit. The spare bits make a set that is not empty at least 16, and keep it positive.
///
/// ```text
///   bit   15 .. 13   12 11 10  9  8  7  6  5  4   3 .. 0
///   digit    -        9  8  7  6  5  4  3  2  1     -
/// ```
const ALL: u16 = 0x1ff * ONE;
/// The set that holds only the digit 1.
const ONE: u16 = 1 << 4;

/// A vector of 16-bit words.
trait Words<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Words<S> for V {}

/// Where cell `place` of box `number` is in reading order.
const fn index(number: usize, place: usize) -> usize {
    (number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3
}

/// How a kernel leaves a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// It found this many solutions: as many as were wanted, or all that there are.
    Found(usize),
    /// The puzzle needs stronger deductions than this kernel has.
    Stuck,
}

impl Solver {
    fn vectors(&self) -> Level {
        self.simd.level().unwrap_or_else(Level::new)
    }

    fn solutions_wanted(&self) -> usize {
        if self.any { 1 } else { 2 }
    }

    fn status_of(&self, solutions: usize) -> Status {
        match solutions {
            0 => Status::None,
            1 if self.any => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }

    /// As [`solve_batch`](Self::solve_batch), with the same results and no allocation per puzzle.
    ///
    /// ```
    /// use pencilmark::{Classic, Solver, Status};
    ///
    /// let line = b"......64...2....1.9....5..7.7...4.3.....1......8..6..2.4..3..............3.7...29";
    /// let puzzles = vec![Classic::from_line(line).unwrap(); 100];
    /// let outcomes = Solver::new().solve_classics(&puzzles);
    /// assert!(outcomes.iter().all(|outcome| outcome.status() == Status::Unique));
    /// ```
    pub fn solve_classics(&self, puzzles: &[Classic]) -> Vec<ClassicOutcome> {
        if puzzles.is_empty() {
            return Vec::new();
        }
        dispatch!(self.vectors(), simd => crowd::solve_natively(simd, self, puzzles))
    }

    /// Solves one puzzle. The counters are left in the meter.
    pub(crate) fn solve_alone(
        &self,
        puzzle: &Classic,
        meter: &mut Meter,
    ) -> Result<ClassicOutcome, Stopped> {
        let mut outcome = ClassicOutcome::UNKNOWN;
        let solutions = &mut outcome.solutions[..self.solutions_wanted()];
        outcome.status = match self.solo(puzzle, solutions, solo::PATIENCE, meter)? {
            End::Found(count) => self.status_of(count),
            End::Stuck => {
                // The last resort is the general search, which learns from its failures.
                let verdict = self.search(&(*puzzle).into(), meter)?;
                let found = verdict.solution().into_iter().chain(verdict.other());
                for (digits, solution) in solutions.iter_mut().zip(found) {
                    digits.0.copy_from_slice(solution.values());
                }
                verdict.status()
            }
        };
        Ok(outcome)
    }

    /// The solo kernel, which uses the count rule after `patience` retreats.
    #[inline(never)]
    fn solo(
        &self,
        puzzle: &Classic,
        solutions: &mut [Classic],
        patience: u32,
        meter: &mut Meter,
    ) -> Result<End, Stopped> {
        dispatch!(self.vectors(), simd => solo::solve(simd, puzzle, solutions, patience, meter))
    }

    /// Whether deduction with the count rule shows, with no guess, that there is no solution.
    #[cold]
    fn is_refuted_by_counting(&self, puzzle: &Classic) -> bool {
        let mut one_node = Budget::unlimited().with_nodes(1).start();
        self.solo(puzzle, &mut [*puzzle], 0, &mut one_node) == Ok(End::Found(0))
    }

    /// Solves a puzzle that the crowd gave up after spending `spent` on it.
    #[cold]
    fn solve_straggler(&self, puzzle: &Classic, spent: Counters) -> ClassicOutcome {
        let mut meter = self.meter();
        meter.counters = spent;
        let outcome = self.solve_alone(puzzle, &mut meter).unwrap_or(ClassicOutcome::UNKNOWN);
        ClassicOutcome { counters: meter.counters, ..outcome }
    }
}
