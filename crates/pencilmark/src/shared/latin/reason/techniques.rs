//! The names of the techniques that any Latin square has.

use crate::Technique;

/// Defines techniques from a table of constants, words and titles.
macro_rules! techniques {
    ($($constant:ident = $name:literal, $title:literal;)+) => {
        $(pub(crate) const $constant: Technique = Technique::new($name, $title);)+
    };
}
pub(crate) use techniques;

techniques! {
    FULL_HOUSE = "full-house", "Full house";
    HIDDEN_SINGLE = "hidden-single", "Hidden single";
    NAKED_SINGLE = "naked-single", "Naked single";
    POINTING = "pointing", "Pointing";
    CLAIMING = "claiming", "Claiming";
    NAKED_PAIR = "naked-pair", "Naked pair";
    NAKED_TRIPLE = "naked-triple", "Naked triple";
    NAKED_QUAD = "naked-quad", "Naked quad";
    HIDDEN_PAIR = "hidden-pair", "Hidden pair";
    HIDDEN_TRIPLE = "hidden-triple", "Hidden triple";
    HIDDEN_QUAD = "hidden-quad", "Hidden quad";
    X_WING = "x-wing", "X-wing";
    SWORDFISH = "swordfish", "Swordfish";
    JELLYFISH = "jellyfish", "Jellyfish";
    X_CYCLE = "x-cycle", "X-cycle";
    XY_CYCLE = "xy-cycle", "XY-cycle";
    X_CHAIN = "x-chain", "X-chain";
    XY_CHAIN = "xy-chain", "XY-chain";
    ALTERNATING_CYCLE = "alternating-cycle", "Alternating cycle";
    ALTERNATING_CHAIN = "alternating-chain", "Alternating inference chain";
    NISHIO = "nishio", "Nishio";
    CELL_CHAINS = "cell-forcing-chains", "Cell forcing chains";
    REGION_CHAINS = "region-forcing-chains", "Region forcing chains";
    DYNAMIC_CHAINS = "dynamic-forcing-chains", "Dynamic forcing chains";
    DYNAMIC_PLUS = "dynamic-forcing-chains-plus", "Dynamic forcing chains plus";
    NESTED_CHAINS = "nested-forcing-chains", "Nested forcing chains";
}

// Each by size, from two.
pub(crate) const NAKED_SUBSETS: [Technique; 3] = [NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD];
pub(crate) const HIDDEN_SUBSETS: [Technique; 3] = [HIDDEN_PAIR, HIDDEN_TRIPLE, HIDDEN_QUAD];
pub(crate) const FISH: [Technique; 3] = [X_WING, SWORDFISH, JELLYFISH];
