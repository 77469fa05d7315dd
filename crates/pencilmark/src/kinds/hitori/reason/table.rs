//! The table of techniques. Their order is that of the ladder, which is what defines a rating.

use std::ops::RangeInclusive;

use super::colouring::{Colouring, Rule};
use super::patterns::Finding;
use super::sentence as say;
use super::spot::Spot;
use crate::shared::reason::table::Wording::{Reads, Says};
use crate::shared::reason::table::{self, Row, named, row, row_of};
use crate::shared::reason::trial::{CONTRADICTION, ChainWording, EITHER_OR, NESTED, Scale};
use crate::shared::reason::{Basis, Family};
use crate::{Hitori, Premises, Technique};
use Finder::*;

/// How the steps of a technique are found.
#[derive(Clone, Copy)]
pub(super) enum Finder {
    /// The board reports them as cells are decided. They also make the links of chains, and the
    /// function words such a link.
    Simple(Rule, fn(&Premises) -> String),
    /// They are looked for at each cell in turn.
    Pattern(fn(&Colouring, Spot) -> Option<Finding>),
    /// By supposing a colour and following the simple rules.
    Cases,
}

pub(super) const NO_TWIN: Technique =
    Technique::new("no-twin", "No twin left").of(Family::Uniqueness, Basis::Cited);

/// The name, the title, the ratings in tenths, the finder and the wording.
#[rustfmt::skip]
pub(super) const TABLE: &[Row<Hitori, Finder>] = &[
    named("shaded-neighbours", "Neighbours of a shaded cell", 10,
        Simple(Rule::Beside, say::beside), Says(say::neighbours)),
    named("white-twins", "Twins of a white cell", 10,
        Simple(Rule::Twin, say::twin_of), Reads(say::twins)),
    named("triple", "Triple", 11, Pattern(Colouring::triple), Reads(say::triple)),
    named("sandwich", "Sandwich", 12, Pattern(Colouring::sandwich), Reads(say::sandwich)),
    named("pair-and-stray", "Pair and stray", 13,
        Pattern(Colouring::pair_and_stray), Reads(say::pair_and_stray)),
    named("last-exit", "Last exit", 14, Simple(Rule::Exit, say::exit_of), Says(say::last_exit)),
    named("corner-quad", "Corner quad", 15,
        Pattern(Colouring::corner_quad), Reads(say::corner_quad)),
    named("corner-triple", "Corner triple", 15,
        Pattern(Colouring::corner_triple), Reads(say::corner_triple)),
    named("corner-pair", "Corner pair", 15,
        Pattern(Colouring::corner_pair), Reads(say::corner_pair)),
    row(NO_TWIN, 15..=15, Simple(Rule::NoTwin, say::none_left), Reads(say::no_twin)),
    named("no-split", "No split", 20, Simple(Rule::Wall, say::or_wall), Says(say::no_split)),
    named("offset-pairs", "Offset pairs", 24,
        Pattern(Colouring::offset_pairs), Reads(say::offset_pairs)),
    named("edge-pairs", "Pairs along an edge", 28,
        Pattern(Colouring::edge_pairs), Reads(say::edge_pairs)),
    named("packed-pairs", "Packed pairs", 32,
        Pattern(Colouring::packed_pairs), Reads(say::packed_pairs)),
    row(EITHER_OR, 41..=44, Cases, Reads(Hitori::argument)),
    row(CONTRADICTION, 45..=79, Cases, Reads(Hitori::argument)),
    row(NESTED, 80..=120, Cases, Reads(Hitori::argument)),
];

pub(super) const TECHNIQUES: [Technique; TABLE.len()] = table::techniques(TABLE);

pub(super) const SCALE: Scale = Scale::of(TABLE, 16);

/// The ratings, in tenths, that a step of a technique can have.
pub(crate) fn span(technique: Technique) -> Option<RangeInclusive<u8>> {
    row_of(TABLE, technique).map(|row| row.span.clone())
}
