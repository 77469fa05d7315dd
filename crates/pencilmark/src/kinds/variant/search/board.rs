//! The candidates of every cell, and the work that changes to them have left to do.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::network::{Network, Propagators};
use super::vector::{SHEET, Sheet, Wide, joined, load, store};
use crate::ground::simd::each;
use crate::ground::values::ones;
use crate::kinds::variant::model::Digits;

/// The board cannot be completed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction;

/// A digit for a cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: u8,
    pub(super) digit: Digits,
    /// The number of candidates, one of which is true, that it was chosen from.
    pub(super) one_of: u32,
}

/// What a guess saves of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Saved {
    cells: [Digits; SHEET],
    placed: [u64; 2],
}

#[repr(C, align(64))]
pub(super) struct Board {
    /// The lanes past the last cell hold a placed 1, and are no cell's peers.
    cells: [Digits; 3 * SHEET],
    /// The digits that the next [`settle`](Self::settle) is to take from each cell.
    struck: [Sheet; 3],
    /// The propagators that have yet to see a change.
    pub(super) due: Propagators,
    /// For each sheet, the cells whose one digit has been taken from their peers.
    placed: [[u64; 2]; 3],
    /// How often a cell has been narrowed.
    pub(super) changes: u64,
}

impl Board {
    pub(super) fn new(network: &Network) -> Self {
        let (allowed, mut cells) = (&network.model.allowed, [1; 3 * SHEET]);
        cells[..allowed.len()].copy_from_slice(allowed);
        let past_the_end = |sheet: usize| {
            let lanes = u128::MAX << allowed.len().saturating_sub(sheet * SHEET).min(SHEET);
            [lanes as u64, (lanes >> 64) as u64]
        };
        let (struck, placed) = ([Sheet([0; SHEET]); 3], [0, 1, 2].map(past_the_end));
        Self { cells, struck, due: network.all, placed, changes: 0 }
    }

    pub(super) fn wake_all(&mut self, network: &Network) {
        self.due = network.all;
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: u8, digits: Digits) {
        self.cells[usize::from(cell)] = digits;
    }

    /// Whether no cell is open, once the board is settled.
    #[inline(always)]
    pub(super) fn is_full(&self, network: &Network) -> bool {
        self.placed[..network.sheets].iter().all(|&placed| placed == [u64::MAX; 2])
    }

    /// As [`narrow`](Self::narrow), where some candidate is known to be left.
    #[inline(always)]
    pub(super) fn keep(&mut self, network: &Network, cell: u8, digits: Digits) {
        self.cells[usize::from(cell)] &= digits;
        self.due.extend(&network.watchers[usize::from(cell)]);
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: u8) -> Digits {
        self.cells[usize::from(cell)]
    }

    /// The cells that have more than one candidate, once the board is settled.
    #[inline(always)]
    pub(super) fn each_open(&self, network: &Network, mut visit: impl FnMut(u8)) {
        for sheet in 0..network.sheets {
            let [low, high] = self.placed[sheet];
            each_cell(
                sheet,
                [!low, !high],
                #[inline(always)]
                |cell| visit(cell),
            );
        }
    }

    /// Leaves a cell only the candidates that are among `digits`.
    #[inline(always)]
    pub(super) fn narrow(
        &mut self,
        network: &Network,
        cell: u8,
        digits: Digits,
    ) -> Result<(), Contradiction> {
        // Whether anything changes is too hard to predict for a branch to pay.
        let (before, after) = (self.get(cell), self.get(cell) & digits);
        let watchers = &network.watchers[usize::from(cell)];
        self.cells[usize::from(cell)] = after;
        self.due.extend(std::hint::select_unpredictable(
            after != before,
            watchers,
            &Propagators::NONE,
        ));
        self.changes += u64::from(after != before);
        if after == 0 { Err(Contradiction) } else { Ok(()) }
    }

    /// Of the propagators that are due, keeps these. A write of one word would stall the next read
    /// of all eight.
    #[inline(always)]
    pub(super) fn keep_due<S: Simd>(&mut self, kept: u64x8<S>) {
        (u64x8::load_array_ref(kept.simd, &self.due.0) & kept).store_array(&mut self.due.0);
    }

    #[inline(always)]
    pub(super) fn first_sheet(&self) -> &[Digits; SHEET] {
        &self.cells.as_chunks().0[0]
    }

    /// The digits `held` are each in one of `cells`, so a cell that sees all of a digit's places
    /// among them cannot have it.
    #[inline(always)]
    pub(super) fn point<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        cells: &[u8],
        held: Digits,
    ) {
        for sheet in 0..network.sheets.min(3) {
            let sight = &network.sight[sheet * network.watchers.len()..];
            let mut struck = [Wide::splat(simd, held); 3];
            for &cell in cells {
                let peers = load(simd, &sight[usize::from(cell)].0);
                let absent = Wide::splat(simd, !self.get(cell));
                struck = each!(at < 3 => struck[at] & (peers[at] | absent));
            }
            let before = load(simd, &self.struck[sheet].0);
            store(each!(at < 3 => before[at] | struck[at]), &mut self.struck[sheet].0);
        }
    }

    /// Takes away the struck digits, and the digit of each solved cell from its peers, until no
    /// more cells are solved.
    #[inline(always)]
    pub(super) fn settle<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
    ) -> Result<(), Contradiction> {
        let (count, mut changed) = (network.watchers.len(), [[0; 2]; 3]);
        let sheets = network.sheets.min(3);
        loop {
            let mut solved = [[0; 2]; 3];
            for sheet in 0..sheets {
                let cells = &mut self.cells.as_chunks_mut::<SHEET>().0[sheet];
                let (before, struck) = (load(simd, cells), load(simd, &self.struck[sheet].0));
                let after = each!(at < 3 => before[at] & !struck[at]);
                store(after, cells);
                self.struck[sheet] = Sheet([0; SHEET]);
                if after[0].min(after[1]).min(after[2]).simd_eq(0).any_true() {
                    return Err(Contradiction);
                }
                let lost = joined(each!(at < 3 => after[at].simd_ne(before[at]).to_bitmask()));
                let single =
                    joined(each!(at < 3 => (after[at] & (after[at] - 1)).simd_eq(0).to_bitmask()));
                for word in 0..2 {
                    changed[sheet][word] |= lost[word];
                    solved[sheet][word] = single[word] & !self.placed[sheet][word];
                    self.placed[sheet][word] |= single[word];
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
                            let digit = Wide::splat(simd, self.get(cell));
                            struck = each!(at < 3 => struck[at] | peers[at] & digit);
                        },
                    );
                }
                store(struck, &mut self.struck[sheet].0);
            }
        }
        let mut due = self.due;
        for (sheet, &changed) in changed[..sheets].iter().enumerate() {
            each_cell(
                sheet,
                changed,
                #[inline(always)]
                |cell| {
                    due.extend(&network.watchers[usize::from(cell)]);
                },
            );
        }
        self.due = due;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn save(&self, network: &Network, stack: &mut Vec<Saved>) {
        for sheet in 0..network.sheets {
            let cells = self.cells.as_chunks::<SHEET>().0[sheet];
            stack.push(Saved { cells, placed: self.placed[sheet] });
        }
    }

    /// Goes back to the board that was last saved.
    #[inline(always)]
    pub(super) fn restore(&mut self, network: &Network, stack: &mut Vec<Saved>) {
        let kept = stack.len() - network.sheets;
        for (sheet, saved) in stack[kept..].iter().enumerate() {
            self.cells.as_chunks_mut::<SHEET>().0[sheet] = saved.cells;
            (self.placed[sheet], self.struck[sheet]) = (saved.placed, Sheet([0; SHEET]));
        }
        stack.truncate(kept);
        self.due = Propagators::default();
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

impl Network {
    #[inline(always)]
    pub(super) fn fill_sight<S: Simd>(&mut self, simd: S) {
        let count = self.model.peers.len();
        self.sight.reserve_exact(self.sheets * count);
        for sheet in 0..self.sheets {
            for peers in &self.model.peers {
                let part = |at: usize| peers.0.get(at / 2).map_or(0, |word| word >> (at % 2 * 32));
                let mut lanes = Sheet([0; SHEET]);
                let vectors = each!(at < 3 => {
                    let mask = <Wide<S> as SimdBase<S>>::Mask::from_bitmask(simd, part(3 * sheet + at));
                    mask.select(Wide::splat(simd, !0), Wide::splat(simd, 0))
                });
                store(vectors, &mut lanes.0);
                self.sight.push(lanes);
            }
        }
    }
}
