//! Points on a board, as x and y in cells from the top left corner of the grid.

use super::picture::Point;
use crate::Cell;
use crate::shared::marking::Spot;

/// The radius of a circle round a digit.
pub(super) const RING: f32 = 0.41;

pub(super) fn middle(cell: Cell) -> Point {
    (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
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
