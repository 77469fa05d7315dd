//! Which cell to guess in: one that has often been left empty by earlier guesses, that has two
//! candidates if possible, and whose box is wide open. Failures gather where a puzzle is tight,
//! and starting there takes about half the guesses of any rule that looks only at the board.
//!
//! A cell's *weight* carries its name, so that one maximum finds the cell as well as the score:
//!
//! ```text
//!   15                7 6           0
//!   [     score        | 127 - name  ]
//! ```

use fearless_simd::prelude::*;

use super::Words;
use super::deduce::rest;
use crate::simd::each;

/// The weight of each open cell in the same box.
const OPEN: u16 = 1 << 7;
/// The weight of one failure.
pub(super) const BLAME: u16 = 2 * OPEN;
/// The weight of having only two candidates.
const PAIR: u16 = 20 * OPEN;
/// Blame is halved after this many retreats, which lets old failures fade. A retreat blames a
/// cell at most twice, so this also keeps the score within its nine bits.
pub(super) const HALF_LIFE: u32 = 48;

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

/// The score and name of the best cell of a box to guess in, or zero if none is open.
#[inline(always)]
pub(super) fn best_of<S: Simd, V: Words<S>>(cells: [V; 9], weights: [V; 9]) -> V {
    let zero = V::splat(cells[0].token(), 0);
    let (mut best, mut open) = (zero, zero | 9);
    each!(i < 9 => {
        let others = rest(cells[i]);
        let closed = others.simd_eq(zero).select(!zero, zero);
        let bonus = rest(others).simd_eq(zero).select(zero | PAIR, zero);
        best = best.max((weights[i] + bonus) & !closed);
        open += closed;
    });
    best + open * OPEN
}

/// The lowest candidate, to try now, and the others, to try later.
pub(super) const fn split(cell: u16) -> (u16, u16) {
    (cell & cell.wrapping_neg(), cell & cell.wrapping_sub(1))
}
