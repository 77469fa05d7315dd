//! Depth-first search over a stack of boards.

use fearless_simd::Simd;

use super::branch::Blame;
use super::propagate::Propagator;
use super::sheets::{Lines, Place, Shape, Sheets, Slice};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::dispatch;
use crate::shared::search::Search;
use crate::{Grid, Skyscrapers};

/// How many contradictions are allowed before the first change of subtree.
const PATIENCE: u64 = 100;

pub(super) struct Backtracker {
    shape: Shape,
    propagator: Propagator,
    blame: Blame,
    /// The boards that are still to be searched, end to end. After them is the last one tried.
    boards: Vec<Slice>,
    /// For each board still to be searched, the lines that have changed since it was settled.
    changed: Vec<Lines>,
    /// The contradictions since the last solution or change of subtree, and how many are allowed.
    failures: u64,
    patience: u64,
}

impl Backtracker {
    pub(super) fn new(puzzle: &Skyscrapers) -> Self {
        let shape = Shape::new(puzzle.size());
        Self {
            shape,
            propagator: Propagator::new(puzzle.clues()),
            blame: Blame::new(),
            boards: shape.start(puzzle.givens()),
            changed: vec![shape.lines()],
            failures: 0,
            patience: PATIENCE,
        }
    }

    /// A search that treats every puzzle as a hard one.
    #[cfg(test)]
    pub(super) fn restless(puzzle: &Skyscrapers) -> Self {
        let mut search = Self { patience: 1, ..Self::new(puzzle) };
        search.propagator.thorough = true;
        search
    }

    /// Goes on to the next solution, if there is one, without making a grid of it.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let level = meter.simd.level_or_best();
        dispatch!(level, simd => self.descend(simd, meter))
    }

    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<bool, Stopped> {
        while let Some(changed) = self.changed.pop() {
            meter.node()?;
            let start = self.changed.len() * self.shape.slices();
            self.boards.truncate(start + self.shape.slices());
            let board = &mut self.boards[start..];
            if let Err(broken) = self.propagator.settle(simd, board, changed) {
                self.blame.add(changed, broken);
                self.fail();
            } else if let Some(place) = self.blame.choose(simd, self.shape, board) {
                meter.guess();
                self.split(start, place);
            } else {
                self.failures = 0;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Splits the last board in two. In the upper one a cell takes its tallest candidate, and in
    /// the lower one it loses it.
    #[inline(always)]
    fn split(&mut self, start: usize, place: Place) {
        let shape = self.shape;
        self.boards.extend_from_within(start..);
        let (without, with) = self.boards[start..].split_at_mut(shape.slices());
        let tallest = 1 << shape.heights(with, place).ilog2();
        shape.keep(with, place, tallest);
        shape.keep(without, place, !tallest);
        self.changed.extend([shape.lines_through(place); 2]);
    }

    /// An early bad guess can lead into a vast subtree with no solution. So when contradictions
    /// pile up, the waiting board with the most candidates is moved to the top of the stack. Unlike
    /// a restart, this loses no work and repeats no solution. The allowance grows each time, so
    /// that few subtrees are left half searched.
    fn fail(&mut self) {
        self.failures += 1;
        if self.failures < self.patience {
            return;
        }
        (self.failures, self.patience) = (0, self.patience + self.patience.div_ceil(10));
        self.propagator.thorough = true;
        let slices = self.shape.slices();
        let waiting = &mut self.boards[..self.changed.len() * slices];
        let boards = waiting.chunks_exact(slices).enumerate();
        if let Some((widest, _)) = boards.max_by_key(|&(_, board)| candidates(board)) {
            waiting[widest * slices..].rotate_left(slices);
            self.changed[widest..].rotate_left(1);
        }
    }
}

fn candidates(board: &Sheets) -> u32 {
    board.as_flattened().iter().map(|cell| cell.count_ones()).sum()
}

impl Search for Backtracker {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        let found = self.advance(meter)?;
        let last_tried = &self.boards[self.changed.len() * self.shape.slices()..];
        Ok(found.then(|| self.shape.towers(last_tried)))
    }
}
