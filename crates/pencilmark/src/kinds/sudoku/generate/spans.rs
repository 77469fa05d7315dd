//! Where each technique stands on the scale, so that it can be aimed at.

use std::ops::RangeInclusive;

use crate::Technique;

/// The ratings, in tenths, that a step of a technique can have. Those that swap digits round a loop
/// have none in a `variant`, whose rules a swap may break.
pub(super) fn span(technique: Technique, variant: bool) -> Option<RangeInclusive<u8>> {
    let name = technique.name();
    if variant && (name.starts_with("unique-") || name.starts_with("bug-")) {
        return None;
    }
    Some(match name {
        "full-house" => 10..=10,
        "hidden-single" => 12..=15,
        "direct-pointing" => 17..=17,
        "direct-claiming" => 19..=19,
        "direct-hidden-pair" => 20..=20,
        "naked-single" => 23..=23,
        "direct-hidden-triple" => 25..=25,
        "pointing" => 26..=26,
        "claiming" => 28..=28,
        "naked-pair" => 30..=30,
        "x-wing" => 32..=32,
        "hidden-pair" => 34..=34,
        "naked-triple" => 36..=36,
        "swordfish" => 38..=38,
        "hidden-triple" => 40..=40,
        "xy-wing" => 42..=42,
        "xyz-wing" => 44..=44,
        "unique-rectangle-1" | "unique-rectangle-2" | "unique-rectangle-4" => 45..=45,
        "unique-rectangle-3" => 45..=48,
        "unique-loop" => 46..=53,
        "naked-quad" => 50..=50,
        "jellyfish" => 52..=52,
        "hidden-quad" => 54..=54,
        "bug-1" => 56..=56,
        "bug-2" | "bug-4" => 57..=57,
        "bug-3" => 58..=61,
        "aligned-pair-exclusion" => 62..=62,
        "aligned-triple-exclusion" => 75..=75,
        "nishio" | "finned-swordfish" | "finned-jellyfish" => 75..=85,
        // These are rated as the chain that they stand for, which may be a Nishio.
        "empty-rectangle" | "finned-x-wing" => 65..=85,
        "cell-forcing-chains" | "region-forcing-chains" => 80..=90,
        "dynamic-forcing-chains" => 85..=98,
        "dynamic-forcing-chains-plus" => 90..=103,
        "nested-forcing-chains" => 95..=129,
        "trial-and-error" => 130..=130,
        // The alternating chains, by all their names.
        _ => 65..=80,
    })
}
