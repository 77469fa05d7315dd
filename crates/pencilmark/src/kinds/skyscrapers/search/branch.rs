//! Where to guess.
//!
//! A guess puts the tallest candidate of a cell there. Tall towers decide what is seen, so they
//! come first; so do heights with few places in a line, cells with few candidates, and lines
//! that have lately run into contradictions.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

use super::sheets::{LANES, Lines, Place, Shape, Sheets, Slice};
use super::vector::{Vector, below_some, load, occupied, splat, without_shortest};
use crate::ground::values::ones;

/// The low bits of a score are replaced by its cell's place, so that one maximum finds both.
const PLACE_BITS: u32 = (2 * LANES * LANES - 1) as u32;
/// Scores are twice as wide as sets of heights, so a slice is scored in halves.
const HALF: usize = LANES / 2;
/// The share of each line's blame that decays at each contradiction.
const FORGIVEN: f32 = 0.02;

/// How much each line has been involved in recent contradictions, from 1 up. The arithmetic is
/// exactly rounded, and so the same on every platform.
pub(super) struct Blame([f32; 2 * LANES]);

impl Blame {
    pub(super) fn new() -> Self {
        Self([1.0; 2 * LANES])
    }

    /// Records a contradiction that a guess on the `guessed` lines led to on the `broken` ones.
    pub(super) fn add(&mut self, guessed: Lines, broken: Lines) {
        self.0 = self.0.map(|blame| blame * (1.0 - FORGIVEN) + FORGIVEN);
        for lines in [guessed, broken] {
            let share = 1.0 / lines.count_ones() as f32;
            ones(lines.into()).for_each(|line| self.0[line] += share);
        }
    }

    /// The cell to guess in, unless the board is full.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(&self, simd: S, shape: Shape, board: &Sheets) -> Option<Place> {
        let mut best = u32x8::splat(simd, 0);
        for (first, sheet) in [0, LANES].into_iter().zip(board.chunks_exact(shape.size)) {
            for (depth, slice) in sheet.iter().enumerate() {
                let cell = load(simd, slice);
                let rivals = without_shortest(cell);
                if occupied(rivals) == 0 {
                    continue;
                }
                let tallest = rivals & !below_some(cell);
                let options = places(tallest, sheet).min(cell.count_ones()).max(1);
                let (tallest, options) = (tallest.widen(), (options * options).widen());
                let place = |half| Place { line: first + half * HALF, depth };
                best = best.max(self.score(shape, place(0), tallest.0, options.0));
                best = best.max(self.score(shape, place(1), tallest.1, options.1));
            }
        }
        let best = best.reduce_max();
        let place = (best & PLACE_BITS) as usize;
        (best > PLACE_BITS).then_some(Place { line: place / LANES, depth: place % LANES })
    }

    /// Scores the cells of eight lines from `first` on. `tallest` is a height as its bit, so one
    /// storey more doubles the score, and it is 0 in a cell that is filled.
    #[inline(always)]
    fn score<S: Simd>(
        &self,
        shape: Shape,
        first: Place,
        tallest: u32x8<S>,
        options: u32x8<S>,
    ) -> u32x8<S> {
        let simd = tallest.simd;
        let along = f32x8::from_slice(simd, &self.0[first.line..][..HALF]);
        let urgency = (along + self.0[shape.across(first).line]) / to_float(options);
        let score: u32x8<S> = (urgency * urgency * to_float(tallest)).bitcast();
        let lines = u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + first.line as u32;
        score & !PLACE_BITS | lines << LANES.ilog2() | first.depth as u32
    }
}

#[inline(always)]
fn to_float<S: Simd>(small: u32x8<S>) -> f32x8<S> {
    small.cast_signed().to_float()
}

/// In how many cells of its line each height can stand.
#[inline(always)]
fn places<S: Simd>(height: Vector<S>, sheet: &[Slice]) -> Vector<S> {
    let mut places = splat(height.simd, 0);
    for slice in sheet {
        places += (load(height.simd, slice) & height).min(1);
    }
    places
}
