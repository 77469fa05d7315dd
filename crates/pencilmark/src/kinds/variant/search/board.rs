//! The candidates of every cell, and the work that changes to them have left to do.

use super::network::{Network, Propagators};
use super::vector::{SHEET, Sheet};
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
    placed: u128,
}

#[repr(C, align(64))]
pub(super) struct Board {
    /// The lanes past the last cell hold a placed 1, and are no cell's peers.
    pub(super) cells: [Digits; 3 * SHEET],
    /// The digits that are about to be taken from each cell.
    pub(super) struck: [Sheet; 3],
    /// The propagators that have yet to see a change.
    pub(super) due: Propagators,
    /// For each sheet, the cells whose one digit has been taken from their peers.
    pub(super) placed: [u128; 3],
}

impl Board {
    pub(super) fn new(network: &Network) -> Self {
        let (allowed, mut cells) = (&network.model.allowed, [1; 3 * SHEET]);
        cells[..allowed.len()].copy_from_slice(allowed);
        let past_the_end =
            |sheet: usize| u128::MAX << allowed.len().saturating_sub(sheet * SHEET).min(SHEET);
        let (struck, placed) = ([Sheet([0; SHEET]); 3], [0, 1, 2].map(past_the_end));
        Self { cells, struck, due: network.all, placed }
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
        self.placed[..network.sheets].iter().all(|&placed| placed == u128::MAX)
    }

    /// Whether some cell has one of its `wanted` digits.
    #[inline(always)]
    pub(super) fn has_any(&self, wanted: &[Digits]) -> bool {
        self.cells.iter().zip(wanted).fold(0, |all, (digits, wanted)| all | digits & wanted) != 0
    }

    /// Leaves a cell only the candidates that are among `digits`, of which it has some.
    #[inline(always)]
    pub(super) fn keep(&mut self, network: &Network, cell: u8, digits: Digits) {
        self.cells[usize::from(cell)] &= digits;
        self.due.extend(&network.watchers[usize::from(cell)]);
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: u8) -> Digits {
        self.cells[usize::from(cell)]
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
