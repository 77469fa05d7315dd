//! A place where a number may stand, and what may stand there.

use super::glyph::Glyph;
use super::patch::Look;
use super::sight::{Guess, Sight};
use crate::Clue;

/// Another reading that costs less than this leaves a place in doubt.
pub(super) const DOUBT: f32 = 4.0;
/// The odds of what nothing speaks against.
pub(super) const SURE: f32 = 20.0;

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) place: Clue,
    /// The likeliest first.
    pub(super) guesses: Vec<Guess>,
    /// The score for being a player's entry, and no part of the puzzle.
    pub(super) entry: f32,
    pub(super) look: Look,
    pub(super) glyph: Glyph,
}

impl Slot {
    pub(super) fn new(place: Clue, sight: &Sight, guesses: Vec<Guess>) -> Self {
        let entry = if matches!(place, Clue::Given(_)) { sight.by_hand } else { -SURE };
        Self { place, guesses, entry, look: sight.look, glyph: sight.glyph }
    }

    /// What stands there, whoever put it there, or 0.
    pub(super) fn number(&self) -> u8 {
        self.guesses[0].number
    }

    /// What the puzzle has there, or 0.
    pub(super) fn given(&self) -> u8 {
        if self.entry > 0.0 { 0 } else { self.number() }
    }

    /// What else the puzzle may have there, within doubt.
    pub(super) fn other_givens(&self) -> impl Iterator<Item = Guess> {
        let printed = self.guesses.iter().map(|&Guess { number, cost }| Guess {
            number,
            cost: cost + if number == 0 { 0.0 } else { self.entry.max(0.0) },
        });
        let entered = Guess { number: 0, cost: -self.entry };
        printed.chain([entered]).filter(|it| it.number != self.given() && it.cost < DOUBT)
    }

    pub(super) fn is_doubtful(&self) -> bool {
        let is_illegible =
            self.entry > 0.0 && self.guesses.get(1).is_some_and(|it| it.cost < DOUBT / 2.0);
        is_illegible || self.other_givens().next().is_some()
    }
}
