//! What the heavy lines of a grid say: boxes, other regions, or nothing.

use super::rank::{median, quantile};
use crate::Grid;

/// The weight of each inner wall: those between rows, and those between columns, line by line.
pub(super) struct Walls([Grid<f32>; 2]);

impl Walls {
    pub(super) fn new(between_rows: Grid<f32>, between_columns: Grid<f32>) -> Self {
        Self([between_rows, between_columns])
    }

    /// The rows and columns of a box, if the lines between such boxes are the heavy ones.
    pub(super) fn boxes(&self) -> Option<(usize, usize)> {
        let size = self.0[0].columns();
        let contrast = |walls: &Grid<f32>, period: usize| {
            let lines = (1..).zip(walls.iter_rows().map(|line| median(line.iter().copied())));
            let those = |heavy| lines.clone().filter(move |it| (it.0 % period == 0) == heavy);
            quantile(those(true).map(|it| it.1), 0.0) / quantile(those(false).map(|it| it.1), 0.75)
        };
        let shapes =
            (2..size).filter(|rows| size.is_multiple_of(*rows) && size == self.0[1].columns());
        let rated = shapes.map(|rows| {
            let columns = size / rows;
            ((rows, columns), contrast(&self.0[0], rows).min(contrast(&self.0[1], columns)))
        });
        rated.filter(|it| it.1 > 1.25).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// Whether many lines are heavy for only a part of their way, as in a jigsaw or a Calcudoku.
    pub(super) fn are_ragged(&self) -> bool {
        let weights = self.0.iter().flat_map(|walls| walls.values().iter().copied());
        let (light, heavy) = (quantile(weights.clone(), 0.15), quantile(weights, 0.85));
        let lines = Vec::from_iter(self.0.iter().flat_map(Grid::iter_rows));
        let is_ragged = |line: &&&[f32]| {
            let near =
                |level: f32| line.iter().any(|it| (it - level).abs() < (heavy - light) / 4.0);
            near(light) && near(heavy)
        };
        heavy > 2.0 * light && 2 * lines.iter().filter(is_ragged).count() > lines.len()
    }
}
