//! One puzzle's search, shared among the lanes of a batch. Each leaves the other side of a guess on
//! one stack, for any lane that comes free.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::branch;
use super::sweep::{LaneVectors, advance};
use super::transpose::{CANDIDATES, LaneCells, SavedLane, WORDS, transpose};
use crate::Classic;
use crate::ground::budget::Meter;
use crate::ground::simd::dispatch;
use crate::ground::values::ones;

/// The same on every instruction set, so that the solutions and the counters are too.
const LANES: usize = 16;
/// The [most barren rounds](Quest::most_barren_rounds) in a count.
const COUNTING_ROUNDS: u32 = 2000;

/// What the lanes are to look for.
pub(super) struct Quest<'a> {
    /// The boards to search, the last first.
    pub(super) untried: Vec<SavedLane>,
    /// The weights that every lane starts with, if some cells have been blamed already.
    pub(super) weights: Option<SavedLane>,
    /// They stop at this many solutions.
    pub(super) enough: u64,
    /// Where the first solutions are written.
    pub(super) solutions: &'a mut [Classic],
    /// So many rounds with no solution are the sign of a contradiction that they cannot see.
    pub(super) most_barren_rounds: u32,
}

/// Counts solutions one by one, with the result of [`Quest::run`].
pub(crate) fn count(puzzle: &Classic, enough: u64, meter: &mut Meter) -> Option<(u64, bool)> {
    let mut board = [0; WORDS];
    board.iter_mut().zip(puzzle.0).for_each(|(cell, digit)| *cell = CANDIDATES[usize::from(digit)]);
    Quest {
        untried: vec![board],
        weights: None,
        enough,
        solutions: &mut [],
        most_barren_rounds: COUNTING_ROUNDS,
    }
    .run(meter)
}

impl Quest<'_> {
    /// How many solutions were found, and whether that is all. `None` if the search got stuck.
    #[inline(never)]
    pub(super) fn run(self, meter: &mut Meter) -> Option<(u64, bool)> {
        dispatch!(meter.simd.level_or_best(), simd => self.run_with(simd, meter))
    }

    #[inline(always)]
    fn run_with<S: Simd>(self, simd: S, meter: &mut Meter) -> Option<(u64, bool)> {
        let Self { mut untried, weights, enough, solutions, most_barren_rounds } = self;
        // A lane keeps its blame from one board to the next, as all are of the same puzzle.
        let mut vectors = LaneVectors::<u16x16<S>>::new(simd);
        for (lanes, weight) in vectors.weights.iter_mut().zip(weights.into_iter().flatten()) {
            *lanes = u16x16::splat(simd, weight);
        }
        let (mut live, mut found, mut barren_rounds) = (0_u64, 0, 0);
        let mut unwritten = solutions.iter_mut();
        let mut rounds = 0_u32;
        loop {
            for lane in ones(!live & ((1 << LANES) - 1)) {
                let Some(board) = untried.last() else { break };
                LaneCells::new(&mut vectors.cells, lane).restore(board);
                untried.pop();
                live |= 1 << lane;
            }
            if live == 0 || meter.nodes(live.count_ones().into()).is_err() {
                return Some((found, live == 0));
            }
            transpose(&mut vectors.cells);
            let progress = advance(&mut vectors, live);
            transpose(&mut vectors.cells);

            for (lane, solution) in ones(progress.solved).zip(&mut unwritten) {
                LaneCells::new(&mut vectors.cells, lane).unload(simd, solution);
            }
            found += u64::from(progress.solved.count_ones());
            barren_rounds = if progress.solved == 0 { barren_rounds + 1 } else { 0 };
            if found >= enough {
                return Some((enough, false));
            } else if barren_rounds > most_barren_rounds {
                return None;
            }

            let best = branch::best_of_all(&vectors.choices);
            for lane in ones(progress.stalled & !best.simd_eq(0).to_bitmask()) {
                meter.guess();
                let (mut cells, mut other) = (LaneCells::new(&mut vectors.cells, lane), [0; WORDS]);
                cells.save(&mut other);
                let cell = branch::name_of(best[lane % LANES]);
                let candidates = cells.cell(cell);
                (*candidates, other[cell]) = branch::split(*candidates);
                untried.push(other);
            }
            live &= !(progress.failed | progress.solved);
            rounds = (rounds + 1) % branch::HALF_LIFE;
            if rounds == 0 {
                for weight in vectors.weights.iter_mut().flat_map(|it| it.as_mut_slice()) {
                    *weight = branch::halved(*weight);
                }
            }
        }
    }
}
