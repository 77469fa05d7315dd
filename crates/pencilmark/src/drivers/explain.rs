//! Rating, explaining, and solving without guesses. All three apply a puzzle's techniques, easiest
//! first.

use std::fmt;

use super::effort;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::{Hardest, Reach};
use crate::{Level, Position, Puzzle, Rating, Solution, Solver, Status, Step, Technique, Verdict};

/// The puzzle was not shown to have exactly one solution, so it has no rating and no steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Improper(Verdict);

impl Improper {
    /// None, multiple, or unknown where the budget ran out.
    pub fn verdict(&self) -> &Verdict {
        &self.0
    }
}

impl From<Stopped> for Improper {
    fn from(_: Stopped) -> Self {
        Self(Verdict::Unknown)
    }
}

impl fmt::Display for Improper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.verdict() {
            Verdict::None(reason) => write!(f, "the puzzle has no solution: {reason}"),
            Verdict::Multiple(..) => f.write_str("the puzzle has more than one solution"),
            _ => f.write_str("the budget ran out"),
        }
    }
}

impl std::error::Error for Improper {}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "formats", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step, or 0.0 for a board that is already full.
    pub rating: Rating,
    /// The band that the rating falls in.
    pub level: Level,
    /// The technique of the first step with that rating.
    pub hardest: Option<Technique>,
    /// About how many seconds it takes a person. Only for 9x9 Sudoku is this fitted to human
    /// times; elsewhere it serves to compare puzzles of one kind.
    pub effort: u32,
}

impl Difficulty {
    /// From the hardest step of a full solve.
    pub(crate) fn new(puzzle: &Puzzle, solution: &Solution, hardest: Hardest) -> Self {
        let (rating, hardest) = hardest.unzip();
        let rating = rating.unwrap_or_default();
        let fitted = puzzle.as_dyn().effort(solution, rating);
        let effort = fitted.unwrap_or_else(|| effort::by_steps(puzzle, solution, rating));
        Self { rating, level: rating.level(), hardest, effort }
    }
}

/// Every step that a person would take, from the empty board to the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Where the steps start. [`Position::after`] gives the boards that follow.
    pub start: Position,
    /// The steps. [`Puzzle::sentence`] words one.
    pub steps: Vec<Step>,
    /// Where they end.
    pub solution: Solution,
    /// What [`Solver::rate`] gives.
    pub difficulty: Difficulty,
}

/// How far a puzzle can be taken without assuming anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The steps that were made.
    pub steps: Vec<Step>,
    /// The board after them.
    pub position: Position,
    /// The solution, if they reach it.
    pub solution: Option<Solution>,
}

impl Deduction {
    /// Unique, or stalled.
    pub fn status(&self) -> Status {
        if self.solution.is_some() { Status::Unique } else { Status::Stalled }
    }
}

impl Solver {
    /// Rates a puzzle by the hardest step that it needs.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Difficulty, Improper> {
        let (solution, mut meter) = self.prove(puzzle)?;
        let hardest = puzzle.ladder().climb(Reach::ALL, &mut meter)?;
        Ok(Difficulty::new(puzzle, &solution, hardest))
    }

    /// Solves a puzzle step by step, always by the easiest technique that applies.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Improper> {
        let (solution, mut meter) = self.prove(puzzle)?;
        let start = Position::new(puzzle.clone());
        let (steps, _) = walk(&start, Reach::ALL, &mut meter)?;
        let difficulty = Difficulty::new(puzzle, &solution, hardest(&steps));
        Ok(Explanation { start, steps, solution, difficulty })
    }

    /// Solves by logic only: as [`explain`](Self::explain), but stops before the first step that
    /// would assume a value and follow it to a contradiction.
    pub fn deduce(&self, puzzle: &Puzzle) -> Result<Deduction, Improper> {
        let (solution, mut meter) = self.prove(puzzle)?;
        let reach = Reach { contradiction: false, ..Reach::ALL };
        let (steps, position) = walk(&Position::new(puzzle.clone()), reach, &mut meter)?;
        let solution = (*position.entries() == *solution).then_some(solution);
        Ok(Deduction { steps, solution, position })
    }

    /// The one solution, and what is left of the budget.
    pub(super) fn prove(&self, puzzle: &Puzzle) -> Result<(Solution, Meter), Improper> {
        let mut meter = self.meter();
        match self.clone().with_any(false).verdict(puzzle, &mut meter)? {
            Verdict::Unique(solution) => Ok((solution, meter)),
            verdict => Err(Improper(verdict)),
        }
    }
}

/// Every step within reach, and the board that they leave.
pub(super) fn walk(
    start: &Position,
    reach: Reach,
    meter: &mut Meter,
) -> Result<(Vec<Step>, Position), Stopped> {
    let (mut ladder, mut steps) = (start.puzzle().as_dyn().ladder(start.marks()), Vec::new());
    while let Some(step) = ladder.next_step(reach, meter)? {
        meter.poll()?;
        ladder.apply(&step);
        steps.push(step);
    }
    Ok((steps, start.with(ladder.marks())))
}

pub(super) fn hardest(steps: &[Step]) -> Hardest {
    // Of equals, `max_by_key` keeps the last.
    steps.iter().rev().max_by_key(|step| step.rating).map(|step| (step.rating, step.technique))
}

impl Puzzle {
    /// [`Solver::rate`], however long it takes.
    pub fn rate(&self) -> Result<Difficulty, Improper> {
        Solver::new().rate(self)
    }

    /// [`Solver::explain`], however long it takes.
    pub fn explain(&self) -> Result<Explanation, Improper> {
        Solver::new().explain(self)
    }

    /// [`Solver::deduce`], however long it takes.
    pub fn deduce(&self) -> Result<Deduction, Improper> {
        Solver::new().deduce(self)
    }

    /// Says where and why one of this puzzle's steps applies, in a player's words. A chain takes
    /// several lines. A step of another kind of puzzle gets only the title of its technique.
    pub fn sentence(&self, step: &Step) -> String {
        self.as_dyn().sentence(step)
    }

    /// Where the manual describes a technique, such as `docs/sudoku-techniques.md#x-wing`. The path
    /// is from the root of the repository.
    pub fn manual(&self, technique: Technique) -> String {
        format!("{}#{}", self.techniques().1, technique.anchor())
    }
}
