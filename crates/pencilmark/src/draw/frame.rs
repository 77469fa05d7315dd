//! A page of a [`Book`](crate::Book): its margins, its heading, and the places for its boards.

use super::notes::LEADING;
use super::picture::{Anchor, Font, Grey, Picture, Point};
use super::press::LEAST_LINE;
use crate::Trim;

pub(super) const FAINT: Grey = 90;
const SMALL_PRINT: Font = Font { grey: FAINT, ..Font::plain(8.0, Anchor::Start) };
/// From the top margin to the line under the heading.
const HEADING: f32 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) trim: Trim,
    pub(super) margin: f32,
    /// The margin at the binding, which is to the left of an odd page.
    pub(super) gutter: f32,
}

impl Frame {
    pub(super) fn width(self) -> f32 {
        self.trim.width - self.margin - self.gutter
    }

    fn gap(self) -> f32 {
        0.48 * self.margin
    }

    /// The page number stands below this, and still a quarter of an inch from the edge.
    fn bottom(self) -> f32 {
        self.trim.height - self.margin.max(42.0)
    }

    /// Where the contents of the page with this number start.
    pub(super) fn corner(self, number: usize) -> Point {
        let left = if number % 2 == 1 { self.gutter } else { self.margin };
        (left, self.margin + HEADING + self.gap())
    }

    /// The lines on a page of nothing but small print.
    pub(super) fn lines(self) -> usize {
        ((self.bottom() - self.corner(1).1) / LEADING) as usize
    }

    /// A page with its heading, the rules at its foot, and its number.
    pub(super) fn page(self, number: usize, [title, part]: [&str; 2], rules: &[String]) -> Picture {
        let mut page = Picture::new(self.trim.width, self.trim.height);
        let (left, top) = (self.corner(number).0, self.margin);
        let right = left + self.width();
        let widths = title.chars().map(|c| match c {
            ' ' | 'a'..='z' => 0.6,
            ..'\u{2e80}' => 0.9,
            _ => 1.0,
        });
        let size = ((self.width() - 70.0) / widths.sum::<f32>().max(1.0)).min(15.0).min(top - 16.0);
        page.text(
            (left, top + 4.0),
            title,
            Font { bold: true, ..Font::plain(size, Anchor::Start) },
        );
        if !part.is_empty() {
            page.text((right, top + 4.0), part, Font::plain(11.0, Anchor::End));
        }
        page.rule((left, top + HEADING), self.width(), LEAST_LINE, FAINT);
        for (from_foot, line) in rules.iter().rev().enumerate() {
            page.text((left, self.bottom() - from_foot as f32 * LEADING), line, SMALL_PRINT);
        }
        let middle = (left + right) / 2.0;
        page.text((middle, self.bottom() + 20.0), number, Font::plain(9.0, Anchor::Middle));
        page
    }

    /// The corners of `places` figures and the room that each has, above `foot` points of rules.
    pub(super) fn places(
        self,
        number: usize,
        places: usize,
        foot: f32,
    ) -> (Vec<Point>, (f32, f32)) {
        let columns = if places <= 3 { 1 } else { 2 };
        let (rows, gap) = (places.div_ceil(columns), self.gap());
        // A board's outer line lies half outside it.
        let (left, top) = (self.corner(number).0 + 1.5, self.corner(number).1);
        let width = (self.width() - 3.0 + gap) / columns as f32;
        let height = (self.bottom() - foot - top + gap / 2.0) / rows as f32;
        let corner = |place: usize| {
            (left + (place % columns) as f32 * width, top + (place / columns) as f32 * height)
        };
        ((0..places).map(corner).collect(), (width - gap, height - gap))
    }
}
