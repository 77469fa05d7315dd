//! The vector half of the crowd: a board in each lane, all advanced by one round at a time.

use fearless_simd::prelude::*;

use super::deduce::{Triads, allowed, any, loose, narrow, triads};
use super::shelf::WORDS;
use super::{ALL, Words, branch, index};
use crate::simd::each;

/// Sweeps in a round. Fewer spend more on transposing; more run on after a lane has failed.
const SWEEPS: usize = 3;
/// A lane guesses once its last sweep changes no more triads across than this. Waiting until
/// nothing changes costs more rounds than the needless guesses do.
const STALL: u16 = 3;

/// The boxes in the order of a sweep. Boxes on one diagonal share no line, so the processor can
/// overlap each three. A loop over this table is half as fast again as the same code unrolled,
/// which overflows the cache of decoded instructions.
static ORDER: [Turn; 9] = each!(number in [0 4 8 1 5 6 2 3 7] => Turn {
    corner: index(number, 0),
    band: each!(step < 3 => number / 3 * 3 + (number + step) % 3),
    stack: each!(step < 3 => (number + 3 * step) % 9),
});

/// A box: its first cell, and the boxes of its band and of its stack, starting with itself.
struct Turn {
    corner: usize,
    band: [usize; 3],
    stack: [usize; 3],
}

pub(super) struct Boards<V> {
    /// In reading order, and padded as the shelf needs.
    pub(super) cells: [V; WORDS],
    pub(super) weights: [V; 81],
    triads: [Triads<V>; 9],
}

/// Where the lanes stand after a round, a bit each. Any others are still making progress.
pub(super) struct Standing<V> {
    pub(super) failed: u64,
    pub(super) solved: u64,
    pub(super) stalled: u64,
    /// For each stalled lane, the two cells from [`choose`].
    pub(super) choices: [V; 2],
}

impl<V: Copy> Boards<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S) -> Self
    where
        V: Words<S>,
    {
        let zero = V::splat(simd, 0);
        let mut weights = [zero; 81];
        for (cell, weight) in weights.iter_mut().enumerate() {
            *weight = V::splat(simd, branch::blameless(cell));
        }
        let triads = [Triads { across: [zero; 3], down: [zero; 3] }; 9];
        Self { cells: [zero; WORDS], weights, triads }
    }
}

/// Deduces for one round in every lane. Only the `live` ones are reported.
#[inline(always)]
pub(super) fn advance<S: Simd, V: Words<S>>(boards: &mut Boards<V>, live: u64) -> Standing<V> {
    let zero = V::splat(boards.cells[0].token(), 0);
    for number in 0..9 {
        boards.triads[number] = triads(&each!(i < 9 => boards.cells[index(number, i)]));
    }
    for _ in 1..SWEEPS {
        sweep(boards);
    }
    let (clash, unchanged) = sweep(boards);
    let (broken, open) = survey(boards);

    let failed = live & !(clash | broken).simd_eq(zero).to_bitmask();
    let solved = live & !failed & open.simd_eq(zero).to_bitmask();
    let stalled = live & !failed & !solved & unchanged.simd_ge(27 - STALL).to_bitmask();
    let choices = if failed | stalled == 0 { [zero; 2] } else { choose(boards) };
    Standing { failed, solved, stalled, choices }
}

/// Returns the clashes seen, and how many triads across stayed as they were.
#[inline(always)]
fn sweep<S: Simd, V: Words<S>>(boards: &mut Boards<V>) -> (V, V) {
    let zero = V::splat(boards.cells[0].token(), 0);
    let (mut clashes, mut unchanged) = (zero, zero);
    for turn in &ORDER {
        let beside = each!(step < 3 => boards.triads[turn.band[step]].across);
        let below = each!(step < 3 => boards.triads[turn.stack[step]].down);
        let room =
            Triads { across: allowed(beside[1], beside[2]), down: allowed(below[1], below[2]) };

        let corner = &mut boards.cells[turn.corner..][..21];
        let (cells, clash) = narrow(each!(i < 9 => corner[index(0, i)]), room);
        each!(i < 9 => corner[index(0, i)] = cells[i]);
        let now = triads(&cells);
        each!(i < 3 => unchanged -= now.across[i].simd_eq(beside[0][i]).select(!zero, zero));
        boards.triads[turn.band[0]] = now;
        clashes |= clash;
    }
    (clashes, unchanged)
}

/// Returns a word that is not zero if a cell is empty or a house lacks a digit, and one that is
/// not zero if a digit has two places in a box. With neither, the board is a solution.
#[inline(always)]
fn survey<S: Simd, V: Words<S>>(boards: &Boards<V>) -> (V, V) {
    let zero = V::splat(boards.cells[0].token(), 0);
    let (mut everywhere, mut least, mut open) = (!zero, !zero, zero);
    each!(i < 9 => {
        let row = each!(j < 3 => boards.triads[i / 3 * 3 + j].across[i % 3]);
        let column = each!(j < 3 => boards.triads[i / 3 + 3 * j].down[i % 3]);
        everywhere &= any(row) & any(column) & any(boards.triads[i].across);
        open |= loose(&boards.triads[i]);
        let cells = each!(j < 3 => {
            let three = &boards.cells[9 * i + 3 * j..];
            three[0].min(three[1]).min(three[2])
        });
        least = least.min(cells[0].min(cells[1]).min(cells[2]));
    });
    ((everywhere ^ ALL) | least.simd_eq(zero).select(!zero, zero), open)
}

/// Blames the empty cells. Returns the best cell to guess in, and the best in another band.
#[inline(always)]
fn choose<S: Simd, V: Words<S>>(boards: &mut Boards<V>) -> [V; 2] {
    let zero = V::splat(boards.cells[0].token(), 0);
    let (mut best, mut second) = (zero, zero);
    for (cells, weights) in boards.cells.chunks_exact(27).zip(boards.weights.chunks_exact_mut(27)) {
        let mut in_band = zero;
        for corner in [0, 3, 6] {
            let (cells, weights) = (&cells[corner..][..21], &mut weights[corner..][..21]);
            let cells = each!(i < 9 => cells[index(0, i)]);
            let blamed = each!(i < 9 => branch::blamed(cells[i], weights[index(0, i)]));
            each!(i < 9 => weights[index(0, i)] = blamed[i]);
            in_band = in_band.max(branch::best_of(cells, blamed));
        }
        (best, second) = (best.max(in_band), second.max(best.min(in_band)));
    }
    [best, second]
}
