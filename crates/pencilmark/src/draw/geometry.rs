//! Points on a board, as x and y in cells from the top left corner of the grid.

use super::picture::Point;
use crate::Cell;
use crate::shared::marking::Spot;

/// The radius of a circle round a digit.
pub(super) const RING: f32 = 0.41;

pub(super) fn middle(cell: Cell) -> Point {
    (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// The places of pencil marks. Each digit has its own, in a small square of them.
#[derive(Clone, Copy)]
pub(super) struct MarkPlaces {
    across: u8,
    corner: Point,
    pitch: Point,
}

impl MarkPlaces {
    /// For the digits up to `size`. Among cages they keep inside the outlines and below the labels.
    pub(super) fn new(size: u8, has_cages: bool) -> Self {
        let across = (size - 1).isqrt() + 1;
        let (corner, room) =
            if has_cages { ((0.14, 0.35), (0.72, 0.52)) } else { ((0.06, 0.06), (0.88, 0.88)) };
        Self { across, corner, pitch: (room.0 / f32::from(across), room.1 / f32::from(across)) }
    }

    /// The side of the square that a mark may take.
    pub(super) fn side(self) -> f32 {
        self.pitch.0.min(1.15 * self.pitch.1)
    }

    pub(super) fn of(self, cell: Cell, digit: u8) -> Point {
        let index = digit.saturating_sub(1);
        let x = self.corner.0 + (f32::from(index % self.across) + 0.5) * self.pitch.0;
        let y = self.corner.1 + (f32::from(index / self.across) + 0.5) * self.pitch.1;
        (cell.column() as f32 + x, cell.row() as f32 + y)
    }
}

pub(super) fn place(spot: Spot) -> Point {
    (spot.across as f32 / 2.0, spot.down as f32 / 2.0)
}

/// The point `along` the way from one point to another, and `aside` from it to the right.
pub(super) fn beside(from: Point, to: Point, along: f32, aside: f32) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    (from.0 + along * x - aside * y, from.1 + along * y + aside * x)
}

pub(super) fn towards(from: Point, to: Point, along: f32) -> Point {
    beside(from, to, along, 0.0)
}

pub(super) fn arrowhead(from: Point, tip: Point, size: f32) -> Vec<Point> {
    vec![beside(tip, from, size, 0.8 * size), tip, beside(tip, from, size, -0.8 * size)]
}
