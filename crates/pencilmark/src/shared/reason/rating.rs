//! Difficulty as a number and as a word.

use std::fmt;

use crate::ground::words::words;

/// A difficulty, in tenths. Sudoku uses the scale of Sudoku Explainer 1.2.1, and the other kinds
/// have scales of their own with the same five [levels](Level).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating 4.2 is 42 tenths.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that it falls in.
    pub const fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..=25 => Level::Medium,
            26..=44 => Level::Hard,
            45..=74 => Level::Expert,
            75.. => Level::Extreme,
        }
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of [ratings](Rating).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Up to 1.5.
    Easy,
    /// Up to 2.5.
    Medium,
    /// Up to 4.4.
    Hard,
    /// Up to 7.4.
    Expert,
    /// Above 7.4.
    Extreme,
}

words!(Level, "level":
    Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert", Extreme = "extreme",
);
