//! The puzzle as a value.

use crate::draw::Draw;
use crate::drivers::edit::{Edit, with_given};
use crate::ground::error::{Malformed, require};
use crate::shared::latin::rules::require_square;
use crate::{Cell, Clue, Entry, Grid, Layout, Puzzle, Values};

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
    givens: Grid,
    regions: Regions,
    diagonal: bool,
    candidates: Option<Grid<Values>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Regions {
    Boxes { rows: u8, columns: u8 },
    Jigsaw(Grid),
}

impl Sudoku {
    /// The largest size.
    pub const MAX_SIZE: usize = 25;

    /// A Sudoku from its givens, with 0 for an empty cell. Its boxes are the squarest that fit,
    /// wider than high.
    pub fn new(givens: Grid) -> Result<Self, Malformed> {
        let (size, most) = (givens.columns(), Self::MAX_SIZE);
        require!(size <= most, "a Sudoku of size {size} is past the limit of {most}x{most}");
        require_square(&givens)?;
        Ok(Self::from_checked(givens))
    }

    pub(crate) fn from_checked(givens: Grid) -> Self {
        let (rows, columns) = Self::default_box(givens.columns());
        let regions = Regions::Boxes { rows: rows as u8, columns: columns as u8 };
        Self { givens, regions, diagonal: false, candidates: None }
    }

    /// The rows and columns of the squarest box for a size, wider than high.
    pub(crate) fn default_box(size: usize) -> (usize, usize) {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        (rows, size / rows)
    }

    /// The same with boxes `rows` high and `columns` wide.
    pub fn with_box(self, rows: usize, columns: usize) -> Result<Self, Malformed> {
        let size = self.size();
        require!(
            rows.checked_mul(columns) == Some(size),
            "a {rows}x{columns} box does not hold the {size} digits of this Sudoku"
        );
        Ok(Self { regions: Regions::Boxes { rows: rows as u8, columns: columns as u8 }, ..self })
    }

    /// The same with jigsaw regions in place of boxes: each cell's region number, from 0.
    pub fn with_regions(self, regions: Grid) -> Result<Self, Malformed> {
        let size = self.size();
        require!(regions.has_size_of(&self.givens), "the regions must be a {size}x{size} grid");
        let mut areas = [0; Self::MAX_SIZE + 1];
        for &region in regions.values() {
            areas[usize::from(region).min(size)] += 1;
        }
        require!(areas[size] == 0, "regions are 0 to {}", size - 1);
        for (region, area) in areas[..size].iter().enumerate() {
            require!(*area == size, "region {region} has {area} cells, and needs {size}");
        }
        Ok(Self { regions: Regions::Jigsaw(regions), ..self })
    }

    /// The same with regions that are known to fit.
    pub(crate) fn with_checked_regions(&self, regions: Grid) -> Self {
        Self { regions: Regions::Jigsaw(regions), ..self.clone() }
    }

    /// With `true`, the same with each digit once on both diagonals too.
    #[must_use]
    pub fn with_diagonal(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// The same with each cell held to its pencil marks.
    pub fn with_candidates(self, candidates: Grid<Values>) -> Result<Self, Malformed> {
        let size = self.size();
        require!(candidates.has_size_of(&self.givens), "the candidates must be {size}x{size}");
        for (cell, digits) in candidates.iter() {
            let strays = digits - Values::up_to(size);
            require!(strays.is_empty(), "the candidates of {cell} must be from 1 to {size}");
        }
        Ok(Self { candidates: Some(candidates), ..self })
    }

    /// The same rules with other givens, which are known to fit.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        let (regions, candidates) = (self.regions.clone(), self.candidates.clone());
        Self { givens, regions, diagonal: self.diagonal, candidates }
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.givens.columns()
    }

    /// The givens, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The rows and columns of a box, unless it is a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        match self.regions {
            Regions::Boxes { rows, columns } => Some((rows.into(), columns.into())),
            Regions::Jigsaw(_) => None,
        }
    }

    /// Each cell's region number, if it is a jigsaw.
    pub fn regions(&self) -> Option<&Grid> {
        match &self.regions {
            Regions::Boxes { .. } => None,
            Regions::Jigsaw(regions) => Some(regions),
        }
    }

    /// Whether the diagonals are houses too.
    pub fn diagonal(&self) -> bool {
        self.diagonal
    }

    /// The pencil marks that it came with.
    pub fn candidates(&self) -> Option<&Grid<Values>> {
        self.candidates.as_ref()
    }

    /// The number of the box or region that holds `cell`.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        match self.regions {
            Regions::Boxes { rows, columns } => {
                let (rows, columns) = (usize::from(rows), usize::from(columns));
                cell.row() / rows * rows + cell.column() / columns
            }
            Regions::Jigsaw(ref regions) => regions[cell].into(),
        }
    }
}

impl Draw for Sudoku {
    fn layout(&self) -> Layout {
        let size = self.size();
        let (title, houses) = match (self.regions().is_some(), self.diagonal) {
            (false, false) => ("Sudoku", "row, column and box"),
            (false, true) => ("Diagonal Sudoku", "row, column, box and marked diagonal"),
            (true, false) => ("Jigsaw Sudoku", "row, column and region"),
            (true, true) => ("Diagonal Jigsaw Sudoku", "row, column, region and marked diagonal"),
        };
        let rules = format!(
            "Fill the grid so that every {houses} holds each number from 1 to {size} once."
        );
        Layout {
            regions: Some(Grid::from_fn(size, size, |cell| self.region_of(cell) as u8)),
            diagonal: self.diagonal,
            candidates: self.candidates.clone(),
            ..Layout::new(title, rules, self.givens.map(u16::from), Entry::Digits(size as u8))
        }
    }
}

impl Edit for Sudoku {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Self::new(zeros)
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        let givens = with_given(&self.givens, clue, number)?;
        require_square(&givens)?;
        Ok(self.with_givens(givens).into())
    }
}
