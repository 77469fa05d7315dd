//! The puzzle as a value.

use crate::shared::edit::{Edit, given_places, with_given};
use crate::shared::layout::Draw;
use crate::{Clue, Entry, Grid, Layout, Malformed, Puzzle};

/// A Hitori: shade cells so that no number repeats among the white cells of a row or column, no
/// two shaded cells share an edge, and the white cells are all connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hitori {
    grid: Grid<u16>,
    spare_shading: bool,
}

impl Hitori {
    /// The most rows or columns.
    pub const MAX_SIZE: usize = crate::ground::grid::MAX_SIDE;
    /// A white cell, in a solution or an answer.
    pub const WHITE: u8 = Entry::WHITE;
    /// A shaded cell, in a solution or an answer.
    pub const SHADED: u8 = Entry::SHADED;
    /// A cell that an answer leaves open.
    pub const UNDECIDED: u8 = Entry::UNDECIDED;

    /// A Hitori from its numbers, with 0 for a cell that has none. Any cell may be shaded.
    pub fn new(grid: Grid<u16>) -> Self {
        Self { grid, spare_shading: true }
    }

    /// With `false`, the same puzzle where a cell may be shaded only if its number stands in a
    /// white cell of its row or column.
    #[must_use]
    pub fn with_spare_shading(self, spare_shading: bool) -> Self {
        Self { spare_shading, ..self }
    }

    /// The numbers, with 0 for a cell that has none.
    pub fn grid(&self) -> &Grid<u16> {
        &self.grid
    }

    /// Whether a cell may be shaded for no reason.
    pub fn spare_shading(&self) -> bool {
        self.spare_shading
    }
}

impl Puzzle {
    /// [`Hitori::with_spare_shading`] for a Hitori. Any other puzzle stays as it is.
    #[must_use]
    pub fn with_spare_shading(self, spare_shading: bool) -> Self {
        match self {
            Self::Hitori(hitori) => hitori.with_spare_shading(spare_shading).into(),
            other => other,
        }
    }
}

impl Draw for Hitori {
    fn layout(&self) -> Layout {
        let mut rules = "Shade cells so that no number repeats among the white cells of a row or \
            column. Shaded cells never share an edge, and the white cells all stay connected."
            .to_owned();
        if !self.spare_shading {
            rules += " Shade only numbers that would repeat.";
        }
        Layout::new("Hitori", rules, self.grid.clone(), Entry::Shading)
    }
}

impl Edit for Hitori {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Ok(Self::new(zeros.map(u16::from)))
    }

    fn clue_places(&self) -> Vec<Clue> {
        given_places(&self.grid).collect()
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        Ok(Self { grid: with_given(&self.grid, clue, number)?, ..*self }.into())
    }
}
