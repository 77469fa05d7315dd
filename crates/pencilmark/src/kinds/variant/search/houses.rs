//! Hidden singles in all houses at once, with a lane for each house.

use fearless_simd::prelude::*;

use super::board::Contradiction;
use super::network::Sort;
use super::pass::Pass;
use super::vector::{Wide, load};
use crate::ground::values::ones;
use crate::kinds::variant::model::is_single;

/// The board is settled. Gives whether there was a hidden single. A house with no place for a digit
/// is the culprit.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    pass: &mut Pass<'_, S>,
    culprit: &mut Option<(Sort, usize)>,
) -> Result<bool, Contradiction> {
    let mut is_found = false;
    let (model, none) = (&pass.network.model, Wide::splat(pass.simd, 0));
    for (chunk, houses) in (0..).zip(model.houses.chunks(32)) {
        let (mut once, mut twice, mut solved) = (none, none, none);
        for cells in &pass.network.house_cells[chunk * model.size..][..model.size] {
            let digits = gather(pass, cells);
            twice |= once & digits;
            once |= digits;
            solved |= (digits & (digits - 1)).simd_eq(0).select(digits, none);
        }
        if let Some(lane) = ones(once.simd_ne(model.all_digits()).to_bitmask()).next() {
            *culprit = Some((Sort::House, 32 * chunk + lane));
            return Err(Contradiction);
        }
        let hidden = once & !twice & !solved;
        for lane in ones(hidden.simd_ne(0).to_bitmask() & !(!0 << houses.len())) {
            let (house, hidden) = (&houses[lane], hidden.as_array()[lane]);
            is_found = true;
            let holds = |places, &cell| 2 * places + u64::from(pass.get(cell) & hidden != 0);
            for place in ones(house.iter().rev().fold(0, holds)) {
                let needed = pass.get(house[place]) & hidden;
                pass.narrow(house[place], if is_single(needed) { needed } else { 0 })?;
            }
        }
    }
    Ok(is_found)
}

/// The candidates of 32 cells.
#[inline(always)]
fn gather<S: Simd>(pass: &Pass<'_, S>, cells: &[u16; 32]) -> Wide<S> {
    // Only with registers this wide is a shuffle across the whole board quicker than 32 loads.
    if S::u16s::LEN == 32 && pass.network.sheets == 1 {
        let ([a, b, c], cells) = (
            load(pass.simd, &pass.board.cells.as_chunks().0[0]),
            Wide::load_array_ref(pass.simd, cells),
        );
        let bytes = ((cells & 63) * 0x0202 + 0x0100).to_bytes();
        return cells.simd_lt(64).select(a.concat_swizzle_dyn(b, bytes), c.swizzle_dyn(bytes));
    }
    let mut digits = [0; 32];
    for lane in 0..32 {
        digits[lane] = pass.get(cells[lane] as u8);
    }
    Wide::load_array(pass.simd, digits)
}
