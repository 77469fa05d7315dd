//! Twins: cells of one row or column that hold the same number.

use std::hint::select_unpredictable;

use super::frame::{Frame, Rings, Spot};
use crate::Grid;

/// All that search needs to know of the numbers. A ring holds one number's cells in one line.
pub(super) struct Twins {
    /// The rings of the rows, and those of the columns.
    pub(super) lines: [Rings; 2],
}

impl Twins {
    pub(super) fn new(grid: &Grid<u16>) -> Self {
        let (frame, numbers) = (Frame::of(grid), grid.values());
        let Frame { rows, columns } = frame;
        let highest = numbers.iter().copied().max().unwrap_or(0);
        let mut linker = Linker { last_seen: vec![(0, 0); usize::from(highest) + 1], line: 0 };
        let cell = |row, column| (frame.spot(row, column), numbers[row * columns + column]);
        let [mut across, mut down] = [Rings::new(frame), Rings::new(frame)];
        for row in 0..rows {
            linker.link(&mut across, (0..columns).map(|column| cell(row, column)));
        }
        for column in 0..columns {
            linker.link(&mut down, (0..rows).map(|row| cell(row, column)));
        }
        Self { lines: [across, down] }
    }

    #[inline]
    pub(super) fn of(&self, cell: Spot) -> impl Iterator<Item = Spot> {
        let [across, down] = &self.lines;
        across.others(cell).chain(down.others(cell))
    }

    /// A cell and its twins.
    #[inline]
    pub(super) fn with(&self, cell: Spot) -> impl Iterator<Item = Spot> {
        std::iter::once(cell).chain(self.of(cell))
    }

    #[inline]
    pub(super) fn has_any(&self, cell: Spot) -> bool {
        let [across, down] = &self.lines;
        (across.after(cell) != cell) | (down.after(cell) != cell)
    }
}

struct Linker {
    /// For each number, the line and the cell where it was last met.
    last_seen: Vec<(u16, Spot)>,
    line: u16,
}

impl Linker {
    /// Rings the twins of one line, so that each is followed by the next along the line.
    fn link(&mut self, rings: &mut Rings, cells: impl Iterator<Item = (Spot, u16)>) {
        self.line += 1;
        for (cell, number) in cells {
            let seen = &mut self.last_seen[usize::from(number)];
            let (line, earlier) = std::mem::replace(seen, (self.line, cell));
            let repeats = (line == self.line) & (number != 0);
            rings.splice(cell, select_unpredictable(repeats, earlier, cell));
        }
    }
}
