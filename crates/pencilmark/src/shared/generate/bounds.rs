//! What an order asks of a number, such as that of the givens.

use std::fmt;
use std::ops::RangeInclusive;

use crate::ground::random::Random;

/// The numbers from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least: u32,
    pub(crate) most: u32,
}

impl Bounds {
    /// From `least` to `most` hundredths of `whole`, each rounded to the nearest.
    pub(crate) fn percent(least: u32, most: u32, whole: usize) -> Self {
        let share = |percent| (percent * whole as u32 + 50) / 100;
        Self { least: share(least), most: share(most) }
    }

    /// How far a number lies outside them.
    pub(crate) fn distance(self, number: u32) -> u32 {
        self.least.saturating_sub(number).max(number.saturating_sub(self.most))
    }

    /// One of the numbers. A wide range is only sampled near its start.
    pub(crate) fn draw(self, random: &mut Random) -> u32 {
        self.least + random.below((self.most - self.least).min(1 << 20) as usize + 1) as u32
    }
}

impl From<RangeInclusive<u32>> for Bounds {
    fn from(range: RangeInclusive<u32>) -> Self {
        Self { least: *range.start(), most: *range.end() }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.least == self.most {
            true => write!(f, "{}", self.least),
            false => write!(f, "{}-{}", self.least, self.most),
        }
    }
}
