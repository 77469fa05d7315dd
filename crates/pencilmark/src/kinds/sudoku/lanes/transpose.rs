//! Getting one lane's board into and out of the vectors.
//!
//! Between rounds every eight vectors are transposed within each 128-bit block, which is the
//! cheapest shuffle on every instruction set. A lane's board is then eleven whole blocks:
//!
//! ```text
//!   by cell   vector 0  [ A0 B0 C0 .. H0 | I0 J0 .. ]      by lane  [ A0 A1 .. A7 | I0 I1 .. ]
//!             vector 1  [ A1 B1 C1 .. H1 | I1 J1 .. ]      <---->   [ B0 B1 .. B7 | J0 J1 .. ]
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

use super::words::{ALL, ONE, Words};
use super::x86;
use crate::Classic;
use crate::ground::simd::each;

const BLOCKS: usize = 11;
/// The 81 cells, padded to whole blocks.
pub(super) const WORDS: usize = 8 * BLOCKS;

/// One lane's board, in reading order.
pub(super) type SavedLane = [u16; WORDS];

/// Turns vectors by cell into vectors by lane, or back.
#[inline(always)]
pub(super) fn transpose<S: Simd, V: Words<S>>(cells: &mut [V; WORDS]) {
    for eight in cells.as_chunks_mut::<8>().0 {
        let mut rows = *eight;
        each!(_pass < 3 => {
            let pairs = each!(i < 4 => zip_blocks(rows[i], rows[i + 4]));
            rows = each!(i < 8 => pairs[i / 2][i % 2]);
        });
        *eight = rows;
    }
}

/// Interleaves the low halves of each block of two vectors, and the high halves.
#[inline(always)]
fn zip_blocks<S: Simd, V: Words<S>>(a: V, b: V) -> [V; 2] {
    let simd = a.token();
    if let (Some(low), Some(high)) = (x86::zip_low(a, b), x86::zip_high(a, b)) {
        return [low, high];
    }
    let mut zipped = [a, b];
    for block in (0..V::LEN).step_by(8) {
        let part = |vector: &V| u16x8::from_slice(simd, &vector.as_slice()[block..][..8]);
        let (low, high) = part(&a).interleave(part(&b));
        low.store_slice(&mut zipped[0].as_mut_slice()[block..][..8]);
        high.store_slice(&mut zipped[1].as_mut_slice()[block..][..8]);
    }
    zipped
}

/// The cells of one lane's board, within vectors that have been transposed to be by lane.
pub(super) struct LaneCells<'a, V> {
    vectors: &'a mut [V; WORDS],
    lane: usize,
}

impl<'a, V> LaneCells<'a, V> {
    #[inline(always)]
    pub(super) fn new(vectors: &'a mut [V; WORDS], lane: usize) -> Self {
        Self { vectors, lane }
    }

    /// Cells `8 * number` to `8 * number + 7`.
    #[inline(always)]
    fn block<S: Simd>(&mut self, number: usize) -> &mut [u16]
    where
        V: Words<S>,
    {
        let start = self.lane % V::LEN / 8 * 8;
        &mut self.vectors[8 * number + self.lane % 8].as_mut_slice()[start..start + 8]
    }

    #[inline(always)]
    pub(super) fn cell<S: Simd>(&mut self, index: usize) -> &mut u16
    where
        V: Words<S>,
    {
        &mut self.block(index / 8)[index % 8]
    }

    #[inline(always)]
    pub(super) fn save<S: Simd>(&mut self, board: &mut SavedLane)
    where
        V: Words<S>,
    {
        for (number, block) in board.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            block.copy_from_slice(self.block(number));
        }
    }

    #[inline(always)]
    pub(super) fn restore<S: Simd>(&mut self, board: &SavedLane)
    where
        V: Words<S>,
    {
        for (number, block) in board.as_chunks::<8>().0.iter().enumerate() {
            self.block(number).copy_from_slice(block);
        }
    }

    /// Sets up a puzzle.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&mut self, simd: S, puzzle: &Classic)
    where
        V: Words<S>,
    {
        let (sixteens, last) = puzzle.0.as_chunks::<16>();
        for (number, digits) in sixteens.iter().enumerate() {
            let [first, second] = candidates(u8x16::simd_from(simd, *digits));
            first.store_slice(self.block(2 * number));
            second.store_slice(self.block(2 * number + 1));
        }
        *self.cell(80) = CANDIDATES[usize::from(last[0] % 16)];
    }

    /// Reads off a solved board.
    #[inline(always)]
    pub(super) fn unload<S: Simd>(&mut self, simd: S, solution: &mut Classic)
    where
        V: Words<S>,
    {
        let (sixteens, last) = solution.0.as_chunks_mut::<16>();
        for (number, out) in sixteens.iter_mut().enumerate() {
            let first = u16x8::from_slice(simd, self.block(2 * number));
            let second = u16x8::from_slice(simd, self.block(2 * number + 1));
            digits(first, second).store_array(out);
        }
        last[0] = (*self.cell(80) / ONE).trailing_zeros() as u8 + 1;
    }
}

/// The candidates of a cell by its given, where 0 is none.
pub(super) const CANDIDATES: [u16; 16] = {
    let (mut candidates, mut digit) = ([ALL; 16], 1);
    while digit <= 9 {
        candidates[digit] = ONE << (digit - 1);
        digit += 1;
    }
    candidates
};

/// Looks up the two bytes of [`CANDIDATES`] for sixteen cells.
#[inline(always)]
fn candidates<S: Simd>(digits: u8x16<S>) -> [u16x8<S>; 2] {
    const LOW: [u8; 16] = each!(digit < 16 => CANDIDATES[digit] as u8);
    const HIGH: [u8; 16] = each!(digit < 16 => (CANDIDATES[digit] >> 8) as u8);
    let low = u8x16::simd_from(digits.token(), LOW).swizzle_dyn_within_blocks(digits);
    let high = u8x16::simd_from(digits.token(), HIGH).swizzle_dyn_within_blocks(digits);
    let (first, second) = low.interleave(high);
    [first.bitcast(), second.bitcast()]
}

/// The digits of sixteen solved cells. Multiplying by a single bit shifts a de Bruijn sequence,
/// whose top four bits then tell which bit it was.
#[inline(always)]
fn digits<S: Simd>(first: u16x8<S>, second: u16x8<S>) -> u8x16<S> {
    const SEQUENCE: u16 = 0x09af;
    const DIGITS: [u8; 16] = {
        let (mut digits, mut digit) = ([0; 16], 1);
        while digit <= 9 {
            digits[(SEQUENCE.wrapping_mul(CANDIDATES[digit]) >> 12) as usize] = digit as u8;
            digit += 1;
        }
        digits
    };
    let hashes = ((first * SEQUENCE) >> 12).relaxed_narrow((second * SEQUENCE) >> 12);
    u8x16::simd_from(first.token(), DIGITS).swizzle_dyn_within_blocks(hashes)
}
