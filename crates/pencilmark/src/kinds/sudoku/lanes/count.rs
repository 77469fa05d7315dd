//! Counting the solutions of one puzzle, one by one. Their order does not matter, so the lanes share its
//! search: each leaves the other side of a guess on one stack, for any lane that comes free.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::branch;
use super::sweep::{LaneVectors, advance};
use super::transpose::{LaneCells, SavedLane, WORDS, transpose};
use crate::Classic;
use crate::ground::budget::Meter;
use crate::ground::simd::dispatch;
use crate::ground::values::ones;

/// The same on every instruction set, so that the counters are too.
const LANES: usize = 16;
/// So many rounds with no solution are the sign of a contradiction that the lanes cannot see.
const PATIENCE: u32 = 2000;

/// How many solutions were found, stopping at `enough`, and whether that is all. `None` if the
/// search got stuck.
pub(crate) fn count(puzzle: &Classic, enough: u64, meter: &mut Meter) -> Option<(u64, bool)> {
    dispatch!(meter.simd.level_or_best(), simd => count_in_lanes(simd, puzzle, enough, meter))
}

#[inline(always)]
fn count_in_lanes<S: Simd>(
    simd: S,
    puzzle: &Classic,
    enough: u64,
    meter: &mut Meter,
) -> Option<(u64, bool)> {
    let mut vectors = LaneVectors::<u16x16<S>>::new(simd);
    LaneCells::new(&mut vectors.cells, 0).load(simd, puzzle);
    let (mut live, mut untried) = (1_u64, Vec::<SavedLane>::new());
    let (mut found, mut barren_rounds) = (0, 0);
    while live != 0 {
        if meter.nodes(live.count_ones().into()).is_err() {
            return Some((found, false));
        }
        transpose(&mut vectors.cells);
        let progress = advance(&mut vectors, live);
        transpose(&mut vectors.cells);

        found += u64::from(progress.solved.count_ones());
        barren_rounds = if progress.solved == 0 { barren_rounds + 1 } else { 0 };
        if found >= enough {
            return Some((enough, false));
        } else if barren_rounds > PATIENCE {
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
        for lane in ones(!live & ((1 << LANES) - 1)) {
            let Some(board) = untried.last() else { break };
            LaneCells::new(&mut vectors.cells, lane).restore(board);
            untried.pop();
            vectors.clear_blame(lane);
            live |= 1 << lane;
        }
    }
    Some((found, true))
}
