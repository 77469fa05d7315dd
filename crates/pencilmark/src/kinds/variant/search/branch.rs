//! Choosing the next guess.

use super::board::Board;
use super::network::Network;
use crate::kinds::variant::model::Digits;

/// A digit for a cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: u8,
    pub(super) digit: Digits,
}

/// How often each cell has been at fault.
pub(super) struct Blame(Vec<f32>);

impl Blame {
    /// A cell starts with more, the more constraints it is in.
    pub(super) fn new(network: &Network) -> Self {
        let count = |words: &[u64; 8]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        Self(network.watchers.iter().map(|watchers| count(&watchers.0) as f32).collect())
    }

    pub(super) fn fail(&mut self, cell: u8) {
        self.0[usize::from(cell)] += 1.0;
    }

    /// The open cell with the most blame for each candidate, or `None` if the board is full.
    #[inline(always)]
    pub(super) fn choose(&self, network: &Network, board: &Board) -> Option<Guess> {
        let (mut best, mut most) = (None, -1.0);
        board.each_open(
            network,
            #[inline(always)]
            |cell| {
                let score = self.0[usize::from(cell)] / board.get(cell).count_ones() as f32;
                if score > most {
                    (best, most) = (Some(cell), score);
                }
            },
        );
        best.map(|cell| Guess { cell, digit: 1 << board.get(cell).trailing_zeros() })
    }
}
