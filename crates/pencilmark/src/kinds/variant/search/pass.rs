//! One propagation of a board, and what a propagator can do in it.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::board::{Board, Contradiction};
use super::network::{Network, Propagators};
use super::vector::{SHEET, Sheet, Wide, joined, load, store};
use crate::ground::simd::each;
use crate::ground::values::ones;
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
        let (simd, network, board) = (self.simd, self.network, &mut *self.board);
        let (count, mut changed) = (network.watchers.len(), [[0; 2]; 3]);
        let sheets = network.sheets.min(3);
        loop {
            let mut solved = [[0; 2]; 3];
            for sheet in 0..sheets {
                let cells = &mut board.cells.as_chunks_mut::<SHEET>().0[sheet];
                let (before, struck) = (load(simd, cells), load(simd, &board.struck[sheet].0));
                let after = each!(at < 3 => before[at] & !struck[at]);
                store(after, cells);
                board.struck[sheet] = Sheet([0; SHEET]);
                if after[0].min(after[1]).min(after[2]).simd_eq(0).any_true() {
                    return Err(Contradiction);
                }
                let lost = joined(each!(at < 3 => after[at].simd_ne(before[at]).to_bitmask()));
                let single =
                    joined(each!(at < 3 => (after[at] & (after[at] - 1)).simd_eq(0).to_bitmask()));
                for word in 0..2 {
                    changed[sheet][word] |= lost[word];
                    solved[sheet][word] = single[word] & !board.placed[sheet][word];
                    board.placed[sheet][word] |= single[word];
                }
            }
            if solved.as_flattened().iter().fold(0, |all, word| all | word) == 0 {
                break;
            }
            for sheet in 0..sheets {
                let sight = &network.sight[sheet * count..][..count];
                let mut struck = [Wide::splat(simd, 0); 3];
                for (from, &solved) in solved[..sheets].iter().enumerate() {
                    each_cell(
                        from,
                        solved,
                        #[inline(always)]
                        |cell| {
                            let peers = load(simd, &sight[usize::from(cell)].0);
                            let digit = Wide::splat(simd, board.get(cell));
                            struck = each!(at < 3 => struck[at] | peers[at] & digit);
                        },
                    );
                }
                store(struck, &mut board.struck[sheet].0);
            }
        }
        let mut due = self.due;
        for (sheet, &changed) in changed[..sheets].iter().enumerate() {
            each_cell(
                sheet,
                changed,
                #[inline(always)]
                |cell| {
                    due |= u64x8::load_array_ref(simd, &network.watchers[usize::from(cell)].0);
                },
            );
        }
        self.due = due;
        Ok(())
    }
}

#[inline(always)]
fn each_cell(sheet: usize, lanes: [u64; 2], mut visit: impl FnMut(u8)) {
    for (word, lanes) in lanes.into_iter().enumerate() {
        for bit in ones(lanes) {
            visit((sheet * SHEET + word * 64 + bit) as u8);
        }
    }
}
