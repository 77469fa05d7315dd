//! The vector part of the batch kernel: one round of deduction on the board in each lane.

use fearless_simd::prelude::*;

use super::branch;
use super::deduce::{Triads, allowed, any, loose, narrow, triads};
use super::transpose::WORDS;
use super::words::{ALL, Words, index};
use crate::ground::simd::each;

/// Sweeps in a round. With fewer, more time goes on transposing. With more, lanes that have already
/// failed waste more work.
const SWEEPS: usize = 3;
/// A lane guesses once its last sweep changes no more triads across than this. Waiting until
/// nothing changes costs more rounds than the needless guesses do.
const STALL: u16 = 3;

/// The order in which boxes are swept. Each three in turn share no row or column, so the processor
/// can work on them at once.
static ORDER: [BoxPlace; 9] = each!(number in [0 4 8 1 5 6 2 3 7] => BoxPlace {
    corner: index(number, 0) as u8,
    band: each!(step < 3 => (number / 3 * 3 + (number + step) % 3) as u8),
    stack: each!(step < 3 => ((number + 3 * step) % 9) as u8),
});

/// A box: its first cell, and the boxes of its band and of its stack, starting with itself.
struct BoxPlace {
    corner: u8,
    band: [u8; 3],
    stack: [u8; 3],
}

pub(super) struct LaneVectors<V> {
    /// In reading order, and padded to whole blocks for transposing.
    pub(super) cells: [V; WORDS],
    pub(super) weights: [V; WORDS],
    /// A mask that is applied to each lane's weights when they are next used. Clearing a new
    /// puzzle's blame this way costs less than going through its cells at once.
    kept: V,
    /// For each stalled lane, the best cell of each box to guess in.
    pub(super) choices: [V; 9],
    /// By box, and padded so that a mask can stand for the bounds check.
    triads: [Triads<V>; 16],
}

/// The state of the lanes after a round, a bit for each. A lane in none of these sets is still
/// making deductions.
pub(super) struct Progress {
    pub(super) failed: u64,
    pub(super) solved: u64,
    pub(super) stalled: u64,
}

impl<V: Copy> LaneVectors<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S) -> Self
    where
        V: Words<S>,
    {
        let zero = V::splat(simd, 0);
        let mut weights = [zero; WORDS];
        for (cell, weight) in weights.iter_mut().enumerate() {
            *weight = V::splat(simd, branch::blameless(cell));
        }
        let triads = [Triads { across: [zero; 3], down: [zero; 3] }; 16];
        Self { cells: [zero; WORDS], weights, kept: !zero, choices: [zero; 9], triads }
    }

    /// Clears the blame from the lane's last puzzle.
    #[inline(always)]
    pub(super) fn clear_blame<S: Simd>(&mut self, lane: usize)
    where
        V: Words<S>,
    {
        self.kept[lane % V::LEN] = branch::NAME;
    }
}

/// Deduces for one round in every lane. Only the `live` ones are reported.
#[inline(always)]
pub(super) fn advance<S: Simd, V: Words<S>>(vectors: &mut LaneVectors<V>, live: u64) -> Progress {
    let zero = V::splat(vectors.cells[0].token(), 0);
    // Boxes 0, 4 and 8 are swept first, which computes their triads before they are needed.
    each!(number in [1 2 3 5 6 7] => {
        vectors.triads[number] = triads(&each!(i < 9 => vectors.cells[index(number, i)]));
    });
    for _ in 1..SWEEPS {
        sweep(vectors);
    }
    let SweepResult { broken, open, unchanged } = sweep(vectors);

    let failed = live & !broken.simd_eq(zero).to_bitmask();
    let solved = live & !failed & open.simd_eq(zero).to_bitmask();
    let stalled = live & !failed & !solved & unchanged.simd_ge(27 - STALL).to_bitmask();
    if failed | stalled != 0 {
        choose(vectors);
    }
    Progress { failed, solved, stalled }
}

/// The result of a sweep. If nothing is broken and nothing is open, the board is a solution,
/// because the last box of each band and stack has kept only the digits that complete its lines.
struct SweepResult<V> {
    /// Not zero if a cell is empty, a box lacks a digit or two singles clash.
    broken: V,
    /// The digits that have two places in a box.
    open: V,
    /// How many triads across stayed as they were.
    unchanged: V,
}

/// The loop is not unrolled: the compiler would interleave the boxes and run out of registers.
#[inline(always)]
fn sweep<S: Simd, V: Words<S>>(vectors: &mut LaneVectors<V>) -> SweepResult<V> {
    let zero = V::splat(vectors.cells[0].token(), 0);
    let (mut result, mut least) =
        (SweepResult { broken: zero, open: zero, unchanged: zero }, !zero);
    for place in &ORDER {
        let (band, stack) =
            (place.band.map(|n| n as usize % 16), place.stack.map(|n| n as usize % 16));
        let beside = each!(step < 3 => vectors.triads[band[step]].across);
        let below = each!(step < 3 => vectors.triads[stack[step]].down);
        let room =
            Triads { across: allowed(beside[1], beside[2]), down: allowed(below[1], below[2]) };

        let corner = &mut vectors.cells[place.corner as usize % 64..];
        let (cells, clash) = narrow(each!(i < 9 => corner[index(0, i)]), room);
        each!(i < 9 => corner[index(0, i)] = cells[i]);
        let now = triads(&cells);
        vectors.triads[band[0]] = now;

        each!(i < 9 => least = least.min(cells[i]));
        each!(i < 3 => result.unchanged -= now.across[i].simd_eq(beside[0][i]).select(!zero, zero));
        result.broken |= clash | (any(now.across) ^ ALL);
        result.open |= loose(&now);
    }
    result.broken |= least.simd_eq(zero).select(!zero, zero);
    result
}

/// Blames the empty cells, and finds the best cell of each box to guess in.
#[inline(always)]
fn choose<S: Simd, V: Words<S>>(vectors: &mut LaneVectors<V>) {
    for place in &ORDER {
        let corner = place.corner as usize % 64;
        let cells = each!(i < 9 => vectors.cells[corner + index(0, i)]);
        let weights = &mut vectors.weights[corner..];
        let blamed = each!(i < 9 => branch::blamed(cells[i], weights[index(0, i)] & vectors.kept));
        each!(i < 9 => weights[index(0, i)] = blamed[i]);
        vectors.choices[usize::from(place.band[0])] = branch::best_of(cells, blamed);
    }
    vectors.kept |= u16::MAX;
}
