//! Propagating a rule on two cells, with a lane for each digit of the first.

use fearless_simd::prelude::*;

use super::board::Contradiction;
use super::pass::Pass;
use super::vector::{Narrow, union};
use crate::kinds::variant::model::{DIGITS, Digits, Pair, between, is_single, largest, smallest};

#[inline(always)]
pub(super) fn propagate<S: Simd>(pass: &mut Pass<'_, S>, pair: &Pair) -> Result<(), Contradiction> {
    let ([a, b], none) = (pair.cells, Narrow::splat(pass.simd, 0));
    if let Some(step) = pair.step {
        let (low, high) = (smallest(pass.get(a)) + u32::from(step), largest(pass.get(b)));
        pass.narrow(b, (!0_u32 << (low - 1)) as Digits)?;
        return pass.narrow(a, between(1, high) >> step);
    }
    let digits = Narrow::load_array_ref(pass.simd, &DIGITS);
    let partners = Narrow::load_array_ref(pass.simd, &pair.partners) & pass.get(b);
    let partners = (digits & pass.get(a)).simd_eq(0).select(none, partners);
    let is_dead = partners.simd_eq(0);
    let (first, second) = (!is_dead.to_bitmask() as Digits, union(partners));
    pass.narrow(a, first)?;
    pass.narrow(b, second)?;
    if pair.points && first & second != 0 && (first.count_ones().min(second.count_ones()) <= 3) {
        // A digit is sure to be used if each lane is that digit, or has it as its only partner.
        let is_forced = (partners & (partners - 1)).simd_eq(0);
        let used = digits | is_forced.select(partners, none);
        let held = !union(is_dead.select(none, !used));
        if held != 0 && !is_single(first) {
            pass.point(&pair.cells, held);
        }
    }
    Ok(())
}
