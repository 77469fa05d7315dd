//! Which cells make each house. [`Houses::each_of`] is the one place that says so.

use crate::ground::error::{Malformed, require};
use crate::ground::grid::cells;
use crate::{Cell, Grid, House};

/// The houses of a square board: its rows and columns, and perhaps regions and diagonals.
///
/// It holds no tables, so it costs nothing to make. Search and reasoning each build from it the
/// tables that suit them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Houses {
    size: u8,
    regions: Regions,
    diagonals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Regions {
    None,
    Boxes { rows: u8, columns: u8 },
    Jigsaw(Grid),
}

impl Houses {
    /// The largest size. Sets of values and of a house's cells must fit in a `u32`.
    pub(crate) const MAX_SIZE: usize = 25;
    /// The most houses that hold one cell: a row, a column, a region and two diagonals.
    pub(crate) const MOST_PER_CELL: usize = 5;

    /// Rows and columns alone.
    pub(crate) fn lines(size: usize) -> Self {
        Self { size: size as u8, regions: Regions::None, diagonals: false }
    }

    /// Rows, columns, and boxes `rows` high, which divides the size.
    pub(crate) fn boxed(size: usize, rows: usize) -> Self {
        let regions = Regions::Boxes { rows: rows as u8, columns: (size / rows) as u8 };
        Self { regions, ..Self::lines(size) }
    }

    /// With boxes `rows` high and `columns` wide as its regions.
    pub(crate) fn with_boxes(self, rows: usize, columns: usize) -> Result<Self, Malformed> {
        let size = self.size();
        require!(
            rows.checked_mul(columns) == Some(size),
            "a {rows}x{columns} box does not hold the {size} digits of this Sudoku"
        );
        Ok(Self::boxed(size, rows).with_diagonals(self.diagonals))
    }

    /// With jigsaw regions: each cell's region number, from 0.
    pub(crate) fn with_jigsaw(self, regions: Grid) -> Result<Self, Malformed> {
        let size = self.size();
        let fits = regions.columns() == size && regions.values().len() == size * size;
        require!(fits, "the regions must be a {size}x{size} grid");
        let mut areas = [0; Self::MAX_SIZE + 1];
        for &region in regions.values() {
            areas[usize::from(region).min(size)] += 1;
        }
        require!(areas[size] == 0, "regions are 0 to {}", size - 1);
        for (region, area) in areas[..size].iter().enumerate() {
            require!(*area == size, "region {region} has {area} cells, and needs {size}");
        }
        Ok(self.with_checked_jigsaw(regions))
    }

    /// The same for regions that are known to fit.
    pub(crate) fn with_checked_jigsaw(self, regions: Grid) -> Self {
        Self { regions: Regions::Jigsaw(regions), ..self }
    }

    pub(crate) fn with_diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// The number of cells in a house.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size.into()
    }

    /// The rows and columns of a box, if it has boxes.
    #[inline]
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        match self.regions {
            Regions::Boxes { rows, columns } => Some((rows.into(), columns.into())),
            _ => None,
        }
    }

    /// The same, if it has no houses but rows, columns and boxes.
    #[inline]
    pub(crate) fn plain_boxes(&self) -> Option<(usize, usize)> {
        self.box_shape().filter(|_| !self.diagonals)
    }

    /// Each cell's region number, if it is a jigsaw.
    pub(crate) fn jigsaw(&self) -> Option<&Grid> {
        match &self.regions {
            Regions::Jigsaw(regions) => Some(regions),
            _ => None,
        }
    }

    /// Whether it has boxes or jigsaw regions.
    pub(crate) fn has_regions(&self) -> bool {
        !matches!(self.regions, Regions::None)
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    /// The box or jigsaw region that holds a cell.
    #[inline(always)]
    pub(crate) fn region_of(&self, cell: Cell) -> Option<House> {
        match self.regions {
            Regions::None => None,
            Regions::Boxes { rows, columns } => {
                Some(House::Box(cell.row() as u8 / rows * rows + cell.column() as u8 / columns))
            }
            Regions::Jigsaw(ref regions) => Some(House::Region(regions[cell])),
        }
    }

    /// The number of that box or region. With neither, it is 0.
    pub(crate) fn region_number(&self, cell: Cell) -> u8 {
        match self.region_of(cell) {
            Some(House::Box(number) | House::Region(number)) => number,
            _ => 0,
        }
    }

    /// The same for every cell.
    pub(crate) fn region_numbers(&self) -> Grid {
        Grid::from_fn(self.size(), self.size(), |cell| self.region_number(cell))
    }

    /// Calls `visit` with each house that holds a cell, in the order of their
    /// [indices](Self::index).
    #[inline(always)]
    pub(crate) fn each_of(&self, cell: Cell, mut visit: impl FnMut(House)) {
        visit(House::Row(cell.row() as u8));
        visit(House::Column(cell.column() as u8));
        self.each_besides_lines(cell, visit);
    }

    /// The same without its row and its column.
    #[inline(always)]
    pub(crate) fn each_besides_lines(&self, cell: Cell, mut visit: impl FnMut(House)) {
        let (row, column) = (cell.row(), cell.column());
        if let Some(region) = self.region_of(cell) {
            visit(region);
        }
        if self.diagonals && row == column {
            visit(House::Diagonal(0));
        }
        if self.diagonals && row + column + 1 == self.size() {
            visit(House::Diagonal(1));
        }
    }

    /// How many houses there are.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.first_diagonal() + 2 * usize::from(self.diagonals)
    }

    /// A house's place in a table of [`count`](Self::count): rows, columns, regions, diagonals.
    #[inline(always)]
    pub(crate) fn index(&self, house: House) -> usize {
        match house {
            House::Row(row) => row.into(),
            House::Column(column) => self.size() + usize::from(column),
            House::Box(region) | House::Region(region) => 2 * self.size() + usize::from(region),
            House::Diagonal(diagonal) => self.first_diagonal() + usize::from(diagonal),
        }
    }

    #[inline]
    fn first_diagonal(&self) -> usize {
        self.size() * if self.has_regions() { 3 } else { 2 }
    }

    /// Every house with its cells in reading order. They come as a player looks through them:
    /// regions, rows, columns, diagonals.
    pub(crate) fn list(&self) -> Vec<(House, Vec<Cell>)> {
        let empty = |_| (House::Row(0), Vec::with_capacity(self.size()));
        let mut list: Vec<_> = (0..self.count()).map(empty).collect();
        for cell in cells(self.size(), self.size()) {
            self.each_of(cell, |house| {
                let (name, members) = &mut list[self.index(house)];
                *name = house;
                members.push(cell);
            });
        }
        list.sort_unstable_by_key(|&(house, _)| house);
        list
    }
}
