//! The lines between the cells of a text board, and the characters where they meet.

use crate::{Cell, Grid, Layout};

/// Indexed by the walls that leave a corner: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub(super) struct Walls {
    /// A wall stands between cells of different areas, and round the board.
    areas: Grid<u16>,
    /// Which gaps between columns, and between rows, hold any wall. The other gaps are not printed.
    vertical: Vec<bool>,
    horizontal: Vec<bool>,
    ascii: bool,
}

impl Walls {
    pub(super) fn new(layout: &Layout, ascii: bool) -> Self {
        let (rows, columns) = (layout.numbers.rows(), layout.numbers.columns());
        let areas = Grid::from_fn(rows, columns, |cell| match &layout.regions {
            Some(regions) => regions[cell].into(),
            None if layout.clues.is_some() => cell.index(columns) as u16,
            None => 0,
        });
        Self::round(areas, ascii)
    }

    pub(super) fn round(areas: Grid<u16>, ascii: bool) -> Self {
        let (rows, columns) = (areas.rows(), areas.columns());
        let mut walls = Self { areas, vertical: Vec::new(), horizontal: Vec::new(), ascii };
        walls.vertical = (0..=columns).map(|c| (0..rows).any(|r| walls.is_before(r, c))).collect();
        walls.horizontal = (0..=rows).map(|r| (0..columns).any(|c| walls.is_above(r, c))).collect();
        walls
    }

    /// With the gaps between columns that hold no wall printed too, so that cells are evenly spaced.
    pub(super) fn with_every_gap(mut self) -> Self {
        self.vertical.fill(true);
        self
    }

    /// The line above `row`, for cells that are `width` wide.
    pub(super) fn rule(&self, row: usize, width: usize) -> String {
        let mut line = String::new();
        for column in 0..self.areas.columns() {
            line.extend(self.corner(row, column));
            line.extend(std::iter::repeat_n(self.above(row, column), width));
        }
        line.extend(self.corner(row, self.areas.columns()));
        line
    }

    fn area(&self, row: usize, column: usize) -> Option<u16> {
        self.areas.get(Cell::new(row, column))
    }

    fn is_before(&self, row: usize, column: usize) -> bool {
        self.area(row, column.wrapping_sub(1)) != self.area(row, column)
    }

    fn is_above(&self, row: usize, column: usize) -> bool {
        self.area(row.wrapping_sub(1), column) != self.area(row, column)
    }

    /// Whether a line of text goes above `row`.
    pub(super) fn has_rule(&self, row: usize) -> bool {
        self.horizontal[row]
    }

    /// The character to the left of a cell, if that gap is printed.
    pub(super) fn before(&self, row: usize, column: usize) -> Option<char> {
        self.vertical[column]
            .then(|| self.character(if self.is_before(row, column) { 3 } else { 0 }))
    }

    /// The character above a cell.
    fn above(&self, row: usize, column: usize) -> char {
        self.character(if self.is_above(row, column) { 12 } else { 0 })
    }

    /// The character at the top left corner of a cell, if that gap is printed.
    fn corner(&self, row: usize, column: usize) -> Option<char> {
        let arms = [
            self.is_before(row.wrapping_sub(1), column),
            self.is_before(row, column),
            self.is_above(row, column.wrapping_sub(1)),
            self.is_above(row, column),
        ];
        let arms = (0..4).filter(|&arm| arms[arm]).map(|arm| 1 << arm).sum();
        self.vertical[column].then(|| self.character(arms))
    }

    fn character(&self, arms: usize) -> char {
        match (CORNERS[arms], self.ascii) {
            (character, false) | (character @ ' ', true) => character,
            ('│', true) => '|',
            ('─', true) => '-',
            (_, true) => '+',
        }
    }
}
