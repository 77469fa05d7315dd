//! The plain 9x9 Sudoku, as a value that needs no allocation.

use crate::{Grid, Puzzle, Sudoku};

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
        for (digit, &sign) in digits.iter_mut().zip(line) {
            *digit = if sign == b'.' { 0 } else { sign.wrapping_sub(b'0') };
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
        let plain = !self.diagonal() && self.candidates().is_none();
        let digits = self.givens().values().try_into().ok()?;
        (plain && self.box_shape() == Some((3, 3))).then_some(Classic(digits))
    }
}
