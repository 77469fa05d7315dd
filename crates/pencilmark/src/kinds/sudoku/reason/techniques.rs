//! The names of Sudoku's techniques.

use crate::Technique;
pub(super) use crate::shared::latin::reason::techniques::*;

techniques! {
    DIRECT_POINTING = "direct-pointing", "Direct pointing";
    DIRECT_CLAIMING = "direct-claiming", "Direct claiming";
    DIRECT_HIDDEN_PAIR = "direct-hidden-pair", "Direct hidden pair";
    DIRECT_HIDDEN_TRIPLE = "direct-hidden-triple", "Direct hidden triple";
    XY_WING = "xy-wing", "XY-wing";
    XYZ_WING = "xyz-wing", "XYZ-wing";
    UNIQUE_RECTANGLE_1 = "unique-rectangle-1", "Unique rectangle, type 1";
    UNIQUE_RECTANGLE_2 = "unique-rectangle-2", "Unique rectangle, type 2";
    UNIQUE_RECTANGLE_3 = "unique-rectangle-3", "Unique rectangle, type 3";
    UNIQUE_RECTANGLE_4 = "unique-rectangle-4", "Unique rectangle, type 4";
    UNIQUE_LOOP = "unique-loop", "Unique loop";
    BUG_1 = "bug-1", "Bivalue universal grave, type 1";
    BUG_2 = "bug-2", "Bivalue universal grave, type 2";
    BUG_3 = "bug-3", "Bivalue universal grave, type 3";
    BUG_4 = "bug-4", "Bivalue universal grave, type 4";
    ALIGNED_PAIR = "aligned-pair-exclusion", "Aligned pair exclusion";
    ALIGNED_TRIPLE = "aligned-triple-exclusion", "Aligned triple exclusion";
    SKYSCRAPER = "skyscraper", "Skyscraper";
    KITE = "two-string-kite", "Two-string kite";
    TURBOT_FISH = "turbot-fish", "Turbot fish";
    EMPTY_RECTANGLE = "empty-rectangle", "Empty rectangle";
    COLOURING = "colouring", "Colouring";
    W_WING = "w-wing", "W-wing";
    FINNED_X_WING = "finned-x-wing", "Finned X-wing";
    FINNED_SWORDFISH = "finned-swordfish", "Finned swordfish";
    FINNED_JELLYFISH = "finned-jellyfish", "Finned jellyfish";
    TRIAL_AND_ERROR = "trial-and-error", "Trial and error";
}

// Each by type, from one.
pub(super) const UNIQUE_RECTANGLE: [Technique; 4] =
    [UNIQUE_RECTANGLE_1, UNIQUE_RECTANGLE_2, UNIQUE_RECTANGLE_3, UNIQUE_RECTANGLE_4];
pub(super) const BUG: [Technique; 4] = [BUG_1, BUG_2, BUG_3, BUG_4];

/// By size, from two.
pub(super) const FINNED_FISH: [Technique; 3] = [FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH];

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
    UNIQUE_RECTANGLE_1,
    UNIQUE_RECTANGLE_2,
    UNIQUE_RECTANGLE_3,
    UNIQUE_RECTANGLE_4,
    UNIQUE_LOOP,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    BUG_1,
    BUG_2,
    BUG_4,
    BUG_3,
    ALIGNED_PAIR,
    X_CYCLE,
    XY_CYCLE,
    SKYSCRAPER,
    KITE,
    TURBOT_FISH,
    COLOURING,
    X_CHAIN,
    ALTERNATING_CYCLE,
    W_WING,
    XY_CHAIN,
    ALTERNATING_CHAIN,
    ALIGNED_TRIPLE,
    EMPTY_RECTANGLE,
    FINNED_X_WING,
    FINNED_SWORDFISH,
    FINNED_JELLYFISH,
    NISHIO,
    CELL_CHAINS,
    REGION_CHAINS,
    DYNAMIC_CHAINS,
    DYNAMIC_PLUS,
    NESTED_CHAINS,
    TRIAL_AND_ERROR,
];
