//! What the network makes of a cell.

use super::glyph::Glyph;
use super::network;
use super::patch::{Look, Patch};
use super::picture::Picture;

pub(super) const LARGEST_NUMBER: usize = 29;

/// The network's symbols are 0 to 9 and A to G, and then these two.
const EMPTY: usize = 17;
const MARKS: usize = 18;

/// Scores are natural logarithms of odds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    symbols: [f32; MARKS + 1],
    /// For no digit before the symbol, a 1 and a 2.
    tens: [f32; 3],
    pub(super) by_hand: f32,
    upright: f32,
    /// For a cage, a line or a dot.
    pub(super) variant: f32,
    pub(super) look: Look,
    pub(super) glyph: Glyph,
}

/// A number that a cell may hold, or 0 for none, and how much less likely it is than the likeliest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub(super) number: u8,
    pub(super) cost: f32,
}

impl Sight {
    /// The likeliest number, or 0 for none.
    pub(super) fn number(&self) -> u8 {
        self.guesses(LARGEST_NUMBER, 1)[0].number
    }

    pub(super) fn of(patch: &Patch) -> Self {
        let outputs = network::run(patch.ink.values());
        let odds = |at: usize| outputs[at + 1] - outputs[at];
        Self {
            symbols: std::array::from_fn(|it| outputs[it]),
            tens: std::array::from_fn(|it| outputs[MARKS + 1 + it]),
            by_hand: odds(MARKS + 4),
            upright: odds(MARKS + 6),
            variant: odds(MARKS + 8),
            look: patch.look,
            glyph: Glyph::of(patch),
        }
    }

    /// The same, with a closer look at a number that is not plain print.
    pub(super) fn careful(picture: &Picture, patch: &Patch) -> Self {
        let mut sight = Self::of(patch);
        let best = |scores: &[f32]| scores.iter().copied().fold(f32::MIN, f32::max);
        let (symbol, nothing) = (best(&sight.symbols[..EMPTY]), best(&sight.symbols[EMPTY..]));
        if symbol > nothing - 3.0 && (sight.by_hand > -3.0 || sight.legibility() < 6.0) {
            let close = Self::of(&Patch::cut(picture, sight.glyph.close_up(patch.cell)));
            let both: [f32; EMPTY] =
                std::array::from_fn(|it| 0.35 * sight.symbols[it] + 0.65 * close.symbols[it]);
            // Whether it is a number or a pencil mark goes by its size, which the first look saw.
            sight.symbols[..EMPTY].copy_from_slice(&both.map(|score| score - best(&both) + symbol));
            sight.by_hand = (sight.by_hand + close.by_hand) / 2.0;
        }
        sight
    }

    /// The score of a number as it is written in digits, or as one letter from A for 10.
    fn score(&self, number: usize) -> f32 {
        let likeliest_tens = self.tens.into_iter().fold(f32::MIN, f32::max);
        let written = |tens: usize, symbol: usize| {
            let tens = self.tens.get(tens).map_or(f32::MIN, |score| score - likeliest_tens);
            tens + self.symbols[..EMPTY].get(symbol).unwrap_or(&f32::MIN)
        };
        written(number / 10, number % 10).max(written(0, number))
    }

    /// How plainly it holds one number, or 0 if it seems to hold none.
    pub(super) fn legibility(&self) -> f32 {
        let guesses = self.guesses(16, 1);
        if guesses[0].number == 0 { 0.0 } else { guesses[1].cost }
    }

    /// From 0 for no digit or one that is turned, to 6 for one that is surely upright.
    pub(super) fn reads_upright(&self) -> f32 {
        if self.legibility() > 0.0 { self.upright.clamp(-1.0, 5.0) + 1.0 } else { 0.0 }
    }

    /// The score for holding a lone 0, over all else.
    pub(super) fn zero(&self) -> f32 {
        self.score(0) - self.symbols[1..].iter().copied().fold(f32::MIN, f32::max)
    }

    /// Nothing, and each number up to `most`, the likeliest first. The number 1 is written as `one`.
    pub(super) fn guesses(&self, most: usize, one: usize) -> Vec<Guess> {
        let nothing = (0, self.symbols[EMPTY].max(self.symbols[MARKS]));
        let numbers = (1..=most).map(|number| (number as u8, self.score(number - 1 + one)));
        let mut scores = Vec::from_iter(numbers.chain([nothing]));
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        scores.iter().map(|&(number, score)| Guess { number, cost: scores[0].1 - score }).collect()
    }
}
