//! Hidden singles in all houses at once, with a lane for each house.

use fearless_simd::prelude::*;

use super::board::{Board, Contradiction};
use super::network::Network;
use super::vector::{Wide, load};
use crate::ground::values::ones;
use crate::kinds::variant::model::{Model, is_single};

/// For each 32 houses, and each place in a house, the cells at that place. The lanes past the last
/// house repeat the first.
pub(super) fn cells(model: &Model) -> Vec<[u16; 32]> {
    let mut members = Vec::with_capacity(model.houses.len().div_ceil(32) * model.size);
    for houses in model.houses.chunks(32) {
        for place in 0..model.size {
            let mut cells = [houses[0][place].into(); 32];
            cells.iter_mut().zip(houses).for_each(|(cell, house)| *cell = house[place].into());
            members.push(cells);
        }
    }
    members
}

/// The board is settled. Gives whether there was a hidden single.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
) -> Result<bool, Contradiction> {
    let changes = board.changes;
    let (model, none) = (&network.model, Wide::splat(simd, 0));
    for (first, houses) in (0..).step_by(model.size).zip(model.houses.chunks(32)) {
        let (mut once, mut twice, mut solved) = (none, none, none);
        for cells in &network.house_cells[first..][..model.size] {
            let digits = gather(simd, network, board, cells);
            twice |= once & digits;
            once |= digits;
            solved |= (digits & (digits - 1)).simd_eq(0).select(digits, none);
        }
        if once.simd_ne(model.all_digits()).any_true() {
            return Err(Contradiction);
        }
        let hidden = once & !twice & !solved;
        for lane in ones(hidden.simd_ne(0).to_bitmask() & !(!0 << houses.len())) {
            let (house, hidden) = (&houses[lane], hidden.as_array()[lane]);
            let holds = |places, &cell| 2 * places + u64::from(board.get(cell) & hidden != 0);
            for place in ones(house.iter().rev().fold(0, holds)) {
                let needed = board.get(house[place]) & hidden;
                board.narrow(network, house[place], if is_single(needed) { needed } else { 0 })?;
            }
        }
    }
    Ok(board.changes != changes)
}

/// The candidates of 32 cells.
#[inline(always)]
fn gather<S: Simd>(simd: S, network: &Network, board: &Board, cells: &[u16; 32]) -> Wide<S> {
    // Only with registers this wide is a shuffle across the whole board quicker than 32 loads.
    if S::u16s::LEN == 32 && network.sheets == 1 {
        let ([a, b, c], cells) =
            (load(simd, board.first_sheet()), Wide::load_array_ref(simd, cells));
        let bytes = ((cells & 63) * 0x0202 + 0x0100).to_bytes();
        return cells.simd_lt(64).select(a.concat_swizzle_dyn(b, bytes), c.swizzle_dyn(bytes));
    }
    let mut digits = [0; 32];
    for lane in 0..32 {
        digits[lane] = board.get(cells[lane] as u8);
    }
    Wide::load_array(simd, digits)
}
