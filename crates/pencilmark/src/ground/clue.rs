//! The numbers that are printed on a puzzle, in its cells and round its edge.

use std::fmt;

use crate::ground::error::{Malformed, require};
use crate::{Cell, Side};

/// The place of a number that is printed on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// In a cell.
    Given(Cell),
    /// On a side, at a place that counts from 0.
    Edge(Side, usize),
}

impl Clue {
    /// Its place on a square board that is drawn with a rim one cell wide.
    pub(crate) fn on_rim(self, size: usize) -> Cell {
        match self {
            Self::Given(cell) => Cell::new(cell.row() + 1, cell.column() + 1),
            Self::Edge(side, index) => side.on_rim(index, size),
        }
    }
}

/// `r2c3`, or `top 4` for the clue above column 4.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => cell.fmt(f),
            Self::Edge(side, index) => write!(f, "{side} {}", index + 1),
        }
    }
}

/// The numbers round the edge of a square board, with 0 for a missing one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clues(Box<[u8]>);

impl Clues {
    /// The most places on a side.
    pub(crate) const MAX_SIZE: usize = 16;

    /// From 4N numbers, none above N: top and bottom from left to right, then left and right
    /// downward.
    pub fn new(numbers: Vec<u8>) -> Result<Self, Malformed> {
        let (count, size, most) = (numbers.len(), numbers.len() / 4, Self::MAX_SIZE);
        require!(size > 0 && count == 4 * size, "{count} clues do not make four equal sides");
        require!(size <= most, "Skyscrapers of size {size} is past the limit of {most}x{most}");
        let clues = Self(numbers.into());
        for (side, index, clue) in clues.iter() {
            require!(
                usize::from(clue) <= size,
                "the {side} clue of {} is {clue}, but a line has only {size} towers",
                side.line(index)
            );
        }
        Ok(clues)
    }

    /// The same, for numbers that are known to be valid. Nothing is checked.
    pub(crate) fn from_checked(numbers: Vec<u8>) -> Self {
        Self(numbers.into())
    }

    /// How many places each side has.
    pub fn size(&self) -> usize {
        self.0.len() / 4
    }

    /// The numbers on one side, from the left or from the top.
    pub fn side(&self, side: Side) -> &[u8] {
        &self.0[side as usize * self.size()..][..self.size()]
    }

    /// All 4N numbers, in the order that [`new`](Self::new) takes.
    pub fn values(&self) -> &[u8] {
        &self.0
    }

    /// The clues that are present, each with its side and its place on that side.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Side, usize, u8)> {
        let on = |side| self.side(side).iter().enumerate().map(move |(i, &clue)| (side, i, clue));
        Side::ALL.iter().copied().flat_map(on).filter(|&(_, _, clue)| clue != 0)
    }

    pub(crate) fn set(&mut self, side: Side, index: usize, clue: u8) {
        self.0[side as usize * self.size() + index] = clue;
    }
}
