//! What a puzzle looks like, in terms that fit every kind.

use crate::{Clues, Grid, Puzzle, Values};

/// A kind of puzzle that can be drawn.
pub(crate) trait Draw {
    fn layout(&self) -> Layout;
}

/// All that is printed on an unsolved board. It is enough to draw any puzzle.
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

/// The entries of any kind that is solved by [shading](Entry::Shading).
impl Entry {
    pub(crate) const WHITE: u8 = 0;
    pub(crate) const SHADED: u8 = 1;
    pub(crate) const UNDECIDED: u8 = 2;
}

impl Puzzle {
    /// What it looks like.
    pub fn layout(&self) -> Layout {
        self.family().layout()
    }
}
