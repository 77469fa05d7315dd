//! One propagation of a board, and what a propagator can do in it.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::board::{Board, Contradiction};
use super::network::{Network, Propagators};
use super::vector::{SHEET, Sheet, Wide, cells_of, joined, load, store};
use crate::ground::simd::each;
use crate::kinds::variant::model::Digits;

/// A board while its propagators run. What changes at every step is kept here, in registers.
pub(super) struct Pass<'a, S: Simd> {
    pub(super) simd: S,
    pub(super) network: &'a Network,
    pub(super) board: &'a mut Board,
    /// The [`Propagators`] that have yet to see a change.
    pub(super) due: u64x8<S>,
}

impl<'a, S: Simd> Pass<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, network: &'a Network, board: &'a mut Board) -> Self {
        let due = u64x8::load_array(simd, std::mem::take(&mut board.due).0);
        Self { simd, network, board, due }
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: u8) -> Digits {
        self.board.get(cell)
    }

    /// Leaves a cell only the candidates that are among `digits`.
    #[inline(always)]
    pub(super) fn narrow(&mut self, cell: u8, digits: Digits) -> Result<(), Contradiction> {
        let (before, after) = (self.get(cell), self.get(cell) & digits);
        let watchers = &self.network.watchers[usize::from(cell)];
        let woken = select_unpredictable(after != before, watchers, &Propagators::NONE);
        self.board.set(cell, after);
        self.due |= u64x8::load_array_ref(self.simd, &woken.0);
        if after == 0 { Err(Contradiction) } else { Ok(()) }
    }

    /// The digits `held` are each in one of `cells`, so a cell that sees all of a digit's places
    /// among them cannot have it.
    #[inline(always)]
    pub(super) fn point(&mut self, cells: &[u8], held: Digits) {
        let (simd, network, board) = (self.simd, self.network, &mut *self.board);
        for sheet in 0..network.sheets.min(3) {
            let sight = &network.sight[sheet * network.watchers.len()..];
            let mut struck = [Wide::splat(simd, held); 3];
            for &cell in cells {
                let peers = load(simd, &sight[usize::from(cell)].0);
                let absent = Wide::splat(simd, !board.get(cell));
                struck = each!(at < 3 => struck[at] & (peers[at] | absent));
            }
            let before = load(simd, &board.struck[sheet].0);
            store(each!(at < 3 => before[at] | struck[at]), &mut board.struck[sheet].0);
        }
    }

    /// Takes away the struck digits, and the digit of each solved cell from its peers, until no
    /// more cells are solved.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        if self.network.sheets == 1 { self.settle_sheets::<1>() } else { self.settle_sheets::<3>() }
    }

    #[inline(always)]
    fn settle_sheets<const SHEETS: usize>(&mut self) -> Result<(), Contradiction> {
        let (simd, network, board) = (self.simd, self.network, &mut *self.board);
        let (count, none) = (network.watchers.len(), Wide::splat(simd, 0));
        let (mut struck, mut changed) = ([[none; 3]; SHEETS], [0; SHEETS]);
        for (struck, sheet) in struck.iter_mut().zip(&mut board.struck) {
            *struck = load(simd, &std::mem::replace(sheet, Sheet([0; SHEET])).0);
        }
        loop {
            let mut solved = [0; SHEETS];
            for sheet in 0..SHEETS {
                let cells = &mut board.cells.as_chunks_mut::<SHEET>().0[sheet];
                let before = load(simd, cells);
                let after = each!(at < 3 => before[at] & !struck[sheet][at]);
                store(after, cells);
                if after[0].min(after[1]).min(after[2]).simd_eq(0).any_true() {
                    return Err(Contradiction);
                }
                let single = each!(at < 3 => (after[at] & (after[at] - 1)).simd_eq(0).to_bitmask());
                changed[sheet] |=
                    joined(each!(at < 3 => after[at].simd_ne(before[at]).to_bitmask()));
                solved[sheet] = joined(single) & !board.placed[sheet];
                board.placed[sheet] |= solved[sheet];
            }
            if solved.iter().fold(0, |all, cells| all | cells) == 0 {
                break;
            }
            for (from, solved) in solved.into_iter().enumerate() {
                for cell in cells_of(from, solved) {
                    let digit = Wide::splat(simd, board.get(cell));
                    for (sheet, struck) in struck.iter_mut().enumerate() {
                        let peers = load(simd, &network.sight[sheet * count + usize::from(cell)].0);
                        *struck = each!(at < 3 => struck[at] | peers[at] & digit);
                    }
                }
            }
        }
        for (sheet, changed) in changed.into_iter().enumerate() {
            for cell in cells_of(sheet, changed) {
                self.due |= u64x8::load_array_ref(simd, &network.watchers[usize::from(cell)].0);
            }
        }
        Ok(())
    }
}
