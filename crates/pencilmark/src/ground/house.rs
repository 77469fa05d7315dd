//! The named parts of a board.

use std::fmt;

use crate::Cell;
use crate::ground::words::words;

/// A group of cells in which no value may repeat. The numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A rectangular box, in reading order.
    Box(u8),
    /// A jigsaw region, by the number that the puzzle gives it.
    Region(u8),
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// The diagonal from the top left corner (0), or from the top right (1).
    Diagonal(u8),
}

/// As players say it, counting from 1: `row 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, number) = match *self {
            Self::Box(number) => ("box", number),
            Self::Region(number) => ("region", number),
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
            Self::Diagonal(0) => return f.write_str("the falling diagonal"),
            Self::Diagonal(_) => return f.write_str("the rising diagonal"),
        };
        write!(f, "{word} {}", usize::from(number) + 1)
    }
}

/// An edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Above the first row.
    Top,
    /// Below the last row.
    Bottom,
    /// Before the first column.
    Left,
    /// After the last column.
    Right,
}

words!(Side, "side": Top = "top", Bottom = "bottom", Left = "left", Right = "right");

impl Side {
    /// Where a clue stands on a square board that is drawn with a rim one cell wide.
    pub(crate) fn on_rim(self, index: usize, size: usize) -> Cell {
        match self {
            Self::Top => Cell::new(0, index + 1),
            Self::Bottom => Cell::new(size + 1, index + 1),
            Self::Left => Cell::new(index + 1, 0),
            Self::Right => Cell::new(index + 1, size + 1),
        }
    }

    /// The row or column that the clue at `index` on this side looks along.
    pub(crate) fn line(self, index: usize) -> House {
        match self {
            Self::Top | Self::Bottom => House::Column(index as u8),
            Self::Left | Self::Right => House::Row(index as u8),
        }
    }

    /// The cells of that line on a square board, nearest first.
    pub(crate) fn sight(self, index: usize, size: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..size).map(move |depth| match self {
            Self::Top => Cell::new(depth, index),
            Self::Bottom => Cell::new(size - 1 - depth, index),
            Self::Left => Cell::new(index, depth),
            Self::Right => Cell::new(index, size - 1 - depth),
        })
    }
}
