//! The symbols of constraints. Lengths are in cells.

use super::board::{PlacedDrawing, SHADE};
use super::geometry::{RING, arrowhead, middle, place, towards};
use super::lines::{DARK, THIN};
use super::picture::{Anchor, BLACK, Font, Grey, Picture, Point, Shape, WHITE};
use crate::Cell;
use crate::shared::marking::{Border, Frame, Spot, Symbol};

/// How far a cage's outline is inside its cells.
const INSET: f32 = 0.11;
const GROUND: Grey = 212;
const SMALL: f32 = 0.25;

impl PlacedDrawing<'_> {
    pub(super) fn at(&self, (x, y): Point) -> Point {
        self.point(y, x)
    }

    /// A stroke of no length is a disc.
    pub(super) fn stroke(
        &self,
        picture: &mut Picture,
        strokes: &[Vec<Point>],
        width: f32,
        grey: Grey,
        dashes: &[f32],
    ) {
        let placed = |points: &Vec<Point>| points.iter().map(|&point| self.at(point)).collect();
        picture.shapes.extend((!strokes.is_empty()).then(|| Shape::Strokes {
            strokes: strokes.iter().map(placed).collect(),
            width: width * self.unit,
            grey,
            color: None,
            dashes: dashes.iter().map(|length| length * self.unit).collect(),
        }));
    }

    fn disc(&self, picture: &mut Picture, centre: Point, radius: f32, grey: Grey) {
        self.stroke(picture, &[vec![centre; 2]], 2.0 * radius, grey, &[]);
    }

    fn square(&self, picture: &mut Picture, (x, y): Point, half: f32, grey: Grey) {
        let (corner, side) = (self.at((x - half, y - half)), 2.0 * half * self.unit);
        picture.shapes.push(Shape::Square { corner, side, grey });
    }

    fn write(&self, picture: &mut Picture, centre: Point, text: &str, font: Font) {
        picture.centred(self.at(centre), text, Font { size: font.size * self.unit, ..font });
    }

    /// What lies under the lines of the grid.
    pub(super) fn grounds(&self, picture: &mut Picture) {
        let (mut wide, mut narrow) = (Vec::new(), Vec::new());
        for symbol in self.drawing.symbols() {
            match symbol {
                Symbol::Shade(cell) => self.square(picture, middle(*cell), 0.5, SHADE),
                Symbol::Line(line) if line.pen.is_wide() => wide.push(line),
                Symbol::Line(line) => narrow.push(line),
                _ => {}
            }
        }
        self.lines(picture, wide);
        // A white rim sets these off from a bulb or a shaded cell.
        for (rim, grey) in [(0.03, WHITE), (0.0, GROUND)] {
            for symbol in self.drawing.symbols() {
                match *symbol {
                    Symbol::Disc(cell) => self.disc(picture, middle(cell), 0.3 + rim, grey),
                    Symbol::Block(cell) => self.square(picture, middle(cell), 0.3 + rim, grey),
                    _ => {}
                }
            }
        }
        self.lines(picture, narrow);
    }

    /// What lies over them.
    pub(super) fn symbols(&self, picture: &mut Picture) {
        self.drawing.symbols().for_each(|symbol| self.outline(picture, symbol));
        let (mut twins, small) = (0, Font::plain(SMALL, Anchor::Middle));
        for symbol in self.drawing.symbols() {
            match *symbol {
                Symbol::Cage { ref cells, ref label, .. } => self.label(picture, cells[0], label),
                Symbol::Badge { at, ref text, frame } => self.badge(picture, at, text, frame),
                Symbol::Sign(cells) => {
                    let [from, to] = cells.map(middle);
                    self.disc(picture, towards(from, to, 0.5), 0.17, WHITE);
                    let sign = arrowhead(from, towards(from, to, 0.59), 0.18);
                    self.stroke(picture, &[sign], 0.045, BLACK, &[]);
                }
                Symbol::Initial(cell, initial) => {
                    let (x, y) = middle(cell);
                    self.write(picture, (x - 0.32, y + 0.3), &initial.to_string(), small);
                }
                Symbol::Twins(cells) => {
                    for (x, y) in cells.map(middle) {
                        let font = Font { anchor: Anchor::End, ..small };
                        self.write(picture, (x + 0.4, y + 0.28), &letters(twins), font);
                    }
                    twins += 1;
                }
                _ => {}
            }
        }
    }

    fn outline(&self, picture: &mut Picture, symbol: &Symbol) {
        match *symbol {
            Symbol::Ring(cells) => {
                let [first, last] = cells.map(|cell| self.at(middle(cell)));
                let (radius, width) = (RING * self.unit, THIN * self.unit);
                picture.shapes.push(Shape::Ring { first, last, radius, width, grey: DARK });
            }
            Symbol::Diamond(cell) => {
                let ((x, y), r) = (middle(cell), 0.46);
                let corners = vec![(x - r, y), (x, y - r), (x + r, y), (x, y + r), (x - r, y)];
                self.stroke(picture, &[corners], THIN, DARK, &[]);
            }
            Symbol::Cage { ref cells, border, .. } => match border {
                Border::Dashed => {
                    self.stroke(picture, &sides(cells, INSET), 0.022, BLACK, &[0.06, 0.065])
                }
                Border::Solid => self.stroke(picture, &sides(cells, INSET), 0.022, BLACK, &[]),
                Border::Thick => {
                    self.stroke(picture, &sides(cells, 0.0), self.thick() / self.unit, BLACK, &[]);
                }
            },
            Symbol::Wedge { cells, outward } => {
                let [own, other] = cells.map(middle);
                let (from, reach) = if outward { (own, 0.43) } else { (other, 0.33) };
                let wedge = arrowhead(from, towards(own, other, reach), 0.1);
                self.stroke(picture, &[wedge], 0.03, BLACK, &[]);
            }
            Symbol::Pointer { from, to } => {
                let [tail, tip] = [0.34, 0.62].map(|along| towards(place(from), middle(to), along));
                self.stroke(
                    picture,
                    &[vec![tail, tip], arrowhead(tail, tip, 0.1)],
                    0.03,
                    BLACK,
                    &[],
                );
            }
            _ => {}
        }
    }

    /// In the top left corner of a cell, or just past a badge that is there.
    fn label(&self, picture: &mut Picture, cell: Cell, label: &str) {
        if label.is_empty() {
            return;
        }
        let corner = Spot { down: 2 * cell.row() as i32, across: 2 * cell.column() as i32 };
        let is_there =
            |symbol: &Symbol| matches!(symbol, Symbol::Badge { at, .. } if *at == corner);
        let indent = if self.drawing.symbols().any(is_there) { 0.28 } else { INSET };
        let ems = Font::DIGIT_WIDTH * label.chars().count() as f32;
        // It may be larger while there is no digit under it.
        let largest = if self.drawing.answer.is_some() { SMALL } else { 0.3 };
        let size = largest.min((0.92 - indent) / ems);
        let (x, y) = (place(corner).0 + indent, place(corner).1 + 0.22);
        // White squares hide the outline behind it, and keep off the lines of the grid.
        let (half, first) = (0.145, x + 0.105);
        let reach = (ems * size - 0.2).max(0.0);
        let steps = (reach / (2.0 * half)).ceil();
        for step in 0..=steps as u8 {
            self.square(
                picture,
                (first + reach * f32::from(step) / steps.max(1.0), y),
                half,
                WHITE,
            );
        }
        self.write(picture, (x, y), label, Font::plain(size, Anchor::Start));
    }

    fn badge(&self, picture: &mut Picture, at: Spot, text: &str, frame: Frame) {
        let words: Vec<&str> = text.split(' ').collect();
        let rows: Vec<String> = words.chunks(2).map(|row| row.join(" ")).collect();
        let is_on_corner = at.down % 2 == 0 && at.across % 2 == 0;
        let (radius, largest): (f32, f32) = match frame {
            _ if at.is_outside(self.drawing.layout.numbers.columns()) => (0.33, 0.42),
            Frame::White if is_on_corner => (0.26, 0.22),
            Frame::None => (0.16, 0.34),
            _ if text.is_empty() => (0.11, 0.0),
            _ => (0.15, 0.23),
        };
        let centre = place(at);
        match frame {
            Frame::None => self.disc(picture, centre, radius, WHITE),
            Frame::Black => self.disc(picture, centre, radius, BLACK),
            Frame::White => {
                self.disc(picture, centre, radius, BLACK);
                self.disc(picture, centre, radius - 0.025, WHITE);
            }
            Frame::Square => {
                self.square(picture, centre, 0.9 * radius, BLACK);
                self.square(picture, centre, 0.9 * radius - 0.025, WHITE);
            }
        }
        let ems = Font::DIGIT_WIDTH * rows.iter().map(String::len).max().unwrap_or(1) as f32;
        let size = largest.min(1.5 * radius / ems);
        let grey = if frame == Frame::Black { WHITE } else { BLACK };
        for (number, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
            let down = (number as f32 - (rows.len() - 1) as f32 / 2.0) * 0.9 * size;
            let font = Font { grey, ..Font::plain(size, Anchor::Middle) };
            self.write(picture, (centre.0, centre.1 + down), row, font);
        }
    }
}

/// `a` to `z`, then `aa`, `ab` and so on.
fn letters(number: usize) -> String {
    let before = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (number % 26) as u8))
}

/// The outline of some cells, `inset` inside them, one side of a cell at a time.
fn sides(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let mut sides = Vec::new();
    for &cell in cells {
        let holds = |x: i8, y: i8| cell.moved(&[(y, x)]).any(|other| cells.contains(&other));
        for (x, y) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(x, y)| !holds(x, y))
        {
            let end = |(u, v): (i8, i8)| {
                // The outline turns inward here, turns outward, or runs on.
                let along = match (holds(u, v), holds(u + x, v + y)) {
                    (false, _) => 0.5 - inset,
                    (true, true) => 0.5 + inset,
                    (true, false) => 0.5,
                };
                let offset =
                    |out: i8, on: i8| f32::from(out) * (0.5 - inset) + f32::from(on) * along;
                (middle(cell).0 + offset(x, u), middle(cell).1 + offset(y, v))
            };
            sides.push(vec![end((y, -x)), end((-y, x))]);
        }
    }
    sides
}
