//! The names of the techniques, and their places on the scale.

use crate::shared::reason::Rung;
use crate::shared::reason::trial::{EITHER_OR, Scale};

pub(super) const NEIGHBOURS: Rung =
    Rung::named(10, "shaded-neighbours", "Neighbours of a shaded cell");
pub(super) const TWINS: Rung = Rung::named(10, "white-twins", "Twins of a white cell");
pub(super) const TRIPLE: Rung = Rung::named(11, "triple", "Triple");
pub(super) const SANDWICH: Rung = Rung::named(12, "sandwich", "Sandwich");
pub(super) const STRAY: Rung = Rung::named(13, "pair-and-stray", "Pair and stray");
pub(super) const LAST_EXIT: Rung = Rung::named(14, "last-exit", "Last exit");
pub(super) const CORNER_QUAD: Rung = Rung::named(15, "corner-quad", "Corner quad");
pub(super) const CORNER_TRIPLE: Rung = Rung::named(15, "corner-triple", "Corner triple");
pub(super) const CORNER_PAIR: Rung = Rung::named(15, "corner-pair", "Corner pair");
pub(super) const NO_TWIN: Rung = Rung::named(15, "no-twin", "No twin left");
pub(super) const NO_SPLIT: Rung = Rung::named(20, "no-split", "No split");
pub(super) const OFFSET_PAIRS: Rung = Rung::named(24, "offset-pairs", "Offset pairs");
pub(super) const EDGE_PAIRS: Rung = Rung::named(28, "edge-pairs", "Pairs along an edge");
pub(super) const PACKED_PAIRS: Rung = Rung::named(32, "packed-pairs", "Packed pairs");

pub(super) const SCALE: Scale =
    Scale { either_or: EITHER_OR, horizon: 16, either_or_tenths: 41, contradiction_tenths: 45 };
