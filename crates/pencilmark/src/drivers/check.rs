//! Judging an answer by the rules alone. Nothing here shares logic with search or reasoning.

use std::fmt;

use crate::ground::sort::Sort;
use crate::ground::words::list;
use crate::{Cell, Grid, House, Puzzle, Status};

/// The rules of one kind of puzzle, stated as plainly as they can be.
pub(crate) trait Rules {
    /// The answer before a player has entered anything.
    fn start(&self) -> Grid;

    /// The value of a cell that has not been answered.
    fn blank(&self) -> u8;

    /// Every rule that `answer` breaks already, however its blanks are filled. The answer has the
    /// size of the board.
    fn violations(&self, answer: &Grid) -> Vec<Violation>;
}

/// A broken rule, and where it is broken. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Violation {
    rule: &'static str,
    cells: Vec<Cell>,
    message: String,
}

impl Violation {
    pub(crate) fn new(rule: &'static str, cells: Vec<Cell>, message: String) -> Self {
        Self { rule, cells, message }
    }

    /// A fixed word for the rule: `size`, `range`, `given`, `candidate`, `repeat`, `visibility`,
    /// `touching`, `connected` or `spare-shading`.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// The cells at fault.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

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
        let rules = self.family();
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

/// One violation for each value that stands more than once among `entries`, the cells of `house`.
pub(crate) fn repeats(house: House, entries: impl Iterator<Item = (Cell, u16)>) -> Vec<Violation> {
    let mut entries: Vec<(u16, Cell)> = entries.map(|(cell, value)| (value, cell)).collect();
    entries.order();
    let groups = entries.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
    groups
        .map(|group| {
            let cells: Vec<Cell> = group.iter().map(|&(_, cell)| cell).collect();
            let message = format!("{} repeats in {house}, at {}", group[0].0, list(&cells));
            Violation::new("repeat", cells, message)
        })
        .collect()
}
