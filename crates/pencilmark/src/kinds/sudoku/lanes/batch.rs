//! Many puzzles in lock-step, one in each lane.
//!
//! Each lane has its own stack of guesses and takes a new puzzle when it is done. Every round
//! does the same to every lane, so no answer depends on its neighbours or on the vector's width.

use fearless_simd::prelude::*;

use super::branch;
use super::single::{self, End};
use super::sweep::{LaneVectors, advance};
use super::transpose::{LaneCells, SavedLane, WORDS, transpose};
use super::words::Words;
use crate::ground::simd::dispatch;
use crate::ground::values::ones;
use crate::shared::search::Settings;
use crate::{Classic, ClassicOutcome, Counters, Status};

const MOST_LANES: usize = 32;
/// A saved board keeps the index of its guessed cell at this place, which is padding.
const GUESSED: usize = 81;

/// The search in one lane.
#[derive(Clone, Copy, Default)]
struct Lane {
    puzzle: usize,
    depth: usize,
    found: usize,
    guesses: u32,
    /// How often it has gone back to a guess, after a failure or to look for a second solution.
    backtracks: u32,
}

impl Lane {
    /// Whether to make a further guess in this round, after the one at `turn`. A search that goes
    /// down and never back is likely to be in a puzzle with many solutions, where most guesses hold.
    #[inline(always)]
    fn guesses_again(&self, turn: usize) -> bool {
        (self.backtracks == 0) & (self.depth > 2 * turn + 1)
    }

    /// Whether to hand the puzzle to the single-puzzle kernel, which has the count rule.
    ///
    /// A proper puzzle, however hard, stays shallow and ends within a few hundred backtracks.
    /// Failing again and again far down is the sign of a contradiction higher up.
    #[inline(always)]
    fn is_stuck(&self, settings: &Settings, puzzle: &Classic) -> bool {
        match self.backtracks {
            ..24 => false,
            1024.. => true,
            96 if single::is_refuted_by_counting(settings, puzzle) => true,
            _ => self.depth >= 14,
        }
    }
}

struct Batch<'a, S, V> {
    simd: S,
    settings: &'a Settings,
    puzzles: &'a [Classic],
    /// One for each puzzle that has been started.
    outcomes: Vec<ClassicOutcome>,
    vectors: LaneVectors<V>,
    lanes: [Lane; MOST_LANES],
    live: u64,
    /// The untried side of each guess, at `depth * V::LEN + lane`.
    stack: Vec<SavedLane>,
}

/// The outcome of each puzzle, in order.
pub(crate) fn solve_classics(settings: &Settings, puzzles: &[Classic]) -> Vec<ClassicOutcome> {
    if puzzles.is_empty() {
        return Vec::new();
    }
    dispatch!(settings.simd.level_or_best(), simd => solve_natively(simd, settings, puzzles))
}

/// Solves a puzzle on its own, after a lane has `spent` this much on it and given up.
#[cold]
fn hand_over(settings: &Settings, puzzle: &Classic, spent: Counters) -> ClassicOutcome {
    let (mut meter, mut outcome) = (settings.meter(), ClassicOutcome::UNKNOWN);
    meter.counters = spent;
    if let Ok(found) = single::first_solutions(settings, puzzle, &mut meter) {
        outcome.status = found.status(settings);
        for (digits, solution) in outcome.solutions.iter_mut().zip(found.0.iter().flatten()) {
            digits.0.copy_from_slice(solution.values());
        }
    }
    ClassicOutcome { counters: meter.counters, ..outcome }
}

/// Solves with as many lanes as the instruction set has.
#[inline(always)]
fn solve_natively<S: Simd>(
    simd: S,
    settings: &Settings,
    puzzles: &[Classic],
) -> Vec<ClassicOutcome> {
    solve::<S, S::u16s>(simd, settings, puzzles)
}

#[inline(always)]
pub(super) fn solve<S: Simd, V: Words<S>>(
    simd: S,
    settings: &Settings,
    puzzles: &[Classic],
) -> Vec<ClassicOutcome> {
    let mut batch = Batch::<S, V> {
        simd,
        settings,
        puzzles,
        outcomes: Vec::with_capacity(puzzles.len()),
        vectors: LaneVectors::new(simd),
        lanes: [Lane::default(); MOST_LANES],
        live: 0,
        stack: Vec::new(),
    };
    let mut free = (1 << V::LEN) - 1;
    while !settings.budget.is_cancelled() {
        for lane in ones(free) {
            batch.start(lane);
        }
        if batch.live == 0 {
            break;
        }
        free = batch.round();
    }
    batch.outcomes.resize(puzzles.len(), ClassicOutcome::UNKNOWN);
    batch.outcomes
}

impl<S: Simd, V: Words<S>> Batch<'_, S, V> {
    /// Deduces in all lanes, then guesses or backtracks in each. Returns the lanes that came free.
    #[inline(always)]
    fn round(&mut self) -> u64 {
        transpose(&mut self.vectors.cells);
        let progress = advance(&mut self.vectors, self.live);
        transpose(&mut self.vectors.cells);

        self.guess_in(progress.stalled);
        for lane in ones(progress.solved) {
            self.record(lane);
        }
        let before = self.live;
        for lane in ones(progress.failed | progress.solved) {
            self.backtrack(lane);
        }
        before & !self.live
    }

    #[inline(always)]
    fn start(&mut self, lane: usize) {
        let next = self.outcomes.len();
        let Some(puzzle) = self.puzzles.get(next) else { return };
        self.outcomes.push(ClassicOutcome::UNKNOWN);
        LaneCells::new(&mut self.vectors.cells, lane).load(self.simd, puzzle);
        self.lanes[lane % MOST_LANES] = Lane { puzzle: next, ..Lane::default() };
        self.live |= 1 << lane;
    }

    /// Makes a guess in each of `lanes`, and up to two more in those that [guess
    /// again](Lane::guesses_again).
    #[inline(always)]
    fn guess_in(&mut self, mut lanes: u64) {
        for turn in 0..3 {
            let best = branch::best_of_all(&self.vectors.choices);
            for lane in ones(std::mem::take(&mut lanes) & !best.simd_eq(0).to_bitmask()) {
                self.guess(lane, branch::name_of(best[lane % V::LEN]));
                lanes |= u64::from(self.lanes[lane % MOST_LANES].guesses_again(turn)) << lane;
            }
            if lanes == 0 {
                break;
            }
            self.vectors.choices = branch::apart_from(best, &self.vectors.choices);
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        let search = &mut self.lanes[lane % MOST_LANES];
        let slot = search.depth * V::LEN + lane;
        if slot >= self.stack.len() {
            self.stack.resize((search.depth + 1) * V::LEN, [0; WORDS]);
        }
        search.depth += 1;
        search.guesses += 1;

        let (mut cells, saved) =
            (LaneCells::new(&mut self.vectors.cells, lane), &mut self.stack[slot]);
        cells.save(saved);
        let candidates = cells.cell(cell);
        (*candidates, saved[cell]) = branch::split(*candidates);
        saved[GUESSED] = cell as u16;
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let search = &mut self.lanes[lane % MOST_LANES];
        let solution = &mut self.outcomes[search.puzzle].solutions[search.found];
        LaneCells::new(&mut self.vectors.cells, lane).unload(self.simd, solution);
        search.found += 1;
    }

    /// Goes back to the last guess, or ends the search.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let search = &mut self.lanes[lane % MOST_LANES];
        if search.depth == 0 || search.found == self.settings.solutions_wanted() {
            let found = search.found;
            return self.finish(lane, End::Found(found));
        }
        if search.is_stuck(self.settings, &self.puzzles[search.puzzle]) {
            return self.finish(lane, End::Stuck);
        }
        search.depth -= 1;
        search.backtracks += 1;
        let saved = &self.stack[search.depth * V::LEN + lane];
        LaneCells::new(&mut self.vectors.cells, lane).restore(saved);

        self.vectors.weights[usize::from(saved[GUESSED])][lane % V::LEN] += branch::BLAME;
        if search.backtracks.is_multiple_of(branch::HALF_LIFE) {
            for weights in &mut self.vectors.weights {
                weights[lane % V::LEN] = branch::halved(weights[lane % V::LEN]);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, end: End) {
        let Lane { puzzle, guesses, backtracks, .. } = self.lanes[lane % MOST_LANES];
        let counters =
            Counters { nodes: (1 + guesses + backtracks).into(), guesses: guesses.into() };
        let outcome = &mut self.outcomes[puzzle];
        match end {
            End::Stuck => *outcome = hand_over(self.settings, &self.puzzles[puzzle], counters),
            End::Found(count) => {
                let allowed = self.settings.budget.allows(counters.nodes);
                outcome.status =
                    if allowed { self.settings.status_of(count) } else { Status::Unknown };
                outcome.counters = counters;
            }
        }
        self.live &= !(1 << lane);
        self.vectors.clear_blame(lane);
    }
}
