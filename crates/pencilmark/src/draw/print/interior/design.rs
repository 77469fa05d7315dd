//! How a book looks.

use std::str::FromStr;

use crate::draw::press::{LEAST_TYPE, least_gutter};
use crate::draw::trim::{INCH, without_unit};
use crate::{Malformed, Trim};

/// The least type of large print.
const LARGE_TYPE: f32 = 16.0;
const LEAST_MARGIN: f32 = 0.25 * INCH;
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;

/// A length on a page, parsed from a number and `in`, `mm`, `cm` or `pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(super) f32);

impl FromStr for Length {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let points = |(number, unit): (&str, f32)| Some(number.parse::<f32>().ok()? * unit);
        let points = without_unit(text.trim()).and_then(points);
        let fault = || Malformed(format!("expected a length such as 0.5in or 12mm, not {text:?}"));
        points.filter(|points| points.is_finite() && *points >= 0.0).map(Self).ok_or_else(fault)
    }
}

/// The size and the arrangement of the pages.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Design {
    /// By default 6 by 9 inches.
    pub trim: Trim,
    /// The margin at the binding. By default a quarter of an inch more than the page count needs.
    pub inside: Option<Length>,
    /// The margin opposite the binding. By default half an inch, as are the next two.
    pub outside: Length,
    /// The margin above the running head.
    pub top: Length,
    /// The margin below the page number.
    pub bottom: Length,
    /// Puzzles on a page. By default two where that leaves room to write, and else one.
    pub per_page: Option<usize>,
    /// Solutions on a page. By default as many as stay legible.
    pub solutions_per_page: Option<usize>,
    /// Whether all type is of 16 points or more.
    pub large_print: bool,
    /// Whether the book is bound on the right, and its pages are read from there.
    pub right_to_left: bool,
    /// Whether the lines of constraints have their colours.
    pub color: bool,
    /// Whether a PDF has bookmarks. By default it has.
    pub bookmarks: bool,
    /// Whether the solutions are printed. By default they are.
    pub solutions: bool,
}

impl Default for Design {
    fn default() -> Self {
        let margin = Length(0.5 * INCH);
        Self {
            trim: Trim::new(6.0, 9.0, INCH),
            inside: None,
            outside: margin,
            top: margin,
            bottom: margin,
            per_page: None,
            solutions_per_page: None,
            large_print: false,
            right_to_left: false,
            color: false,
            bookmarks: true,
            solutions: true,
        }
    }
}

impl Design {
    /// The most boards on a page.
    pub const MAX_PER_PAGE: usize = 12;

    pub(super) fn gutter(&self, pages: usize) -> f32 {
        self.inside.map_or(least_gutter(pages) + 0.25 * INCH, |length| length.0)
    }

    pub(super) fn least_type(&self) -> f32 {
        if self.large_print { LARGE_TYPE } else { LEAST_TYPE }
    }

    /// The size of type that has `points` in an ordinary book of 6 by 9 inches.
    pub(super) fn type_size(&self, points: f32) -> f32 {
        let scale = (self.trim.width / (6.0 * INCH)).min(self.trim.height / (9.0 * INCH));
        let growth = if self.large_print { 4.0 } else { 0.0 };
        (points * scale.sqrt().clamp(0.7, 1.25) + growth).max(self.least_type())
    }

    /// What a printer would refuse in the margins and the thickness of the book.
    pub(super) fn warnings(&self, pages: usize) -> Vec<String> {
        let margins = [
            ("inside", self.gutter(pages), least_gutter(pages)),
            ("outside", self.outside.0, LEAST_MARGIN),
            ("top", self.top.0, LEAST_MARGIN),
            ("bottom", self.bottom.0, LEAST_MARGIN),
        ];
        let mut warnings = Vec::new();
        for (side, margin, least) in margins.into_iter().filter(|it| it.1 < it.2 - 0.01) {
            let (margin, least) = (margin / INCH, least / INCH);
            warnings.push(format!(
                "the {side} margin is {margin:.3} in, too narrow for a book of {pages} pages; \
                 make it {least}in or more"
            ));
        }
        warnings.extend((pages < FEWEST_PAGES).then(|| {
            format!(
                "the book has {pages} pages, and printers bind {FEWEST_PAGES} or more; \
                 add puzzles, or put fewer on a page"
            )
        }));
        warnings.extend((pages > MOST_PAGES).then(|| {
            format!(
                "the book has {pages} pages, and printers bind at most {MOST_PAGES}; \
                 split it, or put more puzzles on a page"
            )
        }));
        warnings
    }
}
