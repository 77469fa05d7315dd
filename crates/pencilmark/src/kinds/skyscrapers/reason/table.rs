//! The table of techniques. Their order is that of the ladder, which is what defines a rating.

use std::ops::RangeInclusive;

use super::narrowing::Uses;
use super::sentence as say;
use super::sight::{Heights, Sight};
use crate::shared::latin::reason::{self as latin, sets, singles};
use crate::shared::reason::Rung;
use crate::shared::reason::table::Wording::{Reads, Says};
use crate::shared::reason::table::{self, Row, named, row, row_of};
use crate::shared::reason::trial::{CONTRADICTION, ChainWording, NESTED, Scale};
use crate::shared::reason::{Basis, Family};
use crate::{Skyscrapers, Technique};
use Finder::*;

/// How the steps of a technique are found.
#[derive(Clone, Copy)]
pub(super) enum Finder {
    /// As in any Latin square.
    Latin(latin::Finder),
    /// By a rule that gives the heights that a clue allows along its line.
    Clue(fn(&Sight) -> Option<Heights>, Uses),
    /// By going through every order of a line.
    Enumeration(Uses),
    /// By supposing a height and following singles and enumeration.
    Cases,
}

const ONE_CLUE: Technique = Technique::new("one-clue-enumeration", "One-clue enumeration")
    .of(Family::Enumeration, Basis::Houses);
const TWO_CLUES: Technique = Technique::new("two-clue-enumeration", "Two-clue enumeration")
    .of(Family::Enumeration, Basis::Houses);

/// What players of Skyscrapers call either-or.
const FORCING_CHAIN: Technique =
    Technique::new("forcing-chain", "Forcing chain").of(Family::Forcing, Basis::Links);

/// The name, the title, the ratings in tenths, the finder and the wording.
#[rustfmt::skip]
pub(super) const TABLE: &[Row<Skyscrapers, Finder>] = &[
    row(singles::FULL_HOUSE, 10..=10, Latin(singles::full_houses), Says(singles::say_full_house)),
    named("clue-one", "Clue 1", 10, Clue(Sight::clue_one, Uses::Clue), Reads(say::clue_one)),
    named("clue-all", "Every tower in sight", 10,
        Clue(Sight::clue_all, Uses::Clue), Reads(say::clue_all)),
    named("facing-clues", "Facing clues", 11,
        Clue(Sight::facing_clues, Uses::BothClues), Reads(say::facing_clues)),
    row(singles::HIDDEN_SINGLE, 12..=12,
        Latin(singles::hidden_in_lines), Says(singles::say_hidden)),
    row(singles::NAKED_SINGLE, 13..=13, Latin(singles::naked), Reads(say::naked_single)),
    named("staircase", "Staircase bound", 13,
        Clue(Sight::staircase, Uses::Clue), Reads(say::staircase)),
    named("two-far-end", "Clue 2, tallest last", 14,
        Clue(Sight::two_far_end, Uses::LastCell), Reads(say::two_far_end)),
    named("two-low-start", "Clue 2, 1 first", 14,
        Clue(Sight::two_low_start, Uses::FirstCell), Reads(say::two_low_start)),
    named("two-second-cell", "Clue 2, second cell", 14,
        Clue(Sight::two_second_cell, Uses::Clue), Reads(say::two_second_cell)),
    named("one-more-to-see", "One more to see", 15,
        Clue(Sight::one_more_to_see, Uses::Foreground), Reads(say::one_more_to_see)),
    named("forced-ascent", "Forced ascent", 18,
        Clue(Sight::forced_ascent, Uses::Foreground), Reads(say::forced_ascent)),
    named("tighter-staircase", "Tighter staircase", 20,
        Clue(Sight::tighter_staircase, Uses::Foreground), Reads(say::tighter_staircase)),
    row(sets::NAKED_PAIR, 22..=22, Latin(sets::naked::<2>), Says(sets::say_naked)),
    row(sets::HIDDEN_PAIR, 24..=24, Latin(sets::hidden::<2>), Says(sets::say_hidden)),
    row(sets::NAKED_TRIPLE, 28..=28, Latin(sets::naked::<3>), Says(sets::say_naked)),
    row(sets::HIDDEN_TRIPLE, 30..=30, Latin(sets::hidden::<3>), Says(sets::say_hidden)),
    row(ONE_CLUE, 34..=34, Enumeration(Uses::Line), Reads(say::one_clue)),
    row(TWO_CLUES, 42..=42, Enumeration(Uses::LineAndBothClues), Reads(say::two_clues)),
    row(sets::X_WING, 46..=46, Latin(sets::fish::<2>), Says(sets::say_fish)),
    row(sets::SWORDFISH, 50..=50, Latin(sets::fish::<3>), Says(sets::say_fish)),
    row(FORCING_CHAIN, 55..=61, Cases, Reads(Skyscrapers::argument)),
    row(CONTRADICTION, 62..=79, Cases, Reads(Skyscrapers::argument)),
    row(NESTED, 80..=120, Cases, Reads(Skyscrapers::argument)),
];

pub(super) const TECHNIQUES: [Technique; TABLE.len()] = table::techniques(TABLE);

pub(super) const SCALE: Scale = Scale::of(TABLE, 48);

/// The ratings, in tenths, that a step of a technique can have.
pub(crate) fn span(technique: Technique) -> Option<RangeInclusive<u8>> {
    row_of(TABLE, technique).map(|row| row.span.clone())
}

/// The rung of enumeration against one clue, or against both.
pub(super) fn enumeration(both: bool) -> Rung {
    let is_it = |finder| matches!(finder, Enumeration(uses) if uses.both_clues() == both);
    TABLE.iter().find(|row| is_it(row.finder)).expect("each enumeration has a row").rung()
}
