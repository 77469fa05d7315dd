//! Judging an answer by the rules alone. Nothing here shares logic with search or reasoning.

use crate::{Cell, Grid, Puzzle, Status, Violation};

/// What the rules say of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// Every cell is answered and every rule holds.
    Correct,
    /// No rule is broken yet, but these cells are blank.
    Incomplete(Vec<Cell>),
    /// These rules are broken.
    Wrong(Vec<Violation>),
}

impl Judgement {
    /// The status word.
    pub fn status(&self) -> Status {
        match self {
            Self::Correct => Status::Correct,
            Self::Incomplete(_) => Status::Incomplete,
            Self::Wrong(_) => Status::Wrong,
        }
    }
}

impl Puzzle {
    /// Judges an answer by the rules, so any solution of an ambiguous puzzle is correct.
    ///
    /// The answer is the whole board, givens included. A blank is 0, or in Hitori
    /// [`Hitori::UNDECIDED`](crate::Hitori::UNDECIDED).
    pub fn check(&self, answer: &Grid) -> Judgement {
        let rules = self.as_dyn();
        let board = rules.start();
        if !answer.has_size_of(&board) {
            let size = |grid: &Grid| format!("{}x{}", grid.rows(), grid.columns());
            let message = format!("the answer is {}, the puzzle {}", size(answer), size(&board));
            return Judgement::Wrong(vec![Violation::new("size", Vec::new(), message)]);
        }
        let violations = rules.violations(answer);
        if !violations.is_empty() {
            return Judgement::Wrong(violations);
        }
        let blanks = answer.iter().filter(|&(_, value)| value == rules.blank());
        let blanks: Vec<Cell> = blanks.map(|(cell, _)| cell).collect();
        if blanks.is_empty() { Judgement::Correct } else { Judgement::Incomplete(blanks) }
    }
}
