//! The puzzles of one order and seed.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::ground::random::{self, Random};
use crate::shared::generate::{Aim, Draft, Job, Order, Setter};

use super::fulfil::{Unmet, fulfil};
use super::limits;
use crate::{Budget, Difficulty, Malformed, Puzzle, Simd, Solution, Solver};

/// Makes puzzles that have exactly one solution.
///
/// A puzzle depends on the order, the seed and its number, and on nothing else.
///
/// ```
/// use pencilmark::{Generator, Kind, Level, Order};
///
/// let order = Order::new(Kind::Skyscrapers).with_size(5, 5).with_level(Level::Hard);
/// let made = Generator::new(&order, 2024)?.puzzle(0)?;
/// assert_eq!(made.puzzle.rate()?.level, Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Generator {
    order: Order,
    setter: Arc<dyn Setter>,
    aim: Aim,
    /// The caller's seed, with the order mixed in.
    seed: u64,
    solver: Solver,
    rates: bool,
}

/// A new puzzle. It serializes as its JSON record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its number among the puzzles of this order and seed, from 0.
    pub id: u64,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Solution,
    /// What [`Solver::rate`] gives, if [that was asked for](Generator::with_ratings).
    pub difficulty: Option<Difficulty>,
}

impl Generator {
    /// Refuses an order whose parts do not fit its kind or one another.
    pub fn new(order: &Order, seed: u64) -> Result<Self, Malformed> {
        let setter: Arc<dyn Setter> = order.maker().setter(order)?.into();
        limits::check(order, &*setter)?;
        let aim = Aim::new(order, &|technique| setter.span(technique), setter.usual_ceiling())?;
        let aim = aim.with_usual_givens(order, order.level.and_then(|it| setter.usual_givens(it)));
        // The solution is chosen before the clues. So the options on clues go into the seed, or
        // orders that differ only in those would get the same solutions.
        let clues = order.clue_label(setter.usual_symmetry());
        let seed = random::salted(seed, (aim.label() + &setter.label()).bytes().chain(clues));
        Ok(Self { order: order.clone(), setter, aim, seed, solver: Solver::new(), rates: false })
    }

    /// Limits the work on each puzzle. The generator's own limit still applies.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { solver: self.solver.with_budget(budget), ..self }
    }

    /// Uses this instruction set. The puzzles stay the same.
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { solver: self.solver.with_simd(simd), ..self }
    }

    /// With `true`, gives each puzzle its [difficulty](Generated::difficulty). With no aim, that
    /// takes far longer than making the puzzle.
    #[must_use]
    pub fn with_ratings(self, rates: bool) -> Self {
        Self { rates, ..self }
    }

    /// The puzzle with this number.
    pub fn puzzle(&self, number: u64) -> Result<Generated, Unmet> {
        self.make(&[number]).remove(0)
    }

    /// The puzzles with these numbers, made on this thread. Each is what
    /// [`puzzle`](Self::puzzle) gives, but plain 9x9 Sudokus come several times as fast.
    pub fn puzzles(&self, numbers: Range<u64>) -> Vec<Result<Generated, Unmet>> {
        /// Enough to keep the kernel's lanes full, and few enough to stay in the cache.
        const TOGETHER: usize = 512;
        let numbers: Vec<u64> = numbers.collect();
        numbers.chunks(TOGETHER).flat_map(|numbers| self.make(numbers)).collect()
    }

    fn make(&self, numbers: &[u64]) -> Vec<Result<Generated, Unmet>> {
        let mut randoms: Vec<_> = numbers.iter().map(|&n| Random::new(self.seed, n)).collect();
        let together = match self.aim.is_free() {
            true => self.setter.draft_together(&mut randoms, &self.solver.settings),
            false => Vec::new(),
        };
        let mut together = together.into_iter();
        let make = |(&number, random)| {
            let mut job = Job::new(
                self.aim,
                self.setter.pace().node_cost,
                &self.solver.settings,
                effort,
                random,
            );
            let mut draft = match together.next() {
                Some(draft) => draft?,
                None => fulfil(&self.order, &*self.setter, &mut job)?,
            };
            if self.rates && self.aim.ceiling.is_none() {
                draft.hardest = job.rate(&draft.puzzle)?;
            }
            Ok(self.finish(number, draft))
        };
        numbers.iter().zip(randoms).map(make).collect()
    }

    fn finish(&self, number: u64, Draft { puzzle, solution, hardest }: Draft) -> Generated {
        let solution = Solution(solution);
        let difficulty = self.rates.then(|| Difficulty::new(&puzzle, &solution, hardest));
        Generated { id: number, puzzle, solution, difficulty }
    }
}

fn effort(Draft { puzzle, solution, hardest }: &Draft) -> u32 {
    Difficulty::new(puzzle, &Solution(solution.clone()), *hardest).effort
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("order", &self.order).finish_non_exhaustive()
    }
}
