//! Many puzzles in lock-step, one in each lane.
//!
//! Each lane has its own stack of guesses and takes a new puzzle when it is done. Every round
//! does the same to every lane, so no answer depends on its neighbours or on the vector's width.

use fearless_simd::prelude::*;

use super::boards::{Boards, advance};
use super::shelf::{Board, Shelf, WORDS, transpose};
use super::{End, Words, branch};
use crate::ground::values::ones;
use crate::{Classic, ClassicOutcome, Counters, Solver, Status};

const MOST_LANES: usize = 32;
/// A saved board keeps the name of its guessed cell in the padding.
const GUESSED: usize = 81;

/// The search in one lane.
#[derive(Clone, Copy, Default)]
struct Lane {
    puzzle: usize,
    depth: usize,
    found: usize,
    guesses: u32,
    /// Boards that were given up, or that were solved but not the last one wanted.
    retreats: u32,
}

impl Lane {
    /// Whether to make a further guess in this round, after the one at `turn`. A search that goes
    /// down and never back is likely to be in a puzzle with many solutions, where most guesses hold.
    #[inline(always)]
    fn is_bold(&self, turn: usize) -> bool {
        (self.retreats == 0) & (self.depth > 2 * turn + 1)
    }

    /// Whether to hand the puzzle to the solo kernel, which has the count rule.
    ///
    /// A proper puzzle, however hard, stays shallow and ends within a few hundred retreats.
    /// Failing again and again far down is the sign of a contradiction higher up.
    #[inline(always)]
    fn is_stuck(&self, solver: &Solver, puzzle: &Classic) -> bool {
        match self.retreats {
            ..24 => false,
            1024.. => true,
            96 if solver.is_refuted_by_counting(puzzle) => true,
            _ => self.depth >= 14,
        }
    }
}

struct Crowd<'a, S, V> {
    simd: S,
    solver: &'a Solver,
    puzzles: &'a [Classic],
    /// One for each puzzle that has been started.
    outcomes: Vec<ClassicOutcome>,
    boards: Boards<V>,
    lanes: [Lane; MOST_LANES],
    live: u64,
    /// The untried side of each guess, at `depth * V::LEN + lane`.
    stack: Vec<Board>,
}

/// Solves with as many lanes as the instruction set has.
#[inline(always)]
pub(super) fn solve_natively<S: Simd>(
    simd: S,
    solver: &Solver,
    puzzles: &[Classic],
) -> Vec<ClassicOutcome> {
    solve::<S, S::u16s>(simd, solver, puzzles)
}

#[inline(always)]
pub(super) fn solve<S: Simd, V: Words<S>>(
    simd: S,
    solver: &Solver,
    puzzles: &[Classic],
) -> Vec<ClassicOutcome> {
    let mut crowd = Crowd::<S, V> {
        simd,
        solver,
        puzzles,
        outcomes: Vec::with_capacity(puzzles.len()),
        boards: Boards::new(simd),
        lanes: [Lane::default(); MOST_LANES],
        live: 0,
        stack: Vec::new(),
    };
    let mut free = (1 << V::LEN) - 1;
    while !solver.budget.is_cancelled() {
        for lane in ones(free) {
            crowd.start(lane);
        }
        if crowd.live == 0 {
            break;
        }
        free = crowd.round();
    }
    crowd.outcomes.resize(puzzles.len(), ClassicOutcome::UNKNOWN);
    crowd.outcomes
}

impl<S: Simd, V: Words<S>> Crowd<'_, S, V> {
    /// Deduces in all lanes, then guesses or retreats in each. Returns the lanes that came free.
    #[inline(always)]
    fn round(&mut self) -> u64 {
        transpose(&mut self.boards.cells);
        let standing = advance(&mut self.boards, self.live);
        transpose(&mut self.boards.cells);

        self.guess_in(standing.stalled);
        for lane in ones(standing.solved) {
            self.record(lane);
        }
        let before = self.live;
        for lane in ones(standing.failed | standing.solved) {
            self.retreat(lane);
        }
        before & !self.live
    }

    #[inline(always)]
    fn start(&mut self, lane: usize) {
        let next = self.outcomes.len();
        let Some(puzzle) = self.puzzles.get(next) else { return };
        self.outcomes.push(ClassicOutcome::UNKNOWN);
        Shelf::new(&mut self.boards.cells, lane).load(self.simd, puzzle);
        self.lanes[lane % MOST_LANES] = Lane { puzzle: next, ..Lane::default() };
        self.live |= 1 << lane;
    }

    /// Makes a guess in each of `lanes`, and up to two more in the bold ones.
    #[inline(always)]
    fn guess_in(&mut self, mut lanes: u64) {
        for turn in 0..3 {
            let best = branch::best_of_all(&self.boards.choices);
            for lane in ones(std::mem::take(&mut lanes) & !best.simd_eq(0).to_bitmask()) {
                self.guess(lane, branch::name_of(best[lane % V::LEN]));
                lanes |= u64::from(self.lanes[lane % MOST_LANES].is_bold(turn)) << lane;
            }
            if lanes == 0 {
                break;
            }
            self.boards.choices = branch::apart_from(best, &self.boards.choices);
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

        let (mut shelf, saved) = (Shelf::new(&mut self.boards.cells, lane), &mut self.stack[slot]);
        shelf.save(saved);
        let candidates = shelf.cell(cell);
        (*candidates, saved[cell]) = branch::split(*candidates);
        saved[GUESSED] = cell as u16;
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let search = &mut self.lanes[lane % MOST_LANES];
        let solution = &mut self.outcomes[search.puzzle].solutions[search.found];
        Shelf::new(&mut self.boards.cells, lane).unload(self.simd, solution);
        search.found += 1;
    }

    /// Goes back to the last guess, or ends the search.
    #[inline(always)]
    fn retreat(&mut self, lane: usize) {
        let search = &mut self.lanes[lane % MOST_LANES];
        if search.depth == 0 || search.found == self.solver.solutions_wanted() {
            let found = search.found;
            return self.finish(lane, End::Found(found));
        }
        if search.is_stuck(self.solver, &self.puzzles[search.puzzle]) {
            return self.finish(lane, End::Stuck);
        }
        search.depth -= 1;
        search.retreats += 1;
        let saved = &self.stack[search.depth * V::LEN + lane];
        Shelf::new(&mut self.boards.cells, lane).restore(saved);

        self.boards.weights[usize::from(saved[GUESSED])][lane % V::LEN] += branch::BLAME;
        if search.retreats.is_multiple_of(branch::HALF_LIFE) {
            for weights in &mut self.boards.weights {
                weights[lane % V::LEN] = branch::halved(weights[lane % V::LEN]);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, end: End) {
        let Lane { puzzle, guesses, retreats, .. } = self.lanes[lane % MOST_LANES];
        let counters = Counters { nodes: (1 + guesses + retreats).into(), guesses: guesses.into() };
        let outcome = &mut self.outcomes[puzzle];
        match end {
            End::Stuck => *outcome = self.solver.solve_straggler(&self.puzzles[puzzle], counters),
            End::Found(count) => {
                let allowed = self.solver.budget.allows(counters.nodes);
                outcome.status =
                    if allowed { self.solver.status_of(count) } else { Status::Unknown };
                outcome.counters = counters;
            }
        }
        self.live &= !(1 << lane);
        self.boards.forgive(lane);
    }
}
