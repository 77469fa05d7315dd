//! The ink of one number, wherever it stands in its cell.

use super::network::SIDE;
use super::patch::{MARGIN, Patch, inner};
use super::point::{Point, Quad};

/// A glyph's shape is sampled at this many places each way, two pixels apart.
const SAMPLES: usize = 11;
/// The usual spread of a digit's ink up and down, in pixels of a patch.
const USUAL_SPREAD: f32 = 5.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    centre: Point,
    /// The standard deviation of its ink up and down, which goes with its height.
    pub(super) spread: f32,
    /// About its centre, as a vector of length 1.
    shape: [f32; SAMPLES * SAMPLES],
}

impl Glyph {
    pub(super) fn of(patch: &Patch) -> Self {
        let ink = patch.ink.values();
        let place = |at: usize| Point::new((at % SIDE) as f32, (at / SIDE) as f32);
        let weighed = || inner(5).map(|at| (place(at), (ink[at] - 0.25).clamp(0.0, 0.6) + 1e-6));
        let total: f32 = weighed().map(|it| it.1).sum();
        let centre = weighed().fold(Point::default(), |sum, it| sum + it.0 * it.1) * (1.0 / total);
        let spread =
            (weighed().map(|it| (it.0.y - centre.y).powi(2) * it.1).sum::<f32>() / total).sqrt();

        let mut shape = [0.0; SAMPLES * SAMPLES];
        for at in inner(4) {
            // Each pixel is shared among the four samples round it.
            let Point { x, y } =
                (place(at) - centre) * 0.5 + Point::new(1.0, 1.0) * (SAMPLES / 2) as f32;
            let (left, top) = (x.floor(), y.floor());
            for (column, row) in
                [(left, top), (left + 1.0, top), (left, top + 1.0), (left + 1.0, top + 1.0)]
            {
                if [column, row].iter().all(|it| (0.0..SAMPLES as f32).contains(it)) {
                    let share = (1.0 - (x - column).abs()) * (1.0 - (y - row).abs());
                    shape[row as usize * SAMPLES + column as usize] +=
                        share * (ink[at] - 0.1).max(0.0);
                }
            }
        }
        let length = shape.iter().map(|it| it * it).sum::<f32>().sqrt().max(f32::EPSILON);
        Self { centre, spread, shape: shape.map(|it| it / length) }
    }

    /// From 0 for the same shape to 1 for no ink in common.
    pub(super) fn unlikeness(&self, other: &Self) -> f32 {
        1.0 - self.shape.iter().zip(other.shape).map(|(a, b)| a * b).sum::<f32>()
    }

    /// The cell in which it would stand in the middle, and be of the usual height.
    pub(super) fn close_up(&self, cell: Quad) -> Quad {
        let share = |at: f32| (at + 0.5) / SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN;
        let half = (self.spread / USUAL_SPREAD).clamp(0.55, 1.0) / 2.0;
        let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
        Quad(corners.map(|(x, y)| cell.at(share(self.centre.x) + x, share(self.centre.y) + y)))
    }
}
