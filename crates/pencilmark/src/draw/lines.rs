//! The lines of constraints, in the colours that solvers know and in patterns that need none.

use super::board::PlacedDrawing;
use super::geometry::{RING, arrowhead, beside, middle, towards};
use super::picture::{Color, Grey, Picture, Point, WHITE};
use crate::Cell;
use crate::shared::marking::{End, Line, Pen, distance};

/// How much wider a bulb is than its line.
const BULB: f32 = 0.44;
const LIGHT: Grey = 195;
const MID: Grey = 150;
pub(super) const DARK: Grey = 105;
pub(super) const THIN: f32 = 0.035;

/// One pass of a pen. Lengths are in cells.
struct Coat {
    width: f32,
    grey: Grey,
    dashes: &'static [f32],
}

const fn solid(width: f32, grey: Grey) -> Coat {
    Coat { width, grey, dashes: &[] }
}

impl Pen {
    pub(super) fn is_wide(self) -> bool {
        matches!(self, Self::Wide | Self::Hollow)
    }

    /// Light enough to read a digit on.
    fn color(self) -> Option<Color> {
        match self {
            Self::Zigzag => Some([60, 190, 90]),
            Self::Thick => Some([205, 150, 240]),
            Self::Dashed => Some([90, 170, 245]),
            Self::Dotted => Some([250, 165, 100]),
            Self::DashDot => Some([60, 190, 185]),
            Self::Crosses => Some([215, 165, 20]),
            Self::Ticked => Some([235, 100, 130]),
            Self::Wide | Self::Hollow | Self::Double | Self::Thin => None,
        }
    }

    fn coats(self) -> Vec<Coat> {
        match self {
            Self::Wide => vec![solid(0.28, LIGHT)],
            Self::Hollow => vec![solid(0.3, MID), solid(0.22, WHITE)],
            Self::Thick => vec![solid(0.13, MID)],
            Self::Double => vec![solid(0.14, DARK), solid(0.08, WHITE)],
            Self::Dashed => vec![Coat { dashes: &[0.16, 0.17], ..solid(0.08, MID) }],
            Self::Dotted => vec![Coat { dashes: &[0.0, 0.2], ..solid(0.11, MID) }],
            Self::DashDot => vec![Coat { dashes: &[0.24, 0.13, 0.0, 0.13], ..solid(0.07, MID) }],
            Self::Zigzag => vec![solid(0.045, MID - 20)],
            Self::Ticked | Self::Crosses | Self::Thin => vec![solid(THIN, DARK)],
        }
    }

    /// The strokes that make its pattern along `route`.
    fn strokes(self, route: &[Point]) -> Vec<Vec<Point>> {
        // Each step has a whole number of beats, so that a pattern turns at the middle of a cell.
        let beats = || {
            route.windows(2).flat_map(|step| {
                let (from, to) = (step[0], step[1]);
                let length = (to.0 - from.0).hypot(to.1 - from.1);
                let count = (length * 4.0).round().max(1.0);
                (0..count as usize).map(move |beat| {
                    move |along: f32, aside: f32| {
                        beside(from, to, (beat as f32 + along) * length / count, aside)
                    }
                })
            })
        };
        match self {
            Self::Zigzag => {
                let teeth = beats().flat_map(|at| [at(0.25, 0.07), at(0.75, -0.07)]);
                vec![
                    route
                        .first()
                        .copied()
                        .into_iter()
                        .chain(teeth)
                        .chain(route.last().copied())
                        .collect(),
                ]
            }
            Self::Ticked => {
                let ticks = beats().map(|at| vec![at(0.5, -0.09), at(0.5, 0.09)]);
                ticks.chain([route.to_vec()]).collect()
            }
            Self::Crosses => beats()
                .flat_map(|at| [0.06, -0.06].map(|aside| vec![at(0.26, aside), at(0.74, -aside)]))
                .collect(),
            _ => vec![route.to_vec()],
        }
    }
}

impl PlacedDrawing<'_> {
    /// All lines of one pen get each coat together, so that their branches merge.
    pub(super) fn lines(&self, picture: &mut Picture, mut lines: Vec<&Line>) {
        lines.sort_by_key(|line| line.pen);
        for alike in lines.chunk_by(|a, b| a.pen == b.pen) {
            let pen = alike[0].pen;
            let mut visits = self.drawing.layout.numbers.map(|_| 0_u32);
            for &cell in alike.iter().flat_map(|line| &line.cells) {
                visits.set(cell, visits[cell] + 1);
            }
            let (mut strokes, mut bulbs) = (Vec::new(), Vec::new());
            for line in alike {
                let route = route(line, |cell| visits[cell] > 1);
                strokes.extend(pen.strokes(&route));
                if let (End::Arrowhead, [.., from, tip]) = (line.ends[1], &route[..]) {
                    strokes.push(arrowhead(*from, *tip, 0.17));
                }
                bulbs.extend((line.ends[0] == End::Bulb).then(|| vec![route[0]; 2]));
            }
            let first = picture.shapes.len();
            for Coat { width, grey, dashes } in pen.coats() {
                // An answer's digits are grey too, and must stand out from the lines under them.
                let grey = if self.drawing.answer.is_some() { grey.max(LIGHT) } else { grey };
                self.stroke(picture, &strokes, width, grey, dashes);
                self.stroke(picture, &bulbs, width + BULB, grey, &[]);
            }
            picture.tint(first, pen.color());
        }
    }
}

/// The points of a line. An end stops short in a cell that it shares, so that it is seen to end.
fn route(line: &Line, is_shared: impl Fn(Cell) -> bool) -> Vec<Point> {
    let mut points: Vec<Point> = line.cells.iter().map(|&cell| middle(cell)).collect();
    let last = points.len() - 1;
    for (end, at, next) in [(line.ends[0], 0, 1), (line.ends[1], last, last - 1)] {
        let is_slanted = distance(line.cells[at], line.cells[next]) == Some(2);
        let short = match end {
            End::Framed => RING,
            End::Plain | End::Arrowhead if is_shared(line.cells[at]) => {
                if is_slanted {
                    0.4
                } else {
                    0.32
                }
            }
            _ => 0.0,
        };
        points[at] = towards(points[at], points[next], short);
    }
    points
}
