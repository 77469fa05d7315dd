//! The line along one side of a cell.

use super::plane::Plane;
use crate::ground::simd::each;
use crate::scan::point::Point;
use crate::scan::rank::median;

/// A wall is looked at in this many parts. A line shows in all of them, and a digit's stroke in few.
const PARTS: usize = 4;
const SAMPLES: usize = 3;

/// Where a wall is expected.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) from: Point,
    pub(super) to: Point,
    /// A step of one cell across it.
    pub(super) across: Point,
}

/// The likeliest line near a wall.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// How far off it is, as a share of the wall's `across`.
    pub(super) offset: f32,
    /// How much it stands out in its faintest part, in greys. It is less if the parts differ.
    pub(super) contrast: f32,
}

impl Wall {
    /// The pixels from this wall to the next.
    pub(super) fn pitch(self) -> f32 {
        self.across.dot((self.to - self.from).normal()).abs().max(1.0)
    }

    /// For each part, its mean grey at each pixel from `reach` before the wall to as far past it.
    fn profiles(self, plane: &Plane, reach: usize) -> [Vec<f32>; PARTS] {
        let (step, is_small) = (self.across * (1.0 / self.pitch()), self.pitch() < 28.0);
        std::array::from_fn(|part| {
            let mut profile = vec![0.0; 2 * reach + 1];
            for sample in part * SAMPLES..(part + 1) * SAMPLES {
                let along = 0.1 + 0.8 * sample as f32 / (PARTS * SAMPLES - 1) as f32;
                let start = self.from.toward(self.to, along) - step * reach as f32;
                let mut point = start;
                for sum in &mut profile {
                    let grey = if is_small { plane.blended(point) } else { plane.nearest(point) };
                    (*sum, point) = (*sum + grey * (1.0 / SAMPLES as f32), point + step);
                }
            }
            profile
        })
    }

    /// Looks up to `reach` of a cell to each side for a line that is dark or light, or for an edge.
    pub(super) fn line(self, plane: &Plane, reach: f32) -> Line {
        let pitch = self.pitch();
        let pixels = |share: f32, least: usize| ((share * pitch + 0.5) as usize).max(least);
        let (reach, flank, play) = (pixels(reach, 1), pixels(0.1, 2), pixels(0.03, 1));
        let profiles = self.profiles(plane, reach + play + flank);
        // How much darker each place is than its flanks, in all parts at once.
        let ridge = |at: usize| {
            each!(part < 4 => {
                let near = &profiles[part][at..=at + 2 * flank];
                (near[0] + near[2 * flank]) / 2.0 - near[flank]
            })
        };
        let ridges = Vec::from_iter((0..=2 * (reach + play)).map(ridge));
        let mut best = (f32::MIN, Line { offset: 0.0, contrast: 0.0 });
        // The line may slant, so each part has some play.
        for (at, near) in ridges.windows(2 * play + 1).enumerate() {
            let mean = near.as_flattened().iter().sum::<f32>() / near.as_flattened().len() as f32;
            let (mut peaks, sign) = ([f32::MIN; PARTS], mean.signum());
            for ridge in near {
                peaks = each!(part < 4 => peaks[part].max(sign * ridge[part]));
            }
            let faintest = peaks.into_iter().fold(f32::MAX, f32::min);
            let contrast = faintest - 0.2 * (peaks.iter().sum::<f32>() / PARTS as f32 - faintest);
            let off = at as f32 - reach as f32;
            let score = (contrast + mean.abs()) * (1.0 - 0.4 * (off / reach as f32).powi(2));
            if score > best.0 {
                best = (score, Line { offset: off / pitch, contrast });
            }
        }
        best.1
    }

    /// How much ink its line has, as a share of the ground's brightness and of the cell.
    pub(super) fn weight(self, plane: &Plane) -> f32 {
        let reach = ((0.13 * self.pitch()) as usize).max(3);
        let weights = self.profiles(plane, reach).map(|profile| {
            let ground = (profile[0] + profile[2 * reach]) / 2.0;
            let ink: f32 = profile.iter().map(|grey| ground - grey).sum();
            ink.abs() / (ground + 32.0) / self.pitch()
        });
        median(weights)
    }
}
