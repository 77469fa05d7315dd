//! Places that look like one cell: bare ground with lines all round it, in the shape of a square.

use super::plane::Plane;
use crate::scan::point::{Point, Quad};

/// How much darker than its surroundings a line is, in sixteenths of a grey. Each finds lines that
/// the others miss: faint ones, those on grainy paper, and light ones.
const CONTRASTS: [i16; 3] = [24, 100, -40];
const LEAST_AREA: usize = 50;

/// Each with its promise, the greatest first. A cell has many others of its size, and is large.
pub(super) fn seeds(plane: &Plane) -> Vec<(Quad, f32)> {
    let mut darker = plane.means(6);
    darker.iter_mut().zip(plane.means(1)).for_each(|(wide, near)| *wide -= near);
    let mut squares = Vec::new();
    for contrast in CONTRASTS {
        let is_ground = |darker: i16| darker * contrast.signum() < contrast.abs();
        let regions = regions(darker.chunks_exact(plane.width), is_ground);
        squares.extend(regions.iter().filter_map(|region| square_of(region)));
    }
    squares.sort_by(|a, b| a.area().total_cmp(&b.area()));
    let below = |area: f32| squares.partition_point(|it| it.area() < area);
    let promise = |area: f32| (below(area * 1.3) - below(area / 1.3)) as f32 * area.sqrt();
    let mut seeds = Vec::from_iter(squares.iter().map(|&it| (it, promise(it.area()))));
    seeds.sort_by(|a, b| b.1.total_cmp(&a.1));
    seeds
}

/// Pixels of ground that are side by side in a row.
#[derive(Clone, Copy)]
struct Run {
    y: usize,
    start: usize,
    end: usize,
}

/// The connected stretches of ground that are large enough for a cell.
fn regions<'a>(
    rows: impl Iterator<Item = &'a [i16]>,
    is_ground: impl Fn(i16) -> bool,
) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0);
    for (y, row) in rows.enumerate() {
        let (first, mut end) = (runs.len(), 0);
        while let Some(skipped) = row[end..].iter().position(|&it| is_ground(it)) {
            let start = end + skipped;
            end = start + row[start..].iter().take_while(|&&it| is_ground(it)).count();
            let run = runs.len();
            runs.push(Run { y, start, end });
            parents.push(run);
            above += runs[above..first].iter().take_while(|it| it.end <= start).count();
            for touched in (above..first).take_while(|&it| runs[it].start < end) {
                let [a, b] = [touched, run].map(|it| root(&mut parents, it));
                parents[a.max(b)] = a.min(b);
            }
        }
        above = first;
    }
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        parents[index] = root(&mut parents, index);
        areas[parents[index]] += run.end - run.start;
    }
    let mut regions = vec![Vec::new(); runs.len()];
    for (run, root) in runs.into_iter().zip(parents).filter(|it| areas[it.1] >= LEAST_AREA) {
        regions[root].push(run);
    }
    regions.retain(|region| !region.is_empty());
    regions
}

/// The corners of a region, if it fills a square but for a digit.
fn square_of(region: &[Run]) -> Option<Quad> {
    let ends = || {
        let ends =
            |run: &Run| [run.start, run.end].map(|x| Point::new(x as f32, run.y as f32 + 0.5));
        region.iter().flat_map(ends)
    };
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        ends().map(|it| (measure(it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    };
    // The ends of a diagonal are the farthest apart, and the other corners are farthest from it.
    let top = ends().next()?;
    let a = farthest(&|it| (it - top).dot(it - top))?;
    let c = farthest(&|it| (it - a).dot(it - a))?;
    let [b, d] = [-1.0, 1.0].map(|side| farthest(&|it| side * (c - a).cross(it - a)));
    let quad = Quad([a, b?, c, d?]);
    let area = region.iter().map(|run| run.end - run.start).sum::<usize>() as f32;
    (quad.could_be_square() && (0.6..1.3).contains(&(area / quad.area()))).then_some(quad)
}
