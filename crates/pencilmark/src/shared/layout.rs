//! What a puzzle looks like, in terms that fit every kind. It is only drawn: no logic reads it.

use super::marking::Marking;
use crate::{Cell, Clues, Entry, Grid, Values};

/// A kind of puzzle that can be drawn.
pub(crate) trait Draw {
    fn layout(&self) -> Layout;
}

/// All that is printed on an unsolved board. Its fields are enough to draw any puzzle but a
/// variant, whose constraints only a [`Drawing`](crate::Drawing) shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// What to call it, such as `Jigsaw Sudoku`.
    pub title: &'static str,
    /// Its rules, in a sentence or two for a player.
    pub rules: String,
    /// The number printed in each cell, or 0.
    pub numbers: Grid<u16>,
    /// What a player puts in the cells.
    pub entry: Entry,
    /// Where neighbours have different numbers here, a thick line runs between them.
    pub regions: Option<Grid>,
    /// Whether the two diagonals are marked.
    pub diagonal: bool,
    /// The numbers round the edge.
    pub clues: Option<Clues>,
    /// The pencil marks that the puzzle comes with.
    pub candidates: Option<Grid<Values>>,
    /// One for each constraint.
    pub(crate) markings: Vec<Marking>,
}

impl Layout {
    /// A board with numbers in its cells and nothing else.
    pub(crate) fn new(
        title: &'static str,
        rules: String,
        numbers: Grid<u16>,
        entry: Entry,
    ) -> Self {
        Self {
            title,
            rules,
            numbers,
            entry,
            regions: None,
            diagonal: false,
            clues: None,
            candidates: None,
            markings: Vec::new(),
        }
    }

    /// Whether a cell lies on a diagonal that is marked.
    pub(crate) fn marks_diagonal_at(&self, cell: Cell) -> bool {
        let (row, column) = (cell.row(), cell.column());
        self.diagonal && (row == column || row + column + 1 == self.numbers.columns())
    }
}
