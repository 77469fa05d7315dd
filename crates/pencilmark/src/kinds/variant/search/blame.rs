//! The first way to choose guesses, which needs no preparation: where the search has failed before.

use super::board::{Board, Guess};
use super::network::{Network, Sort};

/// The contradictions in a period.
const PERIOD: u32 = 64;

/// How often each cell has been at fault.
pub(super) struct Blame {
    /// It is padded to whole vectors.
    pub(super) cells: Vec<f32>,
    contradictions: u32,
}

impl Blame {
    /// A cell starts with more, the more constraints it is in.
    #[inline(always)]
    pub(super) fn new(network: &Network) -> Self {
        let mut cells = vec![0.0; network.watchers.len().next_multiple_of(32)];
        for (blame, watchers) in cells.iter_mut().zip(&network.watchers) {
            let constraints = &watchers.0[..2 * Sort::House as usize];
            *blame = (1 + constraints.iter().map(|word| word.count_ones()).sum::<u32>()) as f32;
        }
        Self { cells, contradictions: 0 }
    }

    /// Blames the cell of the latest choice, and those of the propagator that failed. Gives whether a
    /// period has ended.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        network: &Network,
        latest: Option<u8>,
        culprit: Option<(Sort, usize)>,
    ) -> bool {
        let mut blame = |cell: u8| self.cells[usize::from(cell)] += 1.0;
        latest.into_iter().for_each(&mut blame);
        network.each_cell_of(culprit, blame);
        self.contradictions = (self.contradictions + 1) % PERIOD;
        self.contradictions == 0
    }

    /// A digit for the open cell with the most blame over the cube of its number of candidates.
    #[inline(always)]
    pub(super) fn choose(&self, board: &Board) -> Guess {
        // A positive float sorts as its bits do, and the lowest byte can make way for the cell.
        let mut best = 0;
        for (cell, (&digits, blame)) in (0..).zip(board.cells.iter().zip(&self.cells)) {
            let count = digits.count_ones();
            let score = (blame / (count * count * count) as f32).to_bits() & !0xff | (0xff ^ cell);
            best = best.max(if count > 1 { score } else { 0 });
        }
        let (cell, digits) = (!best as u8, board.get(!best as u8));
        Guess { cell, digit: 1 << digits.trailing_zeros(), one_of: digits.count_ones() }
    }
}
