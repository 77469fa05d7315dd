//! The vectors of the search. They are as wide on every instruction set, so results are the same.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u16x32, u64x4};

use crate::ground::simd::each;
use crate::kinds::variant::model::{Digits, Lanes};

/// The rows of a table, or the digits of a cell, a lane each.
pub(super) type Narrow<S> = u16x16<S>;
/// 32 cells.
pub(super) type Wide<S> = u16x32<S>;

/// The cells in a [`Sheet`].
pub(super) const SHEET: usize = 96;

/// A set of digits for each of 96 cells, which is three vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Sheet(pub(super) [Digits; SHEET]);

/// How many sheets a board takes: one up to 9x9, and otherwise three.
pub(super) fn sheets(cells: usize) -> usize {
    if cells <= SHEET { 1 } else { 3 }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, sheet: &[Digits; SHEET]) -> [Wide<S>; 3] {
    let (parts, _) = sheet.as_chunks::<32>();
    [
        Wide::load_array_ref(simd, &parts[0]),
        Wide::load_array_ref(simd, &parts[1]),
        Wide::load_array_ref(simd, &parts[2]),
    ]
}

#[inline(always)]
pub(super) fn store<S: Simd>(vectors: [Wide<S>; 3], sheet: &mut [Digits; SHEET]) {
    let (parts, _) = sheet.as_chunks_mut::<32>();
    for at in 0..3 {
        vectors[at].store_array(&mut parts[at]);
    }
}

/// The bits of three vectors' lanes, end to end.
#[inline(always)]
pub(super) fn joined(bits: [u64; 3]) -> u128 {
    u128::from(bits[0] | bits[1] << 32) | u128::from(bits[2]) << 64
}

/// The cells in some lanes of a sheet.
#[inline(always)]
pub(super) fn cells_of(sheet: usize, mut lanes: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then(|| (sheet * SHEET + lanes.trailing_zeros() as usize) as u8);
        lanes &= lanes.wrapping_sub(1);
        lowest
    })
}

/// The digits that are in some lane.
#[inline(always)]
pub(super) fn union<S: Simd>(sets: Narrow<S>) -> Digits {
    let (low, high) = sets.bitcast::<u64x4<S>>().split();
    let [a, b] = (low | high).to_array();
    let all = a | b;
    let all = all | all >> 32;
    (all | all >> 16) as Digits
}

/// The [`union`] of each of eight vectors, in the first eight lanes. Each round of interleaving
/// halves the lanes that a vector takes.
#[inline(always)]
pub(super) fn unions<S: Simd>(sets: [Narrow<S>; 8]) -> Lanes {
    let fours = each!(at < 4 => halved(sets[at], sets[at + 4]));
    let twos = each!(at in [0 1] => halved(fours[at], fours[at + 2]));
    let all = halved(twos[0], twos[1]);
    (all | all.rotate_elements_left::<8>()).to_array()
}

#[inline(always)]
fn halved<S: Simd>(a: Narrow<S>, b: Narrow<S>) -> Narrow<S> {
    a.zip_low(b) | a.zip_high(b)
}
