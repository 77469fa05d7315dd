//! Many puzzles in one call, so that the 9x9 kernel can fill its lanes.

use crate::kinds::sudoku::solve_classics;
use crate::{Classic, ClassicOutcome, Grid, Outcome, Puzzle, Solution, Solver, Status, Verdict};

impl ClassicOutcome {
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
        solve_classics(&self.settings, puzzles)
    }
}
