//! What a finder is given: the board, and a way to report what it finds there.

use std::ops::ControlFlow;

use super::board::Board;
use super::pencil::Pencil;
use crate::ground::budget::Meter;
use crate::kinds::variant::model::{each_digit, smallest};
use crate::shared::latin::reason::{self as latin, CandidateGrid, Pattern, Visitor};
use crate::{Candidate, Premises, Technique};

/// Passes each pattern of one rung to the visitor.
pub(super) type Finder = fn(&mut Look) -> ControlFlow<()>;

/// A search of the board for one rung of the ladder.
pub(super) struct Look<'a> {
    pub(super) board: &'a Board,
    pub(super) technique: Technique,
    /// The rung's place on the ladder.
    pub(super) height: usize,
    /// When it runs out, the search breaks off.
    pub(super) meter: &'a Meter,
    pub(super) fruitless: &'a mut Fruitless,
    pub(super) visit: &'a mut Visitor<'a>,
}

/// The hashes of things that were examined in vain, each with the digits that it had. One that is
/// pushed out only costs a second look.
pub(super) struct Fruitless(Vec<u64>);

impl Default for Fruitless {
    fn default() -> Self {
        Self(vec![0; 1 << Self::BITS])
    }
}

impl Fruitless {
    const BITS: u32 = 12;

    fn slot(&mut self, hash: u64) -> &mut u64 {
        &mut self.0[(hash >> (u64::BITS - Self::BITS)) as usize]
    }
}

/// Makes the premises of a step, given the digits that it leaves.
pub(super) type Grounds<'a> = &'a dyn Fn(&Pencil) -> Premises;

impl Look<'_> {
    /// Looks for a technique that any Latin square has.
    pub(super) fn latin(&mut self, find: latin::Finder) -> ControlFlow<()> {
        find(&self.board.grid, self.visit)
    }

    /// Reports what `deduce` strikes out of a copy of the board, unless it finds no filling. It
    /// must depend only on `item`, a number that tells it from the rung's others, and on `cells`.
    pub(super) fn examine(
        &mut self,
        (item, cells): (usize, &[u8]),
        deduce: &mut dyn FnMut(&mut Pencil) -> Option<()>,
        grounds: Grounds,
    ) -> ControlFlow<()> {
        let before = &self.board.pencil;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(MIXER);
        let words = cells.iter().map(|&cell| u64::from(cell) << 16 | u64::from(before[cell]));
        let hash = words.fold(mix(mix(1, self.height as u64), item as u64), mix);
        if *self.fruitless.slot(hash) == hash {
            return ControlFlow::Continue(());
        }
        self.go_on()?;
        let mut after = before.clone();
        if deduce(&mut after).is_none() || after == *before {
            *self.fruitless.slot(hash) = hash;
            return ControlFlow::Continue(());
        }
        self.report(&after, cells, grounds)
    }

    /// Reports a board with fewer digits. The first of `cells` to be left with one is filled.
    pub(super) fn report(
        &mut self,
        after: &Pencil,
        cells: &[u8],
        grounds: Grounds,
    ) -> ControlFlow<()> {
        let Self { board, technique, .. } = *self;
        let is_settled =
            |&cell: &u8| after[cell] != board.pencil[cell] && after[cell].is_power_of_two();
        let filled = cells.iter().copied().find(is_settled);
        (self.visit)(&Narrowing { board, technique, after, filled, grounds })
    }

    pub(super) fn go_on(&self) -> ControlFlow<()> {
        if self.meter.poll().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// An odd number whose bits look random.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

struct Narrowing<'a> {
    board: &'a Board,
    technique: Technique,
    after: &'a Pencil,
    filled: Option<u8>,
    grounds: Grounds<'a>,
}

impl Pattern for Narrowing<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        self.technique
    }

    fn premises(&self, _: &CandidateGrid) -> Premises {
        (self.grounds)(self.after)
    }

    fn placement(&self) -> Option<Candidate> {
        let value = |number| smallest(self.after[number]) as u8;
        self.filled
            .map(|number| Candidate { cell: self.board.book.cell(number), value: value(number) })
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        let Board { book, pencil, .. } = self.board;
        for number in (0..book.size * book.size).map(|number| number as u8) {
            let gone = pencil[number] & !self.after[number];
            if gone != 0 && Some(number) != self.filled {
                let cell = book.cell(number);
                out.extend(each_digit(gone).map(|digit| Candidate { cell, value: digit as u8 }));
            }
        }
    }
}
