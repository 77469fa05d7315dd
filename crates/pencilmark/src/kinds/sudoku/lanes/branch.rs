//! Which cell to guess in. A cell is *blamed* each time that a failed guess leaves it with no
//! candidate. The best cell has much blame, two candidates, and many open cells in its box.
//! Failures gather where a puzzle is most constrained, and starting there takes about half the
//! guesses of any rule that looks only at the board.
//!
//! A cell's *weight* holds its index, here called its *name*, below its score. So one maximum finds
//! both the best score and its cell:
//!
//! ```text
//!   15                7 6           0
//!   [     score        | 127 - name  ]
//! ```

use fearless_simd::prelude::*;

use super::deduce::rest;
use super::words::Words;
use crate::ground::simd::each;

/// The bits of the name.
pub(super) const NAME: u16 = 127;
/// The weight of each open cell in the same box.
const OPEN: u16 = 1 << 7;
/// The weight of one failure.
pub(super) const BLAME: u16 = 2 * OPEN;
/// The weight of having only two candidates.
const PAIR: u16 = 20 * OPEN;
/// Blame is halved after this many backtracks, or rounds of a shared search, which lets old
/// failures fade. Either blames a cell at most twice, so this also keeps the score within its nine
/// bits.
pub(super) const HALF_LIFE: u32 = 48;

/// The weight of a cell that has no blame. Its name is any number below 127.
pub(super) const fn blameless(name: usize) -> u16 {
    NAME - name as u16
}

pub(super) const fn name_of(weight: u16) -> usize {
    (!weight & NAME) as usize
}

pub(super) const fn halved(weight: u16) -> u16 {
    (weight >> 1 & !NAME) | (weight & NAME)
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
        let closed = has_at_most::<1, _, _>(cells[i]).select(!zero, zero);
        let bonus = has_at_most::<2, _, _>(cells[i]).select(zero | PAIR, zero);
        best = best.max((weights[i] + bonus) & !closed);
        open += closed;
    });
    best + open * OPEN
}

/// Whether a cell has at most one candidate, or two. Only AVX-512 counts bits in one step.
#[inline(always)]
fn has_at_most<const COUNT: u16, S: Simd, V: Words<S>>(cell: V) -> V::Mask {
    match (V::LEN, COUNT) {
        (32, _) => cell.count_ones().simd_le(COUNT),
        (_, 1) => rest(cell).simd_eq(0),
        _ => rest(rest(cell)).simd_eq(0),
    }
}

/// The best cell of a board, from the best of each box.
#[inline(always)]
pub(super) fn best_of_all<S: Simd, V: Words<S>>(boxes: &[V; 9]) -> V {
    let bands = each!(i < 3 => boxes[3 * i].max(boxes[3 * i + 1]).max(boxes[3 * i + 2]));
    bands[0].max(bands[1]).max(bands[2])
}

/// Clears the choices of the boxes in the band and the stack of `taken`. Guesses that share no row
/// or column seldom conflict.
#[inline(always)]
pub(super) fn apart_from<S: Simd, V: Words<S>>(taken: V, boxes: &[V; 9]) -> [V; 9] {
    let zero = V::splat(taken.token(), 0);
    let is_it = each!(i < 9 => boxes[i].simd_eq(taken));
    let bands = each!(i < 3 => is_it[3 * i] | is_it[3 * i + 1] | is_it[3 * i + 2]);
    let stacks = each!(i < 3 => is_it[i] | is_it[i + 3] | is_it[i + 6]);
    each!(i < 9 => (bands[i / 3] | stacks[i % 3]).select(zero, boxes[i]))
}

/// The lowest candidate, to try now, and the others, to try later.
pub(super) const fn split(cell: u16) -> (u16, u16) {
    (cell & cell.wrapping_neg(), cell & cell.wrapping_sub(1))
}
