//! Sets of heights, sixteen at a time.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::sheets::Slice;

/// A [`Slice`] in a register. It is as wide on every instruction set, so results are the same.
pub(super) type Vector<S> = u16x16<S>;

/// A set of the lanes of one sheet.
pub(super) type Lanes = u16;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, slice: &Slice) -> Vector<S> {
    Vector::load_array_ref(simd, slice)
}

#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, value: u16) -> Vector<S> {
    Vector::splat(simd, value)
}

/// The lanes that are not empty.
#[inline(always)]
pub(super) fn occupied<S: Simd>(sets: Vector<S>) -> Lanes {
    !sets.simd_eq(0).to_bitmask() as Lanes
}

/// All but the shortest height.
#[inline(always)]
pub(super) fn without_shortest<S: Simd>(sets: Vector<S>) -> Vector<S> {
    sets & (sets - 1)
}

/// The heights that are taller than some height of the set.
#[inline(always)]
pub(super) fn above_some<S: Simd>(sets: Vector<S>) -> Vector<S> {
    sets ^ (splat(sets.simd, 0) - sets)
}

/// The heights that are shorter than some height of the set.
#[inline(always)]
pub(super) fn below_some<S: Simd>(sets: Vector<S>) -> Vector<S> {
    let below = sets >> 1;
    let below = below | below >> 1;
    let below = below | below >> 2;
    let below = below | below >> 4;
    below | below >> 8
}

/// Narrows a slice to `allowed`, and returns the heights that it lost.
#[inline(always)]
pub(super) fn restrict<S: Simd>(slice: &mut Slice, allowed: Vector<S>) -> Vector<S> {
    let before = load(allowed.simd, slice);
    (before & allowed).store_array(slice);
    before & !allowed
}

/// Swaps the rows and columns of a square. Each round of interleaving moves one bit of an
/// element's row number into its column number, and one the other way.
#[inline(always)]
pub(super) fn transpose<S: Simd, V: SimdBase<S>, const N: usize>(mut rows: [V; N]) -> [V; N] {
    for _ in 0..N.ilog2() {
        let before = rows;
        for i in 0..N / 2 {
            (rows[2 * i], rows[2 * i + 1]) = before[i].interleave(before[i + N / 2]);
        }
    }
    rows
}
