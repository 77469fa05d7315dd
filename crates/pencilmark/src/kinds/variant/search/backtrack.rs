//! Depth-first search: guess a digit, and when nothing more lies that way, strike it out.

use fearless_simd::Simd;

use super::board::{Board, Saved};
use super::branch::{Blame, Guess};
use super::network::Network;
use super::propagate::{Scratch, propagate};
use crate::Grid;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::dispatch;
use crate::kinds::variant::model::smallest;
use crate::shared::search::Search;

pub(super) struct Backtrack {
    network: Network,
    board: Board,
    scratch: Scratch,
    blame: Blame,
    /// The open guesses, and the board before each.
    guesses: Vec<Guess>,
    saved: Vec<Saved>,
    /// Whether the board is a solution that has been given.
    is_spent: bool,
}

impl Backtrack {
    pub(super) fn new(network: Network) -> Self {
        Self {
            board: Board::new(&network),
            scratch: Scratch::default(),
            blame: Blame::new(&network),
            network,
            guesses: Vec::new(),
            saved: Vec::new(),
            is_spent: false,
        }
    }

    /// Whether it has come to another solution.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.network.sight.is_empty() {
            self.network.fill_sight(simd);
        }
        let Self { network, board, scratch, blame, guesses, saved, is_spent } = self;
        let mut last = None;
        loop {
            if std::mem::take(is_spent) {
                let Some(guess) = guesses.pop() else { return Ok(false) };
                board.restore(network, saved);
                // The cell was open, so it has another digit.
                _ = board.narrow(network, guess.cell, !guess.digit);
                last = Some(guess.cell);
            }
            meter.node()?;
            if propagate(simd, network, board, scratch).is_err() {
                last.into_iter().for_each(|cell| blame.fail(cell));
                *is_spent = true;
                continue;
            }
            let Some(guess) = blame.choose(network, board) else {
                *is_spent = true;
                return Ok(true);
            };
            meter.guess();
            board.save(network, saved);
            guesses.push(guess);
            _ = board.narrow(network, guess.cell, guess.digit);
            last = Some(guess.cell);
        }
    }
}

impl Search for Backtrack {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        let found = dispatch!(meter.simd.level_or_best(), simd => self.descend(simd, meter))?;
        let size = self.network.model.size;
        let digit = |cell| smallest(self.board.get(cell as u8)) as u8;
        Ok(found.then(|| Grid::from_values(size, (0..size * size).map(digit).collect::<Vec<_>>())))
    }
}
