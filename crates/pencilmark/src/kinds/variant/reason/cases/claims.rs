//! Claims about candidates, as numbers.

use crate::shared::reason::trial::Claim;

/// The claim that a cell holds a digit. A claim is packed as
///
/// ```text
/// bits  12..5  4..1       0
///       cell   digit - 1  holds
/// ```
pub(super) fn stands(cell: u8, digit: u32) -> Claim {
    Claim(u16::from(cell) << 5 | (digit as u16 - 1) << 1 | 1)
}

pub(super) fn unpack(Claim(bits): Claim) -> (u8, u32, bool) {
    ((bits >> 5) as u8, u32::from(bits >> 1 & 15) + 1, bits & 1 == 1)
}
