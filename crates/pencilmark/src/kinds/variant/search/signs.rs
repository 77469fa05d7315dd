//! Propagation alone, on a square whose signs and givens keep changing.

use super::board::Board;
use super::lanes;
use super::network::Network;
use super::propagate::{Scratch, propagate};
use crate::ground::simd::dispatch;
use crate::kinds::variant::model::{Digits, Model, only};
use crate::shared::latin::Latin;
use crate::{Cell, Simd};

/// A sign stands between two cells that already see each other. So the network, which takes most of
/// the time of an easy search, is built only once.
pub(crate) struct SignedSquare {
    network: Network,
    board: Board,
    scratch: Scratch,
    simd: Simd,
}

impl SignedSquare {
    /// With the houses of a square, and no clue.
    pub(crate) fn new(square: &Latin, simd: Simd) -> Self {
        let mut network = Network::new(Model::of_houses(square));
        network.sight = dispatch!(simd.level_or_best(), simd => lanes::sight(simd, &network.model));
        Self { board: Board::new(&network), network, scratch: Scratch::default(), simd }
    }

    /// Takes away every clue.
    pub(crate) fn clear(&mut self) {
        self.network.model.pairs.clear();
        self.board = Board::new(&self.network);
    }

    pub(crate) fn give(&mut self, cell: Cell, digit: u8) {
        self.board.set(cell.index(self.network.model.size) as u8, only(digit.into()));
    }

    pub(crate) fn add_sign(&mut self, [greater, smaller]: [Cell; 2]) {
        self.network.model.rise([smaller, greater], 1);
    }

    /// Applies singles and the limits that signs set, and says whether that fills the square.
    pub(crate) fn settle(&mut self) -> bool {
        let Self { network, board, scratch, simd } = self;
        network.watch();
        board.wake_all(network);
        let holds =
            dispatch!(simd.level_or_best(), simd => propagate(simd, network, board, scratch));
        holds.is_ok() && board.is_full(network)
    }

    pub(crate) fn candidates(&self, cell: Cell) -> Digits {
        self.board.get(cell.index(self.network.model.size) as u8)
    }
}
