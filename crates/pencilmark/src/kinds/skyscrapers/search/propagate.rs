//! Deduction to a fixed point, on all the lines of a sheet at once.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::distinct::{singles, subsets};
use super::sheets::{LANES, Lines, Shape, Sheets, Slice};
use super::sight::{View, Walks};
use super::vector::{Lanes, load, occupied, restrict, splat, transpose};
use crate::{Clues, Side};

pub(super) struct Propagator {
    shape: Shape,
    /// By sheet: the clues at the near and at the far end of its lines.
    clues: [[Slice; 2]; 2],
    walks: Walks,
    /// Whether to look for subsets, which pay only on a hard puzzle.
    pub(super) thorough: bool,
}

impl Propagator {
    pub(super) fn new(given: &Clues) -> Self {
        let shape = Shape::new(given.size());
        let mut clues = [[[0; LANES]; 2]; 2];
        let sides = [(0, [Side::Top, Side::Bottom]), (shape.first_row, [Side::Left, Side::Right])];
        for (first, ends) in sides {
            for (slice, side) in clues[first / LANES].iter_mut().zip(ends) {
                for (lane, &clue) in slice[first % LANES..].iter_mut().zip(given.side(side)) {
                    *lane = clue.into();
                }
            }
        }
        let largest = given.values().iter().copied().max().unwrap_or(0);
        Self { shape, clues, walks: Walks::new(shape.size, largest.into()), thorough: false }
    }

    /// Deduces all that it can on a board whose `changed` lines have not been looked at. The error
    /// holds lines that cannot be filled.
    #[inline(always)]
    pub(super) fn settle<S: Simd>(
        &mut self,
        simd: S,
        board: &mut Sheets,
        changed: Lines,
    ) -> Result<(), Lines> {
        let (size, last) = (self.shape.size, self.shape.sheets() - 1);
        let live = by_sheet(self.shape.lines());
        // The clues cost more than singles, so they are applied only when no single is left.
        let (mut for_singles, mut for_clues) = (by_sheet(changed), [0; 2]);
        let mut sheet = last;
        while for_singles != [0; 2] || for_clues != [0; 2] {
            sheet ^= last;
            let cells = &mut board[sheet * size..][..size];
            let lines = |lanes| Lines::from(lanes) << (sheet * LANES);
            if for_singles[sheet] != 0 {
                for_clues[sheet] |= for_singles[sheet];
                for_singles[sheet] = singles(simd, cells, live[sheet]).map_err(lines)?;
            }
            if for_singles == [0; 2] {
                let stale = std::mem::take(&mut for_clues[sheet]);
                for_singles[sheet] = self.clues(simd, cells, sheet, stale).map_err(lines)?;
                if self.thorough && stale != 0 && for_singles[sheet] == 0 {
                    for_singles[sheet] = subsets(simd, cells, live[sheet]).map_err(lines)?;
                }
            }
            if for_singles[sheet] != 0 {
                for_singles[sheet ^ last] |=
                    if last == 0 { mirror_halves(simd, cells) } else { mirror(simd, board, sheet) };
            }
        }
        Ok(())
    }

    /// Applies the clues at both ends of the `stale` lanes, and returns the lanes that changed.
    #[inline(always)]
    fn clues<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut [Slice],
        sheet: usize,
        stale: Lanes,
    ) -> Result<Lanes, Lanes> {
        let mut changed = 0;
        for (end, clues) in self.clues[sheet].iter().enumerate() {
            let view = View { sheet: cells, from_far_end: end == 1 };
            changed |= self.walks.prune(view, load(simd, clues), stale | changed)?;
        }
        Ok(changed)
    }
}

fn by_sheet(lines: Lines) -> [Lanes; 2] {
    [lines as Lanes, (lines >> LANES) as Lanes]
}

/// Copies what one of two sheets has learnt to the other, and returns the lanes changed there.
#[inline(always)]
fn mirror<S: Simd>(simd: S, board: &mut Sheets, from: usize) -> Lanes {
    let size = board.len() / 2;
    let mut square = [splat(simd, 0); LANES];
    for (depth, row) in square.iter_mut().enumerate() {
        *row = load(simd, &board[from * size + depth.min(size - 1)]);
    }
    let mut removed = splat(simd, 0);
    for (slice, turned) in board[(1 - from) * size..][..size].iter_mut().zip(&transpose(square)) {
        removed |= restrict(slice, *turned);
    }
    occupied(removed)
}

/// The same between the columns and the rows that share a sheet.
#[inline(always)]
fn mirror_halves<S: Simd>(simd: S, sheet: &mut [Slice]) -> Lanes {
    let [mut columns, mut rows] = [[u16x8::splat(simd, 0); LANES / 2]; 2];
    for depth in 0..LANES / 2 {
        (columns[depth], rows[depth]) = load(simd, &sheet[depth.min(sheet.len() - 1)]).split();
    }
    let (columns, rows) = (transpose(rows), transpose(columns));
    let mut removed = splat(simd, 0);
    for (slice, (columns, rows)) in sheet.iter_mut().zip(columns.iter().zip(&rows)) {
        removed |= restrict(slice, columns.combine(*rows));
    }
    occupied(removed)
}
