//! What a press and a pencil need. The limits of the press are Amazon KDP's for paperbacks.

use super::picture::{Font, Picture, Point, Shape};
use super::trim::{INCH, MILLIMETRE};
use crate::{Drawing, Entry};

pub(super) const LEAST_LINE: f32 = 0.75;
pub(super) const LEAST_TYPE: f32 = 7.0;
/// How far the type on a board can grow before it crowds what is round it.
const MOST_GROWTH: f32 = 1.15;

/// The least inside margin. A thicker book loses more of each page to its binding.
pub(super) fn least_gutter(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}

impl Drawing {
    /// The side of the smallest cell that a player can write in, or shade.
    pub(super) fn least_cell(&self) -> f32 {
        MILLIMETRE * if self.layout.entry == Entry::Shading { 4.5 } else { 6.0 }
    }

    /// The side of the smallest cell at which all of its type can be printed at `size`.
    pub(super) fn type_unit(&self, size: f32) -> f32 {
        let mut sample = Picture::new(0.0, 0.0);
        self.draw(&mut sample, (0.0, 0.0), 1.0);
        size / sample.smallest_type() / MOST_GROWTH
    }

    /// As [`draw`](Self::draw), with no line too thin to print, and with type that is smaller than
    /// `least_type` made as much larger as its place allows.
    pub(super) fn print(&self, page: &mut Picture, corner: Point, unit: f32, least_type: f32) {
        let first = page.shapes.len();
        self.draw(page, corner, unit);
        for shape in &mut page.shapes[first..] {
            match shape {
                Shape::Square { .. } => {}
                Shape::Lines { width, .. } | Shape::Ring { width, .. } => {
                    *width = width.max(LEAST_LINE);
                }
                Shape::Strokes { width, dashes, .. } => {
                    // Round ends reach into the gaps, which must stay open.
                    let gain = (LEAST_LINE - *width).max(0.0);
                    dashes.iter_mut().skip(1).step_by(2).for_each(|gap| *gap += 2.0 * gain);
                    *width = width.max(LEAST_LINE);
                }
                Shape::Text { at, font, .. } => {
                    let size = least_type.clamp(font.size, font.size * MOST_GROWTH);
                    at.1 += (size - font.size) * Font::DIGIT_HEIGHT / 2.0;
                    font.size = size;
                }
            }
        }
    }
}

impl Picture {
    /// The size of the smallest type on it, or infinity.
    pub(super) fn smallest_type(&self) -> f32 {
        let size = |shape: &Shape| match shape {
            Shape::Text { font, .. } => font.size,
            _ => f32::INFINITY,
        };
        self.shapes.iter().map(size).fold(f32::INFINITY, f32::min)
    }
}

/// The places at which some size falls short, for one warning about them all.
#[derive(Clone, Debug, Default)]
pub(super) struct Shortfall {
    /// Where the size is smallest, and that size.
    worst: Option<(usize, f32)>,
    count: usize,
}

impl Shortfall {
    pub(super) fn check(&mut self, place: usize, size: f32, least: f32) {
        if size < least - 0.005 {
            self.count += 1;
            self.worst = self.worst.filter(|worst| worst.1 <= size).or(Some((place, size)));
        }
    }

    /// Such as `puzzle 3 and 7 more`, and the smallest size, rounded down to tenths of `unit`.
    fn tell(&self, noun: &str, unit: f32) -> Option<(String, f32)> {
        let (place, size) = self.worst?;
        let more =
            if self.count > 1 { format!(" and {} more", self.count - 1) } else { String::new() };
        Some((format!("{noun} {place}{more}"), (size / unit * 10.0).floor() / 10.0))
    }

    /// Where the places are puzzles, and the sizes those of their cells.
    pub(super) fn of_cells(&self, remedy: &str) -> Option<String> {
        let (places, size) = self.tell("puzzle", MILLIMETRE)?;
        Some(format!("{places}: cells of {size} mm are too small to write in; {remedy}"))
    }

    /// Where the places are pages, and the sizes those of their type.
    pub(super) fn of_type(&self, least: f32, remedy: &str) -> Option<String> {
        let (places, size) = self.tell("page", 1.0)?;
        let who = if least > LEAST_TYPE { "large print needs" } else { "printers ask for" };
        Some(format!("{places}: type of {size} pt is under the {least} pt that {who}; {remedy}"))
    }
}
