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

use super::{ALL, Words};
use crate::Classic;
use crate::simd::each;

const BLOCKS: usize = 11;
/// The 81 cells, padded to whole blocks.
pub(super) const WORDS: usize = 8 * BLOCKS;

/// One lane's board, in reading order.
pub(super) type Board = [u16; WORDS];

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
    #[cfg(target_arch = "x86_64")]
    if let Some(zipped) = x86::zip_blocks(a, b) {
        return zipped;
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

/// The wide x86 vectors do in one instruction what the portable form does block by block.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, Level, kernel, u16x16, u16x32};

    use super::Words;

    kernel!(
        #[inline(always)]
        fn zip_256(avx2: Avx2, a: &[u16], b: &[u16]) -> [u16x16<Avx2>; 2] {
            let (a, b) = (u16x16::from_slice(avx2, a).into(), u16x16::from_slice(avx2, b).into());
            [
                _mm256_unpacklo_epi16(a, b).simd_into(avx2),
                _mm256_unpackhi_epi16(a, b).simd_into(avx2),
            ]
        }
    );

    kernel!(
        #[inline(always)]
        fn zip_512(avx: Avx512, a: &[u16], b: &[u16]) -> [u16x32<Avx512>; 2] {
            let (a, b) = (u16x32::from_slice(avx, a).into(), u16x32::from_slice(avx, b).into());
            [_mm512_unpacklo_epi16(a, b).simd_into(avx), _mm512_unpackhi_epi16(a, b).simd_into(avx)]
        }
    );

    #[inline(always)]
    pub(super) fn zip_blocks<S: Simd, V: Words<S>>(a: V, b: V) -> Option<[V; 2]> {
        let (simd, a, b) = (a.token(), a.as_slice(), b.as_slice());
        match (simd.level(), V::LEN) {
            (Level::Avx2(avx2), 16) => {
                let [low, high] = zip_256(avx2, a, b);
                Some([V::from_slice(simd, low.as_slice()), V::from_slice(simd, high.as_slice())])
            }
            (Level::Avx512(avx), 32) => {
                let [low, high] = zip_512(avx, a, b);
                Some([V::from_slice(simd, low.as_slice()), V::from_slice(simd, high.as_slice())])
            }
            _ => None,
        }
    }
}

/// The cells of one lane, in vectors that are by lane.
pub(super) struct Shelf<'a, V> {
    vectors: &'a mut [V; WORDS],
    lane: usize,
}

impl<'a, V> Shelf<'a, V> {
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
    pub(super) fn save<S: Simd>(&mut self, board: &mut Board)
    where
        V: Words<S>,
    {
        for (number, block) in board.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            block.copy_from_slice(self.block(number));
        }
    }

    #[inline(always)]
    pub(super) fn restore<S: Simd>(&mut self, board: &Board)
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
        last[0] = self.cell(80).trailing_zeros() as u8 + 1;
    }
}

/// The candidates of a cell by its given, where 0 is none.
pub(super) const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// Looks up the two bytes of [`CANDIDATES`] for sixteen cells.
#[inline(always)]
fn candidates<S: Simd>(digits: u8x16<S>) -> [u16x8<S>; 2] {
    const LOW: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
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
        let (mut digits, mut bit) = ([0; 16], 0);
        while bit < 9 {
            digits[(SEQUENCE << bit >> 12) as usize] = bit + 1;
            bit += 1;
        }
        digits
    };
    let hashes = ((first * SEQUENCE) >> 12).relaxed_narrow((second * SEQUENCE) >> 12);
    u8x16::simd_from(first.token(), DIGITS).swizzle_dyn_within_blocks(hashes)
}
