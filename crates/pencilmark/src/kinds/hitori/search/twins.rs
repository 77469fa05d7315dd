//! Twins: cells of one row or column that hold the same number.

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
        let highest = numbers.iter().copied().max().unwrap_or(0);
        let mut nearest = vec![0; usize::from(highest) + 1];
        let [mut across, mut down] = [Rings::new(frame), Rings::new(frame)];
        for (row, numbers) in grid.iter_rows().enumerate() {
            let cell = |column| (frame.spot(row, column), numbers[column]);
            link(&mut across, &mut nearest, (0..numbers.len()).map(cell));
        }
        for column in 0..frame.columns {
            let cell = |row| (frame.spot(row, column), numbers[row * frame.columns + column]);
            link(&mut down, &mut nearest, (0..frame.rows).map(cell));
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

/// Links the twins of one line into rings, so that each is followed by the next along the line.
/// `nearest` is scratch space with an entry for each number.
#[inline]
fn link(
    rings: &mut Rings,
    nearest: &mut [Spot],
    line: impl DoubleEndedIterator<Item = (Spot, u16)> + Clone,
) {
    // A first pass, backwards, finds the first cell of each number, which must follow its last.
    for (cell, number) in line.clone().rev() {
        nearest[usize::from(number)] = cell;
    }
    for (cell, number) in line.rev() {
        let next = std::mem::replace(&mut nearest[usize::from(number)], cell);
        rings.set_after(cell, if number == 0 { cell } else { next });
    }
}
