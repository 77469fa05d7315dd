//! The solutions that shade more cells than they need.
//!
//! Whitening a needlessly shaded cell leaves a solution. So every solution leads to exactly one
//! *lean* solution, with no such cell, by whitening its last needless cell again and again. Here
//! those steps are walked backwards from a lean solution, and each step finds a new solution.

use super::frame::Spot;
use super::propagate::Propagator;
use super::shading::{Colour, Mark, Shading};

/// A walk over the solutions that lead to one lean solution.
pub(super) struct Spares {
    /// The cells that deduction left room to shade.
    possible: Vec<Spot>,
    /// The cells that can be added to the lean solution, in reading order. Adding one can only
    /// rule others out.
    candidates: Vec<Spot>,
    /// The candidates that are shaded now, each as its position and a mark to undo to.
    added: Vec<(usize, Mark)>,
    started: bool,
}

impl Spares {
    /// For the lean solutions that complete `shading`.
    pub(super) fn new(shading: &Shading) -> Self {
        let possible = shading.cells_with_room();
        Self { possible, candidates: Vec::new(), added: Vec::new(), started: false }
    }

    /// Moves the board to the next such solution. If there is none, the board is back at the lean
    /// one, and the walk is ready for another.
    pub(super) fn advance(&mut self, board: &mut Propagator) -> bool {
        if !self.started {
            self.start(board);
        }
        let mut from = self.added.last().map_or(0, |&(position, _)| position + 1);
        loop {
            let mut rest = from..self.candidates.len();
            if let Some(position) = rest.find(|&at| can_add(board, self.candidates[at])) {
                self.added.push((position, board.shading.mark()));
                board.shading.add_spare(self.candidates[position]);
                return true;
            }
            let Some((position, mark)) = self.added.pop() else {
                self.started = false;
                return false;
            };
            board.shading.remove_spare(self.candidates[position], mark);
            from = position + 1;
        }
    }

    /// How many solutions there are at least, as any of the added cells may be left out.
    pub(super) fn at_least(&self) -> u64 {
        2_u64.saturating_pow(self.added.len() as u32)
    }

    fn start(&mut self, board: &Propagator) {
        self.candidates.clear();
        self.candidates.extend(self.possible.iter().copied().filter(|&cell| can_add(board, cell)));
        self.started = true;
    }
}

/// Whether shading `cell`, which comes after every needless cell, gives a solution in which it is
/// the last needless cell: no later twin may have it as its only white twin.
#[inline]
fn can_add(Propagator { twins, shading, .. }: &Propagator, cell: Spot) -> bool {
    let is_another_white = |other: Spot| other != cell && shading.colours[other] == Colour::White;
    shading.has_room_at(cell)
        && twins.of(cell).all(|twin| twin < cell || twins.of(twin).any(is_another_white))
}
