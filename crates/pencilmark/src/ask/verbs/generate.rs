//! `generate`: new puzzles, each with one solution.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::ask::error::{Error, refused};
use crate::ask::json::serialize_as;
use crate::ask::spelling;
use crate::format::{Record, Unwritable, Writer};
use crate::{Difficulty, Fingerprint, Generated, Generator, Order, Puzzle, Solution, Solver};

/// The most puzzles that one request may ask for, since its reply is held in memory.
const MOST_HELD: u64 = 1_000_000;

/// How many are made together. A failure wastes no more work than theirs.
const TOGETHER: usize = 512;

/// The options of `generate` beside its [`Order`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// How many puzzles to make.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 1))]
    pub count: u64,
    /// The same seed and options give the same puzzles. By default it is random.
    #[serde(deserialize_with = "spelling::seed")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "schema", schemars(with = "spelling::Or<u64, String>"))]
    pub seed: Option<u64>,
    /// The number of the first puzzle, to split a job across machines.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 0))]
    pub start: u64,
    /// Drop each puzzle that is an earlier one turned, mirrored or relabelled.
    #[cfg_attr(feature = "clap", arg(long))]
    pub distinct: bool,
    /// Rate each puzzle. With no level to aim at, that takes far longer than making it.
    #[cfg_attr(feature = "clap", arg(skip = true))]
    pub rate: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { count: 1, seed: None, start: 0, distinct: false, rate: true }
    }
}

impl GenerateOptions {
    /// The generator for `order`, with the budget and the instructions of `solver`, and its seed.
    pub fn generator(&self, order: &Order, solver: &Solver) -> Result<(Generator, u64), Error> {
        // A hasher's keys come from the system. With 53 bits, JavaScript can hold the seed too.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
        let generator = Generator::new(order, seed).map_err(refused)?.with_ratings(self.rate);
        Ok((
            generator.with_budget(solver.settings.budget.clone()).with_simd(solver.settings.simd),
            seed,
        ))
    }

    /// The numbers of the puzzles to make.
    pub fn numbers(&self) -> Result<Range<u64>, Error> {
        let end = self.start.checked_add(self.count);
        Ok(self.start..end.ok_or_else(|| refused("start plus count is too large"))?)
    }

    pub(in crate::ask) fn generate(
        &self,
        order: &Order,
        solver: &Solver,
    ) -> Result<Vec<Generated>, Error> {
        if self.count > MOST_HELD {
            return Err(refused(format!("count: one request makes at most {MOST_HELD} puzzles")));
        }
        let ((generator, _), numbers) = (self.generator(order, solver)?, self.numbers()?);
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for start in numbers.clone().step_by(TOGETHER) {
            let end = numbers.end.min(start.saturating_add(TOGETHER as u64));
            for made in generator.puzzles(start..end) {
                let made = made?;
                if !self.distinct || seen.insert(Fingerprint::of(&made.puzzle)) {
                    all.push(made);
                }
            }
        }
        Ok(all)
    }
}

serialize_as!(Generated => GeneratedJson);

/// A new puzzle: its record, its solution and, if it was rated, its difficulty.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Generated"))]
struct GeneratedJson<'a> {
    /// Its number among the puzzles of this order and seed, from 0.
    id: u64,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(flatten)]
    extra: Extra<'a>,
}

/// What a new puzzle has beside its record.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Extra<'a> {
    solution: &'a Solution,
    #[serde(flatten)]
    difficulty: Option<Difficulty>,
}

impl<'a> GeneratedJson<'a> {
    fn new(Generated { id, puzzle, solution, difficulty }: &'a Generated) -> Self {
        Self { id: *id, puzzle, extra: Extra { solution, difficulty: *difficulty } }
    }
}

impl Writer {
    /// A new puzzle, with its solution and difficulty as the [extra fields](Self::record_with).
    pub fn generated(&self, made: Generated) -> Result<String, Unwritable> {
        let Generated { id, puzzle, solution, difficulty } = made;
        let record = Record::new(puzzle).with_id(Some(id.into()));
        self.record_with(&record, Extra { solution: &solution, difficulty })
    }
}
