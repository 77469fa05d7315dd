//! Many puzzles in one call, so that the 9x9 kernel can fill its lanes.

use crate::{Classic, Counters, Grid, Outcome, Puzzle, Solution, Solver, Status, Verdict};

/// An [`Outcome`] for a [`Classic`], with no allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassicOutcome {
    pub(crate) solutions: [Classic; 2],
    pub(crate) status: Status,
    pub(crate) counters: Counters,
}

impl ClassicOutcome {
    pub(crate) const UNKNOWN: Self = Self {
        solutions: [Classic([0; 81]); 2],
        status: Status::Unknown,
        counters: Counters { nodes: 0, guesses: 0 },
    };

    /// The status word of the verdict.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The first solution, if there is one.
    pub fn solution(&self) -> Option<&Classic> {
        let found = matches!(self.status, Status::Unique | Status::Multiple | Status::Solved);
        found.then_some(&self.solutions[0])
    }

    /// The second solution of an ambiguous puzzle.
    pub fn other(&self) -> Option<&Classic> {
        (self.status == Status::Multiple).then_some(&self.solutions[1])
    }

    /// Nodes and guesses.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The same in full, with the reason if `puzzle`, the one that was solved, has no solution.
    pub fn to_outcome(self, puzzle: &Puzzle) -> Outcome {
        let solution = |which: usize| Solution(Grid::from_values(9, self.solutions[which].0));
        let verdict = match self.status {
            Status::None => Verdict::None(puzzle.reason()),
            Status::Unique => Verdict::Unique(solution(0)),
            Status::Multiple => Verdict::Multiple(solution(0), solution(1)),
            Status::Solved => Verdict::Solved(solution(0)),
            _ => Verdict::Unknown,
        };
        Outcome { verdict, counters: self.counters }
    }
}

impl Solver {
    /// Solves puzzles of any kinds, on this thread, and gives their outcomes in the same order.
    ///
    /// On plain 9x9 Sudokus this is several times as fast as [`solve`](Self::solve). The verdicts
    /// are the same, but the two may pick different solutions of an ambiguous puzzle. No outcome
    /// depends on the other puzzles in the batch.
    pub fn solve_batch<'a>(&self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Outcome> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let classics: Vec<Classic> =
            puzzles.iter().filter_map(|puzzle| puzzle.to_classic()).collect();
        let mut from_lanes = self.solve_classics(&classics).into_iter();
        let outcome = |puzzle: &Puzzle| match puzzle.to_classic().and_then(|_| from_lanes.next()) {
            Some(outcome) => outcome.to_outcome(puzzle),
            None => self.solve(puzzle),
        };
        puzzles.into_iter().map(outcome).collect()
    }
}
