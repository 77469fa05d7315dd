//! What the clues at one end of a sheet's lines allow.
//!
//! Someone who walks along a line needs to remember only how many towers they have seen and the
//! tallest so far. For each depth and each number seen, one set holds the heights that this
//! *record* can have. A forward pass finds the records that can be reached, and a backward pass
//! keeps those that lead on to the clue. A candidate that no such walk uses is impossible. The
//! work grows with the size times the clue, and no permutation is ever listed.

use fearless_simd::mask16x16;
use fearless_simd::prelude::*;

use super::sheets::{LANES, Slice, all_heights};
use super::vector::{Lanes, Vector, above_some, below_some, load, occupied, restrict, splat};

/// Buffers for the two passes. They never need clearing.
pub(super) struct Walks {
    /// By depth: the heights that the record can have there, given that the line holds each height
    /// once.
    floors: [Slice; LANES],
    /// By depth, then by the number of towers seen less one: the records.
    records: Vec<Slice>,
}

/// The lines of a sheet, as seen from one end.
pub(super) struct View<'a> {
    pub(super) sheet: &'a mut [Slice],
    pub(super) from_far_end: bool,
}

impl View<'_> {
    #[inline(always)]
    fn at(&mut self, depth: usize) -> &mut Slice {
        &mut self.sheet[if self.from_far_end { self.sheet.len() - 1 - depth } else { depth }]
    }

    /// The lanes where a choice of heights may still change what is seen, and for the others
    /// the number seen. A cell is settled if it has one candidate or is surely hidden.
    #[inline(always)]
    fn glance<S: Simd>(&mut self, simd: S) -> (mask16x16<S>, Vector<S>) {
        let [mut record, mut seen, mut doubt] = [splat(simd, 0); 3];
        for depth in 0..self.sheet.len() {
            let cell = load(simd, self.at(depth));
            let shortest = cell & !above_some(cell);
            seen += shortest.saturating_sub(record).min(1);
            record = record.max(shortest);
            doubt |= cell.saturating_sub(record);
        }
        (!doubt.simd_eq(0), seen)
    }
}

impl Walks {
    pub(super) fn new(size: usize, largest_clue: usize) -> Self {
        Self { floors: [[0; LANES]; LANES], records: vec![[0; LANES]; size * (largest_clue + 1)] }
    }

    /// Applies the clues of the `stale` lanes. Returns the lanes that changed, or as an error those
    /// whose visible towers are settled and do not match the clue. Any other line that cannot fit
    /// its clue is left with no candidates.
    #[inline(always)]
    pub(super) fn prune<S: Simd>(
        &mut self,
        mut view: View,
        clues: Vector<S>,
        stale: Lanes,
    ) -> Result<Lanes, Lanes> {
        let (simd, stale) = (clues.simd, stale & occupied(clues));
        if stale == 0 {
            return Ok(0);
        }
        let (in_doubt, seen) = view.glance(simd);
        let broken = stale & occupied(in_doubt.select(clues, seen) ^ clues);
        if broken != 0 {
            return Err(broken);
        }
        let wanted = in_doubt & mask16x16::from_bitmask(simd, stale.into());
        let clues = wanted.select(clues, splat(simd, 0));
        let most = usize::from(clues.reduce_max());
        if most == 0 {
            return Ok(0);
        }
        self.find_floors(simd, &mut view);
        self.forward(simd, &mut view, most);
        Ok(occupied(self.backward(&mut view, clues, most)))
    }

    /// The heights of a line differ, so the record is at least the number of towers passed, and
    /// at least every height that has no place further on.
    #[inline(always)]
    fn find_floors<S: Simd>(&mut self, simd: S, view: &mut View) {
        let size = view.sheet.len();
        let mut passed = splat(simd, all_heights(size));
        for (depth, floor) in self.floors[..size].iter_mut().enumerate().rev() {
            (!below_some(passed) & (u16::MAX << depth)).store_array(floor);
            passed &= !load(simd, view.at(depth));
        }
    }

    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, view: &mut View, most: usize) {
        let (mut before, mut rest) = self.records.split_at_mut(most + 1);
        (load(simd, view.at(0)) & load(simd, &self.floors[0])).store_array(&mut before[0]);
        for depth in 1..view.sheet.len() {
            let (cell, floor) = (load(simd, view.at(depth)), load(simd, &self.floors[depth]));
            let (hiding, showing) = (above_some(cell) & floor, cell & floor);
            let after;
            (after, rest) = rest.split_at_mut(most + 1);
            let counts = depth.min(most);
            let mut raised = splat(simd, 0);
            for (before, after) in before[..counts].iter().zip(&mut after[..counts]) {
                let record = load(simd, before);
                (record & hiding | raised).store_array(after);
                raised = showing & above_some(record);
            }
            raised.store_array(&mut after[counts]);
            before = after;
        }
    }

    /// Returns the heights that were removed. A lane whose clue is 0 is left alone.
    #[inline(always)]
    fn backward<S: Simd>(&mut self, view: &mut View, clues: Vector<S>, most: usize) -> Vector<S> {
        let (simd, size) = (clues.simd, view.sheet.len());
        let none = splat(simd, 0);
        let exempt = clues.simd_eq(0).select(!none, none);
        let (earlier, viable) = self.records.split_at_mut((size - 1) * (most + 1));
        for (seen, records) in (1..).zip(&mut viable[..most]) {
            restrict(records, clues.simd_eq(seen).select(!none, none));
        }
        viable[most] = [0; LANES];
        let mut removed = none;
        for depth in (1..size).rev() {
            let before = &earlier[(depth - 1) * (most + 1)..][..depth.min(most)];
            let used = step_back(load(simd, view.at(depth)), before, viable);
            removed |= restrict(view.at(depth), used | exempt);
        }
        removed | restrict(view.at(0), load(simd, &viable[0]) | exempt)
    }
}

/// Moves the `viable` records from after a cell to `before` it, and returns the candidates of the
/// cell that link the two.
#[inline(always)]
fn step_back<S: Simd>(cell: Vector<S>, before: &[Slice], viable: &mut [Slice]) -> Vector<S> {
    let (simd, hiding) = (cell.simd, above_some(cell));
    let [mut shown, mut hiders] = [splat(simd, 0); 2];
    let viable = &mut viable[..=before.len()];
    for (seen, records) in before.iter().enumerate() {
        let records = load(simd, records);
        let kept = records & hiding & load(simd, &viable[seen]);
        let raised = cell & above_some(records) & load(simd, &viable[seen + 1]);
        (kept | records & below_some(raised)).store_array(&mut viable[seen]);
        hiders |= kept;
        shown |= raised;
    }
    shown | below_some(hiders)
}
