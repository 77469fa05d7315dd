//! How search numbers the cells.

use crate::{Cell, Grid};

/// A cell's number within its [`Frame`]. The largest board has about 10,300.
pub(super) type Spot = u16;

/// The board inside a rim of outside spots, so that no step to a neighbour needs a test. One
/// column of the rim serves both sides:
///
/// ```text
///  0   1   2   3
///  4 [ 5   6   7]
///  8 [ 9  10  11]
/// 12  13  14  15  16
/// ```
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Frame {
    pub(super) fn of(numbers: &Grid<u16>) -> Self {
        Self { rows: numbers.rows(), columns: numbers.columns() }
    }

    /// Whether the board has only one row or one column.
    #[inline]
    pub(super) fn is_strip(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// How many spots there are, the rim included.
    #[inline]
    pub(super) fn spots(self) -> usize {
        (self.rows + 2) * (self.columns + 1) + 1
    }

    #[inline]
    pub(super) fn spot(self, row: usize, column: usize) -> Spot {
        ((row + 1) * (self.columns + 1) + column + 1) as Spot
    }

    #[inline]
    pub(super) fn cell(self, spot: Spot) -> Cell {
        Cell::from_index((spot - self.spot(0, 0)).into(), self.columns + 1)
    }

    /// From the first cell to the last, with the rim between the rows.
    #[inline]
    pub(super) fn span(self) -> std::ops::Range<Spot> {
        self.spot(0, 0)..self.spot(self.rows - 1, self.columns)
    }

    /// The spots of one row, as a range of indices.
    #[inline]
    pub(super) fn row(self, row: usize) -> std::ops::Range<usize> {
        let first = usize::from(self.spot(row, 0));
        first..first + self.columns
    }

    /// How far it is to the next cell of a row, and to the next of a column.
    #[inline]
    pub(super) fn steps(self) -> [Spot; 2] {
        [1, self.columns as Spot + 1]
    }

    /// The four spots that share an edge with a cell.
    #[inline]
    pub(super) fn beside(self, cell: Spot) -> [Spot; 4] {
        let [_, down] = self.steps();
        [cell - down, cell - 1, cell + 1, cell + down]
    }

    /// The four spots that share only a corner with a cell.
    #[inline]
    pub(super) fn diagonal(self, cell: Spot) -> [Spot; 4] {
        let [_, down] = self.steps();
        [cell - down - 1, cell - down + 1, cell + down - 1, cell + down + 1]
    }
}

/// Some of four spots. All are tested at once, as a branch for each would be hard to predict.
pub(super) struct Among {
    spots: [Spot; 4],
    /// Bit `i` is set if `spots[i]` is yet to be given.
    chosen: u32,
}

impl Among {
    #[inline(always)]
    pub(super) fn new(spots @ [a, b, c, d]: [Spot; 4], test: impl Fn(Spot) -> bool) -> Self {
        let bit = |spot| u32::from(test(spot));
        Self { spots, chosen: bit(a) | bit(b) << 1 | bit(c) << 2 | bit(d) << 3 }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.chosen == 0
    }
}

impl Iterator for Among {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let spot = *self.spots.get(self.chosen.trailing_zeros() as usize)?;
        self.chosen &= self.chosen - 1;
        Some(spot)
    }
}

/// A value for each spot.
#[derive(Clone)]
pub(super) struct PerSpot<T>(pub(super) Box<[T]>);

impl<T: Clone> PerSpot<T> {
    pub(super) fn filled(frame: Frame, value: T) -> Self {
        Self(vec![value; frame.spots()].into())
    }

    pub(super) fn from_fn(frame: Frame, value: impl FnMut(Spot) -> T) -> Self {
        Self((0..frame.spots() as Spot).map(value).collect())
    }
}

impl<T> std::ops::Index<Spot> for PerSpot<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot)]
    }
}

impl<T> std::ops::IndexMut<Spot> for PerSpot<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot)]
    }
}

/// Spots sorted into circular lists: each names the next of its ring.
#[derive(Clone)]
pub(super) struct Rings(PerSpot<Spot>);

impl Rings {
    /// Every spot alone in its ring.
    pub(super) fn new(frame: Frame) -> Self {
        Self(PerSpot::from_fn(frame, |spot| spot))
    }

    /// Joins the rings of two spots. Doing it again separates them as they were.
    #[inline]
    pub(super) fn splice(&mut self, one: Spot, other: Spot) {
        self.0.0.swap(one.into(), other.into());
    }

    /// Sets the spot that follows another. The caller must make sure that the rings close.
    #[inline]
    pub(super) fn set_after(&mut self, spot: Spot, next: Spot) {
        self.0[spot] = next;
    }

    #[inline]
    pub(super) fn after(&self, spot: Spot) -> Spot {
        self.0[spot]
    }

    /// The ring of `spot`, without it.
    #[inline]
    pub(super) fn others(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let mut at = spot;
        std::iter::from_fn(move || {
            at = self.after(at);
            (at != spot).then_some(at)
        })
    }

    /// The ring of `spot`, starting with it.
    #[inline]
    pub(super) fn all(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        std::iter::once(spot).chain(self.others(spot))
    }
}
