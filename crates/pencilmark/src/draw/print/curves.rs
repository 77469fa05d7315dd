//! Rings as Bézier curves, for the formats that have no circles.

use crate::draw::picture::Point;

/// Four quarter circles, clockwise from the top left one. Straight lines join them.
pub(super) fn quarters((left, top): Point, (right, bottom): Point, radius: f32) -> [[Point; 4]; 4] {
    /// How far a curve's handles reach for a quarter of the unit circle.
    const HANDLE: f32 = 0.5523;
    let quarter = |(x, y): Point, (u, v): Point| {
        let at = |start: f32, end: f32| (x + start * u - end * v, y + start * v + end * u);
        [at(1.0, 0.0), at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)]
    };
    [
        quarter((left, top), (-radius, 0.0)),
        quarter((right, top), (0.0, -radius)),
        quarter((right, bottom), (radius, 0.0)),
        quarter((left, bottom), (0.0, radius)),
    ]
}
