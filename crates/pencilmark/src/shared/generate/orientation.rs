//! Comparing boards up to turns, reflections and relabelling.

use std::collections::BTreeMap;

use crate::{Cell, Grid};

/// One of the eight ways to turn and reflect a board. Its bits flip the rows, flip the columns,
/// and transpose.
#[derive(Clone, Copy)]
pub(crate) struct Orientation(u8);

impl Orientation {
    /// The least that `read` gives in any orientation, which is the same for all eight.
    pub(crate) fn least(read: impl Fn(Self) -> Vec<u16>) -> Vec<u16> {
        (0..8).map(Self).map(read).min().unwrap_or_default()
    }

    /// The width of a grid in this orientation, and then its values.
    pub(crate) fn read(self, grid: &Grid<u16>) -> Vec<u16> {
        let (rows, columns) = (grid.rows(), grid.columns());
        let flip = |place: usize, length: usize, bit: u8| match self.0 & bit {
            0 => place,
            _ => length - 1 - place,
        };
        let transposes = self.0 & 4 != 0;
        let values = (0..rows * columns).map(|i| {
            let (row, column) =
                if transposes { (i % rows, i / rows) } else { (i / columns, i % columns) };
            grid[Cell::new(flip(row, rows, 1), flip(column, columns, 2))]
        });
        [if transposes { rows } else { columns } as u16].into_iter().chain(values).collect()
    }

    /// The same, with the values numbered from 1 in the order of their first appearance. 0 stays.
    pub(crate) fn read_relabelled(self, grid: &Grid<u16>) -> Vec<u16> {
        let (mut values, mut labels) = (self.read(grid), BTreeMap::from([(0, 0)]));
        for value in &mut values[1..] {
            let next = labels.len() as u16;
            *value = *labels.entry(*value).or_insert(next);
        }
        values
    }
}
