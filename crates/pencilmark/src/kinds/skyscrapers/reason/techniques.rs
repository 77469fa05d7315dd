//! The names of the techniques, and their places on the scale.

use crate::Technique;
use crate::shared::latin::reason::techniques as latin;
use crate::shared::reason::Rung;
use crate::shared::reason::trial::Scale;

pub(super) const FULL_HOUSE: Rung = Rung::new(10, latin::FULL_HOUSE);
pub(super) const CLUE_ONE: Rung = Rung::named(10, "clue-one", "Clue 1");
pub(super) const CLUE_ALL: Rung = Rung::named(10, "clue-all", "Every tower in sight");
pub(super) const FACING: Rung = Rung::named(11, "facing-clues", "Facing clues");
pub(super) const HIDDEN_SINGLE: Rung = Rung::new(12, latin::HIDDEN_SINGLE);
pub(super) const NAKED_SINGLE: Rung = Rung::new(13, latin::NAKED_SINGLE);
pub(super) const STAIRCASE: Rung = Rung::named(13, "staircase", "Staircase bound");
pub(super) const TWO_FAR_END: Rung = Rung::named(14, "two-far-end", "Clue 2, tallest last");
pub(super) const TWO_LOW_START: Rung = Rung::named(14, "two-low-start", "Clue 2, 1 first");
pub(super) const TWO_SECOND_CELL: Rung = Rung::named(14, "two-second-cell", "Clue 2, second cell");
pub(super) const ONE_MORE: Rung = Rung::named(15, "one-more-to-see", "One more to see");
pub(super) const ASCENT: Rung = Rung::named(18, "forced-ascent", "Forced ascent");
pub(super) const TIGHTER: Rung = Rung::named(20, "tighter-staircase", "Tighter staircase");
pub(super) const NAKED_PAIR: Rung = Rung::new(22, latin::NAKED_PAIR);
pub(super) const HIDDEN_PAIR: Rung = Rung::new(24, latin::HIDDEN_PAIR);
pub(super) const NAKED_TRIPLE: Rung = Rung::new(28, latin::NAKED_TRIPLE);
pub(super) const HIDDEN_TRIPLE: Rung = Rung::new(30, latin::HIDDEN_TRIPLE);
pub(super) const ONE_CLUE: Rung = Rung::named(34, "one-clue-enumeration", "One-clue enumeration");
pub(super) const TWO_CLUES: Rung = Rung::named(42, "two-clue-enumeration", "Two-clue enumeration");
pub(super) const X_WING: Rung = Rung::new(46, latin::X_WING);
pub(super) const SWORDFISH: Rung = Rung::new(50, latin::SWORDFISH);

const FORCING_CHAIN: Technique = Technique::new("forcing-chain", "Forcing chain");

pub(super) const SCALE: Scale =
    Scale { either_or: FORCING_CHAIN, horizon: 48, either_or_tenths: 55, contradiction_tenths: 62 };
