//! The names of deductions.

use std::fmt;

use crate::Rating;

/// A named way to make a deduction. Each kind of puzzle defines its own, in its own folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Technique {
    name: &'static str,
    title: &'static str,
    pub(crate) family: Option<Family>,
    pub(crate) basis: Basis,
    /// Whether only the modern ladder has it.
    pub(crate) is_modern: bool,
}

/// Techniques that players speak of together, and that can be turned off together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    Wings,
    SingleDigit,
    Colouring,
    Uniqueness,
    Chains,
    AlmostLockedSets,
    Enumeration,
    Forcing,
}

impl Family {
    /// Each with the word for it.
    pub(crate) const ALL: [(Self, &str); 12] = [
        (Self::Singles, "singles"),
        (Self::Intersections, "intersections"),
        (Self::Subsets, "subsets"),
        (Self::Fish, "fish"),
        (Self::Wings, "wings"),
        (Self::SingleDigit, "single-digit"),
        (Self::Colouring, "colouring"),
        (Self::Uniqueness, "uniqueness"),
        (Self::Chains, "chains"),
        (Self::AlmostLockedSets, "als"),
        (Self::Enumeration, "enumeration"),
        (Self::Forcing, "forcing"),
    ];
}

/// What a technique takes to have no further candidates, in terms of its premises. A hint is traced
/// back through the steps that ruled those out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Basis {
    /// Each cell, and each value's places in its `houses`, of which it cites every candidate.
    Cited,
    /// Each cell that it names.
    Cells,
    /// The places of its values in its `houses`.
    Places,
    /// Every cell of its `houses`.
    Houses,
    /// The links of its chains, and the cell or house whose cases those are.
    Cases,
    /// The links of its chains alone.
    Links,
    /// The whole board.
    Board,
}

impl Technique {
    pub(crate) const fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title, family: None, basis: Basis::Cited, is_modern: false }
    }

    pub(crate) const fn of(self, family: Family, basis: Basis) -> Self {
        Self { family: Some(family), basis, ..self }
    }

    pub(crate) const fn resting_on(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }

    pub(crate) const fn modern(self) -> Self {
        Self { is_modern: true, ..self }
    }

    /// The fixed word for it in JSON and in `--technique`, such as `hidden-single`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What to call it in front of a player, such as `Hidden single`.
    pub const fn title(self) -> &'static str {
        self.title
    }

    /// The anchor of its heading in the manual, as Markdown makes it from the title.
    pub(crate) fn anchor(self) -> String {
        self.title.to_ascii_lowercase().replace(',', "").replace(' ', "-")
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
