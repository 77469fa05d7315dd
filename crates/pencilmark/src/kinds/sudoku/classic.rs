//! The plain 9x9 Sudoku, as a value that needs no allocation.

use crate::{Counters, Grid, Puzzle, Status, Sudoku};

/// The 81 cells of a 9x9 Sudoku with 3x3 boxes and no other rule, or of its solution.
///
/// This is the form for millions of puzzles; a [`Sudoku`] is the form for everything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Classic(pub(crate) [u8; 81]);

impl Classic {
    /// From digits in reading order, with 0 for an empty cell. `None` if one is above 9.
    #[inline]
    pub fn new(digits: [u8; 81]) -> Option<Self> {
        // A fold with no early exit, so that it compiles to a few vector instructions.
        (digits.iter().fold(0, |largest, &digit| digit.max(largest)) <= 9).then_some(Self(digits))
    }

    /// From a line of 81 characters: `1` to `9`, and `.` or `0` for an empty cell.
    #[inline]
    pub fn from_line(line: &[u8; 81]) -> Option<Self> {
        let mut digits = [0; 81];
        for (digit, &character) in digits.iter_mut().zip(line) {
            *digit = if character == b'.' { 0 } else { character.wrapping_sub(b'0') };
        }
        Self::new(digits)
    }

    /// The digits in reading order, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8; 81] {
        &self.0
    }
}

impl From<Classic> for Sudoku {
    fn from(classic: Classic) -> Self {
        Self::from_checked(Grid::from_values(9, classic.0))
    }
}

impl From<Classic> for Puzzle {
    fn from(classic: Classic) -> Self {
        Self::Sudoku(classic.into())
    }
}

impl Puzzle {
    /// The same puzzle as a [`Classic`], if it is one.
    pub fn to_classic(&self) -> Option<Classic> {
        match self {
            Self::Sudoku(sudoku) => sudoku.to_classic(),
            _ => None,
        }
    }
}

impl Sudoku {
    /// The same puzzle as a [`Classic`], if it is one.
    pub(crate) fn to_classic(&self) -> Option<Classic> {
        let digits = self.givens().values().try_into().ok()?;
        (self.latin().plain() == Some((3, 3))).then_some(Classic(digits))
    }
}

/// An [`Outcome`](crate::Outcome) for a [`Classic`], with no allocation.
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
}
