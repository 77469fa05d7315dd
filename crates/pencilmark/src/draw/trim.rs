//! Sizes of paper.

use std::str::FromStr;

use crate::Malformed;
use crate::ground::error::require;
use crate::ground::words::words;

/// In points.
pub(super) const INCH: f32 = 72.0;
pub(super) const MILLIMETRE: f32 = INCH / 25.4;

/// A size of office paper. A [`Trim`] is any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

words!(Paper, "paper": A4 = "a4", Letter = "letter");

/// The size of a page, parsed from `a4`, `a5`, `letter`, or a width and a height such as `6x9in`
/// or `148x210mm`. Each side is from 3 to 50 inches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Trim {
    const A4: Self = Self::new(210.0, 297.0, MILLIMETRE);
    const A5: Self = Self::new(148.0, 210.0, MILLIMETRE);
    const LETTER: Self = Self::new(8.5, 11.0, INCH);

    pub(super) const fn new(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }

    fn measured(text: &str) -> Option<Self> {
        let (sides, unit) = without_unit(text)?;
        let (width, height) = sides.split_once(['x', '×'])?;
        Some(Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?, unit))
    }
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::A4,
            Paper::Letter => Self::LETTER,
        }
    }
}

impl FromStr for Trim {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let trim = match text.trim().to_ascii_lowercase().as_str() {
            "a4" => Self::A4,
            "a5" => Self::A5,
            "letter" => Self::LETTER,
            sides => Self::measured(sides).ok_or_else(|| {
                Malformed(format!(
                    "expected a4, a5, letter, or a size such as 6x9in or 148x210mm, not {text:?}"
                ))
            })?,
        };
        let is_printable = |side| (3.0 * INCH - 0.01..=50.0 * INCH + 0.01).contains(&side);
        require!(
            is_printable(trim.width) && is_printable(trim.height),
            "each side of a page is from 3 to 50 in, which is 76.2 to 1270 mm"
        );
        Ok(trim)
    }
}

/// The text before a unit of length, and the points in that unit.
pub(super) fn without_unit(text: &str) -> Option<(&str, f32)> {
    let units = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];
    units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?.trim(), unit)))
}
