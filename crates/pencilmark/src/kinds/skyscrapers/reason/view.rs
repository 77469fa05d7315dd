//! Where a sight lies on the board.

use super::sight::{Heights, Sight};
use crate::ground::values::ones;
use crate::{Candidate, Cell, Premises, Side, Skyscrapers};

/// Lines are numbered: the rows from 0, and the columns from here.
pub(super) const FIRST_COLUMN: usize = Skyscrapers::MAX_SIZE;

/// A place on the edge, from which a line is seen.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) side: Side,
    pub(super) index: usize,
}

impl View {
    /// A row from the left, or a column from the top.
    pub(super) fn along(line: usize) -> Self {
        let side = if line < FIRST_COLUMN { Side::Left } else { Side::Top };
        Self { side, index: line % FIRST_COLUMN }
    }

    /// A cell's row and column, a bit for each.
    pub(super) fn lines_through(cell: Cell) -> u32 {
        1 << cell.row() | 1 << (FIRST_COLUMN + cell.column())
    }

    pub(super) fn line(self) -> usize {
        self.index + if matches!(self.side, Side::Left | Side::Right) { 0 } else { FIRST_COLUMN }
    }

    /// Whether it looks in reading order.
    pub(super) fn is_forward(self) -> bool {
        matches!(self.side, Side::Left | Side::Top)
    }

    fn facing(self) -> Side {
        match self.side {
            Side::Top => Side::Bottom,
            Side::Bottom => Side::Top,
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }

    pub(super) fn cell(self, size: usize, depth: usize) -> Cell {
        let along = if self.is_forward() { depth } else { size - 1 - depth };
        match self.side {
            Side::Left | Side::Right => Cell::new(self.index, along),
            Side::Top | Side::Bottom => Cell::new(along, self.index),
        }
    }

    pub(super) fn cells(self, size: usize) -> impl Iterator<Item = Cell> + Clone {
        self.side.sight(self.index, size)
    }

    /// The sight from here, with its clues and no candidates yet.
    pub(super) fn sight(self, puzzle: &Skyscrapers) -> Sight {
        let clue = |side| puzzle.clues().side(side)[self.index];
        let (size, heights) = (puzzle.size() as u8, Heights::default());
        Sight { size, clue: clue(self.side), facing: clue(self.facing()), heights }
    }

    pub(super) fn read(self, size: usize, heights: impl Fn(Cell) -> u16) -> Heights {
        let mut line = Heights::default();
        line.iter_mut().zip(self.cells(size)).for_each(|(slot, cell)| *slot = heights(cell));
        line
    }

    /// The line, with the clue at its near end, its far end or both.
    pub(super) fn premises(self, near: bool, far: bool) -> Premises {
        let ends = [near.then_some(self.side), far.then(|| self.facing())];
        let clues = ends.into_iter().flatten().map(|side| (side, self.index)).collect();
        Premises { houses: vec![self.side.line(self.index)], clues, ..Premises::default() }
    }
}

pub(super) fn candidates(cell: Cell, heights: u16) -> impl Iterator<Item = Candidate> + Clone {
    ones(heights.into()).map(move |bit| Candidate { cell, value: bit as u8 + 1 })
}
