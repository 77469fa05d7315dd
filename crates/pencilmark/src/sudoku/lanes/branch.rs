//! Which cell to guess in: one that has often been left empty by earlier guesses, and that has
//! two candidates if possible. Failures gather where a puzzle is tight, and starting there takes
//! about half the guesses of any rule that looks only at the board.
//!
//! A cell's *weight* carries its name, so that one maximum finds the cell as well as the score:
//!
//! ```text
//!   15                7 6           0
//!   [     blame        | 127 - name  ]
//! ```

use fearless_simd::prelude::*;

use super::Words;
use super::deduce::rest;

/// The weight of one failure.
pub(super) const BLAME: u16 = 1 << 7;
/// The weight of having only two candidates.
const PAIR: u16 = 10 * BLAME;
/// Blame is halved after this many failures, which lets old ones fade and keeps it in nine bits.
pub(super) const HALF_LIFE: u32 = 64;

/// The weight of a cell that has no blame. Its name is any number below 127.
pub(super) const fn blameless(name: usize) -> u16 {
    127 - name as u16
}

pub(super) const fn name_of(weight: u16) -> usize {
    (!weight & 127) as usize
}

pub(super) const fn halved(weight: u16) -> u16 {
    (weight >> 1 & !127) | (weight & 127)
}

/// A cell's weight once it is blamed for being empty, if it is.
#[inline(always)]
pub(super) fn blamed<S: Simd, V: Words<S>>(cell: V, weight: V) -> V {
    let splat = V::splat;
    weight + cell.simd_eq(0).select(splat(cell.token(), BLAME), splat(cell.token(), 0))
}

/// How good a cell is to guess in, with its name. Zero if it is not open.
#[inline(always)]
pub(super) fn merit<S: Simd, V: Words<S>>(cell: V, weight: V) -> V {
    let zero = V::splat(cell.token(), 0);
    let others = rest(cell);
    let bonus = rest(others).simd_eq(zero).select(zero | PAIR, zero);
    others.simd_eq(zero).select(zero, weight + bonus)
}

/// The lowest candidate, to try now, and the others, to try later.
pub(super) const fn split(cell: u16) -> (u16, u16) {
    (cell & cell.wrapping_neg(), cell & cell.wrapping_sub(1))
}
