//! What a kind provides so that an answer can be judged by the rules alone. Nothing here shares
//! logic with search or reasoning.

use std::fmt;

use crate::ground::words::list;
use crate::{Cell, Grid, House, Values};

/// The rules of one kind of puzzle, stated as plainly as they can be.
pub(crate) trait Rules {
    /// What a player puts in the cells.
    fn entry(&self) -> Entry;

    /// The answer before a player has entered anything.
    fn start(&self) -> Grid;

    /// Every rule that `answer` breaks already, however its blanks are filled. The answer has the
    /// size of the board.
    fn violations(&self, answer: &Grid) -> Vec<Violation>;

    /// The pencil marks that a player would write in each blank cell of `answer`, with no
    /// deduction. What it gives for a filled cell means nothing.
    fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        answer.map(|_| self.entry().values())
    }

    /// The value of a cell that has not been answered.
    fn blank(&self) -> u8 {
        match self.entry() {
            Entry::Digits(_) => 0,
            Entry::Shading => Entry::UNDECIDED,
        }
    }
}

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A number from 1 to this one, in the cells that have none.
    Digits(u8),
    /// Shading (1) or a mark that the cell stays white (0).
    Shading,
}

impl Entry {
    // The values of a cell in any kind that is solved by shading.
    pub(crate) const WHITE: u8 = 0;
    pub(crate) const SHADED: u8 = 1;
    pub(crate) const UNDECIDED: u8 = 2;

    /// Every value that can be written in a cell.
    pub(crate) fn values(self) -> Values {
        match self {
            Self::Digits(highest) => Values::up_to(highest.into()),
            Self::Shading => Values::from_iter([Self::WHITE, Self::SHADED]),
        }
    }
}

/// A broken rule, and where it is broken. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Violation {
    rule: &'static str,
    cells: Vec<Cell>,
    message: String,
    constraint: Option<usize>,
}

impl Violation {
    pub(crate) fn new(rule: &'static str, cells: Vec<Cell>, message: String) -> Self {
        Self { rule, cells, message, constraint: None }
    }

    pub(crate) fn of_constraint(self, index: usize) -> Self {
        Self { constraint: Some(index), ..self }
    }

    /// A fixed word for the rule: `size`, `range`, `given`, `candidate`, `repeat`, `visibility`,
    /// `touching`, `connected`, `spare-shading`, or the type of a constraint.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// If the rule is a constraint, its place among those of the variant, from 0.
    pub fn constraint(&self) -> Option<usize> {
        self.constraint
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

/// One violation for each value that stands more than once among `entries`, the cells of `house`.
pub(crate) fn repeats(house: House, entries: impl Iterator<Item = (Cell, u16)>) -> Vec<Violation> {
    let mut entries: Vec<(u16, Cell)> = entries.map(|(cell, value)| (value, cell)).collect();
    entries.sort_unstable();
    let groups = entries.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
    groups
        .map(|group| {
            let cells: Vec<Cell> = group.iter().map(|&(_, cell)| cell).collect();
            let message = format!("{} repeats in {house}, at {}", group[0].0, list(&cells));
            Violation::new("repeat", cells, message)
        })
        .collect()
}
