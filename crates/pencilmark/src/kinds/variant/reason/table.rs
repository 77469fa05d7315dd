//! The table of techniques. Their ratings give the order of the ladder, which is what defines a
//! puzzle's rating.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::look::Finder;
use super::techniques::{alone, bounds, needs, search, sight, singles as single, together, totals};
use crate::shared::latin::reason::{locked, sets, singles};
use crate::shared::reason::Rung;
use crate::shared::reason::table::Wording::{self, Reads, Says};
use crate::shared::reason::table::{self, Row, row};
use crate::shared::reason::trial::{CONTRADICTION, ChainWording, NESTED, Scale};
use crate::shared::reason::{Basis, Family};
use crate::{Technique, Variant};

/// A technique's finders, each with its rating in tenths. An argument by cases has none.
type Finders = &'static [(u8, Finder)];

const FORCING_CHAIN: Technique =
    Technique::new("forcing-chain", "Forcing chain").of(Family::Forcing, Basis::Links);

/// The technique, its ratings and finders, and its wording.
#[rustfmt::skip]
pub(super) const TABLE: &[Row<Variant, Finders>] = &[
    found(singles::FULL_HOUSE, &[(10, |it| it.latin(singles::full_houses))], Says(singles::say_full_house)),
    found(alone::LAST_CELL, &[(11, alone::last_cells)], Reads(alone::say_last_cell)),
    found(singles::HIDDEN_SINGLE,
        &[(12, |it| it.latin(singles::hidden_in_boxes)), (12, |it| it.latin(singles::hidden_in_lines))],
        Reads(single::say_hidden)),
    found(singles::NAKED_SINGLE, &[(13, |it| it.latin(singles::naked))], Reads(single::say_naked)),
    found(bounds::LIMITS, &[(13, bounds::of_order), (15, bounds::of_sums)], Reads(bounds::say)),
    found(alone::COMBINATIONS, &[(14, alone::combinations)], Reads(alone::say_combinations)),
    found(needs::REQUIRED_DIGIT,
        &[(15, needs::with_one_place), (23, needs::locked)], Reads(needs::say_required)),
    found(alone::PARTNERS, &[(16, alone::partners)], Reads(alone::say_partners)),
    found(totals::RULE_OF_45,
        &[(17, |it| totals::one_cell(it, 1..=1)), (22, |it| totals::one_cell(it, 2..=16))], Reads(totals::say)),
    found(alone::ARRANGEMENTS,
        &[(18, |it| alone::arrangements(it, 1..=3)), (24, alone::at_a_glance),
          (25, |it| alone::arrangements(it, 4..=5)), (36, |it| alone::arrangements(it, 6..=256))],
        Reads(alone::say_arrangements)),
    found(locked::POINTING, &[(20, |it| it.latin(locked::find::<true>))], Says(locked::say)),
    found(locked::CLAIMING, &[(21, |it| it.latin(locked::find::<false>))], Says(locked::say)),
    found(sets::NAKED_PAIR,
        &[(22, |it| it.latin(sets::naked::<2>)), (28, sight::naked_pairs)], Reads(sight::say_naked_pair)),
    found(sets::HIDDEN_PAIR, &[(24, |it| it.latin(sets::hidden::<2>))], Says(sets::say_hidden)),
    found(sight::SEES_EVERY_PLACE, &[(25, sight::every_place)], Reads(sight::say_every_place)),
    found(totals::INNIES_AND_OUTIES,
        &[(27, totals::near), (33, totals::far), (42, totals::long), (44, totals::blocking)], Reads(totals::say)),
    found(sets::NAKED_TRIPLE, &[(28, |it| it.latin(sets::naked::<3>))], Says(sets::say_naked)),
    found(sets::HIDDEN_TRIPLE, &[(30, |it| it.latin(sets::hidden::<3>))], Says(sets::say_hidden)),
    found(needs::BLOCKING_DIGIT, &[(30, needs::blocking)], Reads(needs::say_blocking)),
    found(together::CONFINED_DIGIT, &[(31, together::confined)], Reads(together::say_confined)),
    found(together::SPARED_CELL, &[(32, together::with_a_cell)], Reads(together::say_with_a_cell)),
    found(sight::WHEREVER, &[(34, sight::wherever)], Reads(sight::say_wherever)),
    found(sets::NAKED_QUAD, &[(38, |it| it.latin(sets::naked::<4>))], Says(sets::say_naked)),
    found(together::TWO_CONSTRAINTS, &[(40, together::couples)], Reads(together::say_couple)),
    found(sets::X_WING, &[(46, |it| it.latin(sets::fish::<2>))], Says(sets::say_fish)),
    found(sight::XY_WING, &[(48, sight::wings)], Reads(sight::say_wing)),
    found(sets::SWORDFISH, &[(50, |it| it.latin(sets::fish::<3>))], Says(sets::say_fish)),
    found(together::HOUSE_ENUMERATION, &[(52, together::houses)], Reads(together::say_house)),
    row(FORCING_CHAIN, 55..=69, &[], Reads(Variant::argument)),
    row(CONTRADICTION, 70..=84, &[], Reads(Variant::argument)),
    row(NESTED, 85..=120, &[], Reads(Variant::argument)),
    row(search::TRIAL_AND_ERROR, search::TENTHS..=search::TENTHS, &[], Says(search::say)),
];

const fn found(
    technique: Technique,
    finders: Finders,
    say: Wording<Variant>,
) -> Row<Variant, Finders> {
    row(technique, finders[0].0..=finders[finders.len() - 1].0, finders, say)
}

pub(super) const TECHNIQUES: [Technique; TABLE.len()] = table::techniques(TABLE);

pub(super) const SCALE: Scale = Scale::of(TABLE.split_at(TABLE.len() - 1).0, 128);

// What the links of a chain are called, when a constraint makes them.
pub(super) const LINK_BY_PAIR: Rung = Rung::new(16, alone::PARTNERS);
pub(super) const LINK_BY_PART: Rung = Rung::new(18, alone::ARRANGEMENTS);
pub(super) const LINK_BY_EQUATION: Rung = Rung::new(27, totals::INNIES_AND_OUTIES);

/// Every finder, the easiest first.
pub(super) static RUNGS: LazyLock<Vec<(Rung, Finder)>> = LazyLock::new(|| {
    let of_row = |row: &'static Row<Variant, Finders>| {
        row.finder.iter().map(|&(tenths, find)| (Rung::new(tenths, row.technique), find))
    };
    let mut rungs: Vec<_> = TABLE.iter().flat_map(of_row).collect();
    rungs.sort_by_key(|(rung, _)| rung.rating);
    rungs
});

/// The ratings, in tenths, that a step of a technique can have.
pub(crate) fn span(technique: Technique) -> Option<RangeInclusive<u8>> {
    table::row_of(TABLE, technique).map(|row| row.span.clone())
}
