//! The puzzle as a value.

use crate::ground::error::{Malformed, require};
use crate::shared::edit::{Edit, given_places};
use crate::shared::latin::{Houses, Latin};
use crate::shared::layout::Draw;
use crate::{Cell, Clue, Grid, Layout, Puzzle, Values};

/// A Sudoku: each digit from 1 to the size stands once in every row, column and box.
///
/// ```
/// use pencilmark::{Grid, Sudoku};
///
/// let givens = Grid::from_rows(&[[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]])?;
/// assert_eq!(Sudoku::new(givens)?.box_shape(), Some((2, 2)));
/// # Ok::<(), pencilmark::Malformed>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    latin: Latin,
}

impl Sudoku {
    /// The largest size.
    pub const MAX_SIZE: usize = Houses::MAX_SIZE;

    /// A Sudoku from its givens, with 0 for an empty cell. Its boxes are the squarest that fit,
    /// wider than high.
    pub fn new(givens: Grid) -> Result<Self, Malformed> {
        let (size, most) = (givens.columns(), Self::MAX_SIZE);
        require!(size <= most, "a Sudoku of size {size} is past the limit of {most}x{most}");
        Latin::require_square(&givens)?;
        Ok(Self::from_checked(givens))
    }

    /// For givens that are known to fit.
    pub(crate) fn from_checked(givens: Grid) -> Self {
        let size = givens.columns();
        Self { latin: Latin::new(givens, Houses::boxed(size, Self::default_box(size).0)) }
    }

    /// The rows and columns of the squarest box for a size, wider than high.
    pub(crate) fn default_box(size: usize) -> (usize, usize) {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        (rows, size / rows)
    }

    /// The same with boxes `rows` high and `columns` wide.
    pub fn with_box(self, rows: usize, columns: usize) -> Result<Self, Malformed> {
        let houses = self.houses().clone().with_boxes(rows, columns)?;
        Ok(self.with_houses(houses))
    }

    /// The same with jigsaw regions in place of boxes: each cell's region number, from 0.
    pub fn with_regions(self, regions: Grid) -> Result<Self, Malformed> {
        let houses = self.houses().clone().with_jigsaw(regions)?;
        Ok(self.with_houses(houses))
    }

    /// The same with regions that are known to fit.
    pub(crate) fn with_checked_regions(&self, regions: Grid) -> Self {
        self.clone().with_houses(self.houses().clone().with_checked_jigsaw(regions))
    }

    /// With `true`, the same with each digit once on both diagonals too.
    #[must_use]
    pub fn with_diagonal(self, diagonal: bool) -> Self {
        Self { latin: self.latin.with_diagonals(diagonal) }
    }

    /// The same with each cell held to its pencil marks.
    pub fn with_candidates(self, candidates: Grid<Values>) -> Result<Self, Malformed> {
        Ok(Self { latin: self.latin.with_candidates(candidates)? })
    }

    /// The same rules with other givens, which are known to fit.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { latin: self.latin.with_givens(givens) }
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.latin.size()
    }

    /// The givens, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid {
        self.latin.givens()
    }

    /// The rows and columns of a box, unless it is a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.houses().box_shape()
    }

    /// Each cell's region number, if it is a jigsaw.
    pub fn regions(&self) -> Option<&Grid> {
        self.houses().jigsaw()
    }

    /// Whether the diagonals are houses too.
    pub fn diagonal(&self) -> bool {
        self.houses().has_diagonals()
    }

    /// The pencil marks that it came with.
    pub fn candidates(&self) -> Option<&Grid<Values>> {
        self.latin.candidates()
    }

    /// The number of the box or region that holds `cell`.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        self.houses().region_number(cell).into()
    }

    pub(crate) fn latin(&self) -> &Latin {
        &self.latin
    }

    /// From a square that has boxes or regions.
    pub(crate) fn from_latin(latin: Latin) -> Self {
        Self { latin }
    }

    pub(crate) fn into_latin(self) -> Latin {
        self.latin
    }

    pub(crate) fn houses(&self) -> &Houses {
        self.latin.houses()
    }

    fn with_houses(self, houses: Houses) -> Self {
        Self { latin: self.latin.with_houses(houses) }
    }
}

impl Draw for Sudoku {
    fn layout(&self) -> Layout {
        let size = self.size();
        let (title, houses) = match (self.regions().is_some(), self.diagonal()) {
            (false, false) => ("Sudoku", "row, column and box"),
            (false, true) => ("Diagonal Sudoku", "row, column, box and marked diagonal"),
            (true, false) => ("Jigsaw Sudoku", "row, column and region"),
            (true, true) => ("Diagonal Jigsaw Sudoku", "row, column, region and marked diagonal"),
        };
        let rules = format!(
            "Fill the grid so that every {houses} holds each number from 1 to {size} once."
        );
        self.latin.layout(title, rules)
    }
}

impl Edit for Sudoku {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Self::new(zeros)
    }

    fn clue_places(&self) -> Vec<Clue> {
        given_places(self.givens()).collect()
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        Ok(Self { latin: self.latin.with_clue(clue, number)? }.into())
    }
}
