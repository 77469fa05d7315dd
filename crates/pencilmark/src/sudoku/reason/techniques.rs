//! The names of Sudoku's techniques.

use crate::Technique;
pub(super) use crate::latin::reason::techniques::*;

techniques! {
    DIRECT_POINTING = "direct-pointing", "Direct pointing";
    DIRECT_CLAIMING = "direct-claiming", "Direct claiming";
    DIRECT_HIDDEN_PAIR = "direct-hidden-pair", "Direct hidden pair";
    DIRECT_HIDDEN_TRIPLE = "direct-hidden-triple", "Direct hidden triple";
    XY_WING = "xy-wing", "XY-wing";
    XYZ_WING = "xyz-wing", "XYZ-wing";
}

/// Every technique, easiest first.
pub(super) const ALL: &[Technique] = &[
    FULL_HOUSE,
    HIDDEN_SINGLE,
    DIRECT_POINTING,
    DIRECT_CLAIMING,
    DIRECT_HIDDEN_PAIR,
    NAKED_SINGLE,
    DIRECT_HIDDEN_TRIPLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    X_WING,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    XY_WING,
    XYZ_WING,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
];
