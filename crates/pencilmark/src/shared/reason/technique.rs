//! The names of deductions.

use std::fmt;

use crate::Rating;

/// A named way to make a deduction. Each kind of puzzle defines its own, in its own folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Technique {
    name: &'static str,
    title: &'static str,
}

impl Technique {
    pub(crate) const fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title }
    }

    /// The fixed word for it in JSON and in `--technique`, such as `hidden-single`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What to call it in front of a player, such as `Hidden single`.
    pub const fn title(self) -> &'static str {
        self.title
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A technique with a rating: one rung of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
}

impl Rung {
    pub(crate) const fn new(tenths: u8, technique: Technique) -> Self {
        Self { technique, rating: Rating::from_tenths(tenths) }
    }
}
