//! Propagating a house: hidden singles and locked candidates.

use fearless_simd::prelude::*;

use super::board::{Board, Contradiction};
use super::network::Network;
use crate::kinds::variant::model::is_single;

#[inline(always)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
    house: &[u8],
) -> Result<(), Contradiction> {
    let (mut once, mut twice, mut solved) = (0, 0, 0);
    for &cell in house {
        let digits = board.get(cell);
        twice |= once & digits;
        once |= digits;
        solved |= if is_single(digits) { digits } else { 0 };
    }
    if once != network.model.all_digits() {
        return Err(Contradiction);
    }
    let hidden = once & !twice & !solved;
    if hidden != 0 {
        for &cell in house {
            let needed = board.get(cell) & hidden;
            if needed != 0 {
                board.narrow(network, cell, if is_single(needed) { needed } else { 0 })?;
            }
        }
    } else if twice != 0 {
        board.point(simd, network, house, twice);
    }
    Ok(())
}
