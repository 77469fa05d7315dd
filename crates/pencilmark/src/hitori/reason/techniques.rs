//! The names of the techniques, and their places on the scale.

use crate::reason::trial::{CONTRADICTION, EITHER_OR, NESTED, Scale};
use crate::{Rating, Technique};

/// A technique that always has the same rating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rung {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
}

const fn rung(tenths: u8, name: &'static str, title: &'static str) -> Rung {
    Rung { technique: Technique::new(name, title), rating: Rating::from_tenths(tenths) }
}

pub(super) const NEIGHBOURS: Rung = rung(10, "shaded-neighbours", "Neighbours of a shaded cell");
pub(super) const TWINS: Rung = rung(10, "white-twins", "Twins of a white cell");
pub(super) const TRIPLE: Rung = rung(11, "triple", "Triple");
pub(super) const SANDWICH: Rung = rung(12, "sandwich", "Sandwich");
pub(super) const STRAY: Rung = rung(13, "pair-and-stray", "Pair and stray");
pub(super) const LAST_EXIT: Rung = rung(14, "last-exit", "Last exit");
pub(super) const CORNER_QUAD: Rung = rung(15, "corner-quad", "Corner quad");
pub(super) const CORNER_TRIPLE: Rung = rung(15, "corner-triple", "Corner triple");
pub(super) const CORNER_PAIR: Rung = rung(15, "corner-pair", "Corner pair");
pub(super) const NO_TWIN: Rung = rung(15, "no-twin", "No twin left");
pub(super) const NO_SPLIT: Rung = rung(20, "no-split", "No split");
pub(super) const OFFSET_PAIRS: Rung = rung(24, "offset-pairs", "Offset pairs");
pub(super) const EDGE_PAIRS: Rung = rung(28, "edge-pairs", "Pairs along an edge");
pub(super) const PACKED_PAIRS: Rung = rung(32, "packed-pairs", "Packed pairs");

pub(super) const SCALE: Scale =
    Scale { either_or: EITHER_OR, horizon: 16, either_or_tenths: 38, contradiction_tenths: 45 };

pub(super) const ALL: &[Technique] = &[
    NEIGHBOURS.technique,
    TWINS.technique,
    TRIPLE.technique,
    SANDWICH.technique,
    STRAY.technique,
    LAST_EXIT.technique,
    CORNER_QUAD.technique,
    CORNER_TRIPLE.technique,
    CORNER_PAIR.technique,
    NO_TWIN.technique,
    NO_SPLIT.technique,
    OFFSET_PAIRS.technique,
    EDGE_PAIRS.technique,
    PACKED_PAIRS.technique,
    EITHER_OR,
    CONTRADICTION,
    NESTED,
];
