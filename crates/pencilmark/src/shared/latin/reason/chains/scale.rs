//! How the length of a proof raises its rating.

use crate::Rating;

/// The longest proof that gets the base rating, then 0.1 more, and so on: 6, 8, 10, 14, 18, 26...
fn longest_proofs() -> impl Iterator<Item = u32> {
    (2..26).flat_map(|power| [1 << power, 3 << (power - 1)]).map(|limit| limit + 2)
}

/// The rating of a proof whose method starts at `base` tenths.
pub(super) fn rating(base: u8, length: u32) -> Rating {
    Rating::from_tenths(base + longest_proofs().take_while(|&most| length > most).count() as u8)
}

/// The greatest length that is rated at most `rating`, or 0.
pub(super) fn longest_within(base: u8, rating: Rating) -> u32 {
    let ratings = (rating.tenths() as usize + 1).saturating_sub(base.into());
    longest_proofs().take(ratings).last().unwrap_or(0)
}
