//! Where the lines of a grid cross. Each cell has its own corners, so the paper may bend.

use super::wall::Wall;
use crate::scan::point::{Point, Quad};
use crate::scan::rank::median;
use crate::{Cell, Grid};

#[derive(Clone, Debug)]
pub(in crate::scan) struct Mesh(pub(in crate::scan) Grid<Point>);

impl Mesh {
    pub(super) fn of_cell(Quad([a, b, c, d]): Quad) -> Self {
        Self(Grid::from_values(2, [a, b, d, c]))
    }

    pub(in crate::scan) fn rows(&self) -> usize {
        self.0.rows() - 1
    }

    pub(in crate::scan) fn columns(&self) -> usize {
        self.0.columns() - 1
    }

    pub(super) fn at(&self, row: usize, column: usize) -> Point {
        self.0[Cell::new(row, column)]
    }

    pub(in crate::scan) fn cell(&self, cell: Cell) -> Quad {
        let corner = |(down, right)| self.at(cell.row() + down, cell.column() + right);
        Quad([(0, 0), (0, 1), (1, 1), (1, 0)].map(corner))
    }

    pub(in crate::scan) fn outline(&self) -> Quad {
        let (rows, columns) = (self.rows(), self.columns());
        Quad([self.at(0, 0), self.at(0, columns), self.at(rows, columns), self.at(rows, 0)])
    }

    pub(in crate::scan) fn turned(&self) -> Self {
        Self(turned(&self.0))
    }

    /// How many quarter turns make its rows run most nearly to the right.
    pub(in crate::scan) fn turns_to_level(&self) -> usize {
        let sides = self.outline().sides();
        let rightward = |turns: &usize| sides[(4 - turns) % 4].normal().y;
        (0..4).max_by(|a, b| rightward(a).total_cmp(&rightward(b))).unwrap_or_default()
    }

    /// How sharply its lines bend at a crossing, on average, as a share of a cell.
    pub(in crate::scan) fn roughness(&self) -> f32 {
        let bend = |three: &[Point]| {
            (three[0].toward(three[2], 0.5) - three[1]).length() / (three[2] - three[0]).length()
        };
        let both = [self.clone(), self.turned()];
        let lines = both.iter().flat_map(|mesh| mesh.0.iter_rows());
        let bends = Vec::from_iter(lines.flat_map(|line| line.windows(3).map(bend)));
        2.0 * bends.iter().sum::<f32>() / bends.len() as f32
    }

    /// The wall from a crossing to the next on its right.
    pub(super) fn wall(&self, row: usize, column: usize) -> Wall {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows()));
        let middle = |row| self.at(row, column).toward(self.at(row, column + 1), 0.5);
        let across = (middle(below) - middle(above)) * (1.0 / (below - above) as f32);
        Wall { from: self.at(row, column), to: self.at(row, column + 1), across }
    }

    /// With one more row at the bottom, in the direction that the last `memory` rows have taken.
    pub(in crate::scan) fn extended(&self, memory: usize) -> Self {
        let last = self.rows();
        let height = |row: usize| -> f32 {
            (0..=self.columns()).map(|it| (self.at(row, it) - self.at(row - 1, it)).length()).sum()
        };
        // Rows that are farther from the camera are smaller.
        let growth = if last < 3 { 1.0 } else { (height(last) / height(last - 2)).sqrt() };
        let growth = if growth.is_nan() { 1.0 } else { growth.clamp(0.9, 1.1) };
        let back = last.min(memory);
        let step = |it| (self.at(last, it) - self.at(last - back, it)) * (growth / back as f32);
        let steps = Vec::from_iter((0..=self.columns()).map(step));
        // A step leans on its neighbours, so that one stray crossing does not lead the next astray.
        let next = |column: usize| {
            let near = &steps[column.saturating_sub(1).min(steps.len().saturating_sub(3))..];
            let typical = |axis: fn(&Point) -> f32| median(near.iter().take(3).map(axis));
            let typical = Point::new(typical(|it| it.x), typical(|it| it.y));
            self.at(last, column) + steps[column].toward(typical, 0.7)
        };
        let crossings = self.0.values().iter().copied().chain((0..=self.columns()).map(next));
        Self(Grid::from_values(self.0.columns(), Vec::from_iter(crossings)))
    }

    /// With each cell cut into so many rows and columns.
    pub(super) fn divided(&self, parts: usize) -> Self {
        let crossing = |fine: Cell| {
            let (row, column) = (fine.row() / parts, fine.column() / parts);
            let cell = Cell::new(row.min(self.rows() - 1), column.min(self.columns() - 1));
            let share = |fine: usize, coarse: usize| (fine - coarse * parts) as f32 / parts as f32;
            self.cell(cell).at(share(fine.column(), cell.column()), share(fine.row(), cell.row()))
        };
        Self(Grid::from_fn(self.rows() * parts + 1, self.columns() * parts + 1, crossing))
    }

    pub(super) fn shift(&mut self, row: usize, column: usize, by: Point) {
        self.0.set(Cell::new(row, column), self.at(row, column) + by);
    }
}

/// A quarter turn clockwise: the right side becomes the bottom.
pub(in crate::scan) fn turned<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    let from = |cell: Cell| grid[Cell::new(grid.rows() - 1 - cell.column(), cell.row())];
    Grid::from_fn(grid.columns(), grid.rows(), from)
}
