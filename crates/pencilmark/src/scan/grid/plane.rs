//! A picture in grey, small enough to search.

use crate::scan::picture::Picture;
use crate::scan::point::Point;

const MOST_PIXELS: usize = 1_300_000;

pub(super) struct Plane {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) greys: Vec<u8>,
    /// How many of the picture's pixels make the side of one here.
    pub(super) scale: usize,
}

impl Plane {
    /// None if it would be too narrow to hold a grid.
    pub(super) fn of(picture: &Picture) -> Option<Self> {
        let scale = (picture.pixels().len() / MOST_PIXELS).isqrt() + 1;
        let (width, height) = (picture.width / scale, picture.height / scale);
        if width.min(height) < 32 {
            return None;
        }
        let mut greys = Vec::with_capacity(width * height);
        for band in picture.pixels().chunks_exact(scale * picture.width) {
            let mut sums = vec![0; picture.width];
            for row in band.chunks_exact(picture.width) {
                for (sum, &[red, green, blue]) in sums.iter_mut().zip(row) {
                    *sum += 77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue);
                }
            }
            let share = 1.0 / (256 * scale * scale) as f32;
            let mean = |block: &[u32]| (block.iter().sum::<u32>() as f32 * share + 0.5) as u8;
            greys.extend(sums.chunks_exact(scale).map(mean));
        }
        Some(Self { width, height, greys, scale })
    }

    /// The pixel under a point. The pixels at the edge reach out without end.
    #[inline]
    pub(super) fn nearest(&self, point: Point) -> f32 {
        let x = (point.x as u32 as usize).min(self.width - 1);
        let y = (point.y as u32 as usize).min(self.height - 1);
        self.greys[y * self.width + x].into()
    }

    /// The same, blended from the four pixels round the point.
    #[inline]
    pub(super) fn blended(&self, point: Point) -> f32 {
        let x = (point.x - 0.5).clamp(0.0, self.width as f32 - 1.0);
        let y = (point.y - 0.5).clamp(0.0, self.height as f32 - 1.0);
        let (left, top) =
            ((x as i32).min(self.width as i32 - 2), (y as i32).min(self.height as i32 - 2));
        let square = &self.greys[top as usize * self.width + left as usize..][..self.width + 2];
        let along = |at: usize| {
            let (a, b) = (f32::from(square[at]), f32::from(square[at + 1]));
            a + (b - a) * (x - left as f32)
        };
        let (above, below) = (along(0), along(self.width));
        above + (below - above) * (y - top as f32)
    }

    /// How far a point is from the nearest edge. Outside, it is negative.
    pub(super) fn depth(&self, Point { x, y }: Point) -> f32 {
        x.min(y).min(self.width as f32 - x).min(self.height as f32 - y)
    }

    /// For each pixel, the mean of the square that reaches `radius` past it, in sixteenths.
    pub(super) fn means(&self, radius: usize) -> Vec<i16> {
        let (width, side) = (self.width, 2 * radius + 1);
        let row = |y: usize| &self.greys[y.saturating_sub(radius).min(self.height - 1) * width..];
        let (mut columns, mut totals) = (vec![0; width], vec![0; width + side]);
        let mut means = Vec::with_capacity(self.greys.len());
        for y in 0..self.height + side - 1 {
            columns.iter_mut().zip(row(y)).for_each(|(sum, &it)| *sum += i32::from(it));
            let Some(top) = (y + 1).checked_sub(side) else { continue };
            let mut total = 0;
            for (x, so_far) in totals[1..].iter_mut().enumerate() {
                total += columns[x.saturating_sub(radius).min(width - 1)];
                *so_far = total;
            }
            let share = (16 << 16) / (side * side) as i32;
            means.extend(
                totals[side..].iter().zip(&totals).map(|(a, b)| (((a - b) * share) >> 16) as i16),
            );
            columns.iter_mut().zip(row(top)).for_each(|(sum, &it)| *sum -= i32::from(it));
        }
        means
    }
}
