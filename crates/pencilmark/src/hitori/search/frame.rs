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

    /// How many spots there are, the rim included.
    pub(super) fn spots(self) -> usize {
        (self.rows + 2) * (self.columns + 1) + 1
    }

    pub(super) fn spot(self, row: usize, column: usize) -> Spot {
        ((row + 1) * (self.columns + 1) + column + 1) as Spot
    }

    pub(super) fn cell(self, spot: Spot) -> Cell {
        Cell::from_index((spot - self.spot(0, 0)).into(), self.columns + 1)
    }

    /// The spots of one row, as a range of indices.
    pub(super) fn row(self, row: usize) -> std::ops::Range<usize> {
        let first = usize::from(self.spot(row, 0));
        first..first + self.columns
    }

    /// The four spots that share an edge with a cell.
    #[inline]
    pub(super) fn beside(self, cell: Spot) -> [Spot; 4] {
        let down = self.columns as Spot + 1;
        [cell - down, cell - 1, cell + 1, cell + down]
    }

    /// The four spots that share only a corner with a cell.
    #[inline]
    pub(super) fn diagonal(self, cell: Spot) -> [Spot; 4] {
        let down = self.columns as Spot + 1;
        [cell - down - 1, cell - down + 1, cell + down - 1, cell + down + 1]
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

    /// Joins the rings of two spots. Doing it again parts them as they were.
    #[inline]
    pub(super) fn splice(&mut self, one: Spot, other: Spot) {
        self.0.0.swap(one.into(), other.into());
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
