//! One cell, cut from the picture and made square.

use super::grid::turned;
use super::network::SIDE;
use super::picture::{Color, Picture, brightness};
use super::point::Quad;
use super::rank::{median, quantile};
use crate::Grid;
use crate::ground::simd::each;

/// A patch reaches this share of a cell past each of the cell's lines.
pub(super) const MARGIN: f32 = 1.0 / 16.0;

#[derive(Clone)]
pub(super) struct Patch {
    /// What the network reads: 0 on the ground and about 1 on ink, be that dark or light.
    pub(super) ink: Grid<f32>,
    pub(super) look: Look,
    pub(super) cell: Quad,
}

/// What may tell a given from an entry, beside its shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) ground: Color,
    pub(super) ink: Color,
    /// How far the ink is from the ground, as a share of how far it could be.
    pub(super) strength: f32,
}

/// The colours of a quadrilateral and of a `margin` round it, as a square of `side` pixels.
pub(super) fn straightened(picture: &Picture, quad: Quad, side: usize, margin: f32) -> Vec<Color> {
    // Where the picture has more pixels than the square, each of them counts.
    let fine = ((quad.area().sqrt() / side as f32 + 0.8) as usize).clamp(1, 5);
    let share =
        |at: usize| (at as f32 + 0.5) / (side * fine) as f32 * (1.0 + 2.0 * margin) - margin;
    let shares = Vec::from_iter((0..side * fine).map(share));
    let (mut colors, weight) = (vec![[0.0; 3]; side * side], 1.0 / (fine * fine) as f32);
    for (y, &down) in shares.iter().enumerate() {
        let (left, right) = (quad.at(0.0, down), quad.at(1.0, down));
        for (sum, shares) in colors[y / fine * side..].iter_mut().zip(shares.chunks_exact(fine)) {
            for point in shares.iter().map(|&share| left.toward(right, share)) {
                let color = if fine > 1 { picture.nearest(point) } else { picture.blended(point) };
                *sum = each!(channel < 3 => sum[channel] + color[channel] * weight);
            }
        }
    }
    colors
}

/// The pixels that are at least `inset` from the edge of a patch.
pub(super) fn inner(inset: usize) -> impl Iterator<Item = usize> + Clone {
    (inset..SIDE - inset).flat_map(move |y| y * SIDE + inset..(y + 1) * SIDE - inset)
}

/// The brightness, or else a channel that shows much more, as green does of red ink in dim light.
fn clearest(colors: &[Color]) -> Vec<f32> {
    let variance = |greys: &[f32]| {
        let mean = inner(6).map(|at| greys[at]).sum::<f32>() / inner(6).count() as f32;
        inner(6).map(|at| (greys[at] - mean).powi(2)).sum::<f32>()
    };
    let greys = Vec::from_iter(colors.iter().copied().map(brightness));
    let channel = |at: usize| Vec::from_iter(colors.iter().map(|color| color[at]));
    let (red, green) = (channel(0), channel(1));
    let better = if variance(&green) > variance(&red) { green } else { red };
    if variance(&better) > 1.6 * variance(&greys) { better } else { greys }
}

impl Patch {
    /// `training/cells.py` scales ink in the same way.
    pub(super) fn cut(picture: &Picture, cell: Quad) -> Self {
        let colors = straightened(picture, cell, SIDE, MARGIN);
        let greys = clearest(&colors);
        let ground = median(inner(4).map(|at| greys[at]));
        // A stroke stands out from what is round it to one side only, and a shadow's edge to both.
        let ridge = |at: usize| {
            greys[at - 4] + greys[at + 4] + greys[at - 4 * SIDE] + greys[at + 4 * SIDE]
                - 4.0 * greys[at]
        };
        let is_dark = inner(8).map(|at| ridge(at).powi(3)).sum::<f32>() >= 0.0;
        let room = if is_dark { ground + 32.0 } else { -160.0 };
        let depths = Vec::from_iter(greys.iter().map(|grey| (ground - grey) / room));
        let strength = quantile(inner(6).map(|at| depths[at]), 0.973).max(0.0);

        let color_where = |is_wanted: &dyn Fn(f32) -> bool| {
            let wanted = Vec::from_iter(inner(7).filter(|&at| is_wanted(depths[at])));
            [0, 1, 2].map(|channel| median(wanted.iter().map(|&at| colors[at][channel])))
        };
        let core = 0.92 * quantile(inner(7).map(|at| depths[at]), 0.985);
        let ground = color_where(&|depth| depth <= 0.1 * strength);
        let look = Look { ground, ink: color_where(&|depth| depth >= core), strength };
        let ink = depths.iter().map(|depth| (depth / (strength + 0.08)).clamp(-1.5, 1.5));
        Self { ink: Grid::from_values(SIDE, Vec::from_iter(ink)), look, cell }
    }

    /// The same after so many quarter turns clockwise.
    pub(super) fn turned(&self, turns: usize) -> Self {
        let ink = (0..turns).fold(self.ink.clone(), |ink, _| turned(&ink));
        let mut cell = self.cell;
        cell.0.rotate_right(turns);
        Self { ink, look: self.look, cell }
    }
}
