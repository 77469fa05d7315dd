//! How reasoning numbers the cells and their colours.

use crate::Hitori;
use crate::shared::reason::trial::Claim;

pub(super) const WHITE: u8 = Hitori::WHITE;
pub(super) const SHADED: u8 = Hitori::SHADED;
pub(super) const OPEN: u8 = Hitori::UNDECIDED;
pub(super) const OUTSIDE: u8 = 3;

/// A cell's place in reading order, on the board with a frame one cell wide round it. With the
/// frame, no step to a neighbour needs a check for the edge.
pub(super) type Spot = usize;

pub(super) fn claim(spot: Spot, colour: u8) -> Claim {
    Claim(2 * spot as u16 + u16::from(colour))
}

pub(super) fn parts(claim: Claim) -> (Spot, u8) {
    (usize::from(claim.0 / 2), (claim.0 % 2) as u8)
}
