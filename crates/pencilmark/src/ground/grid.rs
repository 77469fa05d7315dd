//! Cells, and rectangles of values.

use std::fmt;
use std::ops::Index;

use crate::ground::error::{Malformed, require};

/// A place on a board. Rows and columns count from 0 here, and from 1 in text and JSON.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at a row and a column. Numbers too large for any board give a cell on no board.
    pub const fn new(row: usize, column: usize) -> Self {
        const fn clamp(number: usize) -> u8 {
            if number > u8::MAX as usize { u8::MAX } else { number as u8 }
        }
        Self { row: clamp(row), column: clamp(column) }
    }

    /// The cell at `index` in reading order, on a board `columns` wide.
    pub(crate) const fn from_index(index: usize, columns: usize) -> Self {
        Self::new(index / columns, index % columns)
    }

    /// Its row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place in reading order, on a board `columns` wide.
    pub(crate) const fn index(self, columns: usize) -> usize {
        self.row() * columns + self.column()
    }

    /// The cells at these offsets, each down and to the right. Some may be off the board.
    pub(crate) fn moved(self, steps: &[(i8, i8)]) -> impl Iterator<Item = Self> + Clone {
        steps.iter().map(move |&(down, right)| Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        })
    }

    /// The four cells that share an edge with it. Some may be off the board.
    pub(crate) fn beside(self) -> impl Iterator<Item = Self> + Clone {
        self.moved(&[(-1, 0), (0, -1), (0, 1), (1, 0)])
    }
}

/// As players write it: `r1c1` is the top left cell.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The most rows or columns that a grid can have.
pub(crate) const MAX_SIDE: usize = 100;

/// An immutable rectangle of values, from 1x1 to 100x100.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T = u8> {
    columns: u8,
    values: Box<[T]>,
}

impl<T: Copy> Grid<T> {
    /// A grid from its values in reading order.
    pub fn new(rows: usize, columns: usize, values: Vec<T>) -> Result<Self, Malformed> {
        require!(rows > 0 && columns > 0, "a grid needs at least one row and one column");
        require!(
            rows.max(columns) <= MAX_SIDE,
            "a {rows}x{columns} grid is past the limit of {MAX_SIDE}x{MAX_SIDE}"
        );
        let (needed, found) = (rows * columns, values.len());
        require!(needed == found, "a {rows}x{columns} grid has {needed} cells, not {found}");
        Ok(Self::from_values(columns, values))
    }

    /// A grid from a list of equally long rows.
    pub fn from_rows(rows: &[impl AsRef<[T]>]) -> Result<Self, Malformed> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        let mut values = Vec::new();
        for (number, row) in (1..).zip(rows) {
            let found = row.as_ref().len();
            require!(found == columns, "row {number} has {found} cells, but row 1 has {columns}");
            values.extend_from_slice(row.as_ref());
        }
        Self::new(rows.len(), columns, values)
    }

    /// A grid from values that are known to fill whole rows. Nothing is checked.
    pub(crate) fn from_values(columns: usize, values: impl Into<Box<[T]>>) -> Self {
        let values = values.into();
        debug_assert!((1..=MAX_SIDE).contains(&columns) && values.len().is_multiple_of(columns));
        Self { columns: columns as u8, values }
    }

    pub(crate) fn from_fn(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self::from_values(columns, cells(rows, columns).map(value).collect::<Vec<_>>())
    }

    pub(crate) fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self::from_values(columns, vec![value; rows * columns])
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.values.len() / self.columns()
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The value in `cell`, if that is on the grid.
    pub fn get(&self, cell: Cell) -> Option<T> {
        (cell.row() < self.rows() && cell.column() < self.columns()).then(|| self[cell])
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        self.values.chunks_exact(self.columns())
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        cells(self.rows(), self.columns()).zip(self.values.iter().copied())
    }

    pub(crate) fn map<U: Copy>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        Grid { columns: self.columns, values: self.values.iter().copied().map(change).collect() }
    }

    pub(crate) fn set(&mut self, cell: Cell, value: T) {
        self.values[cell.index(self.columns())] = value;
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub(crate) fn has_size_of<U: Copy>(&self, other: &Grid<U>) -> bool {
        self.columns == other.columns && self.values.len() == other.values.len()
    }
}

/// Panics if the cell is off the grid; [`Grid::get`] does not.
impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(cell.column < self.columns, "{cell} is off the grid");
        &self.values[cell.index(self.columns.into())]
    }
}

impl Grid {
    /// The values on one line, a character each: 0 to 9, then A to Z.
    pub fn to_line(&self) -> String {
        self.values.iter().map(|&value| symbol(value)).collect()
    }
}

/// The character for a value in a line of cells.
pub(crate) fn symbol(value: u8) -> char {
    char::from_digit(value.into(), 36).map_or('?', |character| character.to_ascii_uppercase())
}

impl<T: Copy + fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter_rows()).finish()
    }
}

/// The cells of a board, in reading order.
pub(crate) fn cells(rows: usize, columns: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}
