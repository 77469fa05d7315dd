//! Trying the ways to fill a few cells.

use std::ops::ControlFlow;

use super::part::Part;
use super::pencil::Pencil;
use super::rulebook::{Rulebook, WIDEST};
use crate::kinds::variant::model::{CellSet, Digits, each_digit, is_single, only};

/// The work that is spent on one group, in the units of [`Part::cost`]. Whatever it leaves in doubt
/// is taken to be possible.
const ALLOWANCE: usize = 60_000;

/// Some parts, whose cells are filled together. Those that see each other differ.
pub(super) struct Group<'a> {
    parts: Vec<&'a Part>,
    /// The cells that have several digits, or had when it was made.
    open: Vec<u8>,
    rivals: Vec<[u8; 2]>,
    cost: usize,
    allowance: usize,
}

/// Why a search for fillings ended early.
pub(super) enum Halt {
    Enough,
    OutOfWork,
}

type Found<'a> = &'a mut dyn FnMut(&Pencil) -> ControlFlow<Halt>;

impl<'a> Group<'a> {
    pub(super) fn new(
        parts: impl IntoIterator<Item = &'a Part>,
        book: &Rulebook,
        pencil: &Pencil,
    ) -> Self {
        let parts: Vec<&Part> = parts.into_iter().collect();
        let cells = parts.iter().fold(CellSet::default(), |set, part| set | part.set);
        let (cells, mut rivals): (Vec<u8>, _) = (cells.iter().collect(), Vec::new());
        for (at, &a) in cells.iter().enumerate() {
            let may_clash = |&&b: &&u8| pencil[a] & pencil[b] != 0 && book.sees(a, b);
            rivals.extend(cells[..at].iter().filter(may_clash).map(|&b| [a, b]));
        }
        let open: Vec<u8> = cells.into_iter().filter(|&cell| !is_single(pencil[cell])).collect();
        let cost = parts.iter().map(|part| part.cost()).sum::<usize>() + rivals.len() / 2;
        let allowance = if open.len() <= WIDEST as usize { ALLOWANCE } else { 0 };
        Self { parts, open, rivals, cost, allowance }
    }

    /// Applies the parts until they have no more to say. `None` if one cannot be met.
    pub(super) fn settle(&mut self, pencil: &mut Pencil) -> Option<()> {
        let size = |pencil: &Pencil| self.open.iter().map(|&it| u32::from(pencil[it])).sum::<u32>();
        loop {
            self.allowance = self.allowance.saturating_sub(self.cost);
            let before = size(pencil);
            for &[a, b] in &self.rivals {
                let taken = |digits| if is_single(digits) { digits } else { 0 };
                (pencil[a], pencil[b]) =
                    (pencil[a] & !taken(pencil[b]), pencil[b] & !taken(pencil[a]));
            }
            self.parts.iter().try_for_each(|part| part.tighten(pencil))?;
            if size(pencil) == before {
                return Some(());
            }
        }
    }

    /// Passes each filling to `found`. It tries the digits in `known` last.
    pub(super) fn each_filling(
        &mut self,
        mut pencil: Pencil,
        known: &Pencil,
        found: Found,
    ) -> ControlFlow<Halt> {
        if self.allowance == 0 {
            return ControlFlow::Break(Halt::OutOfWork);
        }
        if self.settle(&mut pencil).is_none() {
            return ControlFlow::Continue(());
        }
        let open = self.open.iter().copied().filter(|&cell| !is_single(pencil[cell]));
        let Some(cell) = open.min_by_key(|&cell| pencil[cell].count_ones()) else {
            return found(&pencil);
        };
        let digits = pencil[cell];
        for digit in each_digit(digits & !known[cell]).chain(each_digit(digits & known[cell])) {
            pencil[cell] = only(digit);
            self.each_filling(pencil.clone(), known, found)?;
        }
        ControlFlow::Continue(())
    }

    /// Whether it is proved to have no filling. If one is found, it goes to `witness`.
    pub(super) fn is_stuck(
        &mut self,
        pencil: Pencil,
        known: &Pencil,
        witness: &mut dyn FnMut(&Pencil),
    ) -> bool {
        let mut found = |filling: &Pencil| {
            witness(filling);
            ControlFlow::Break(Halt::Enough)
        };
        self.each_filling(pencil, known, &mut found).is_continue()
    }

    /// Drops each digit that no filling uses. `None` if there is no filling.
    pub(super) fn arrange(mut self, pencil: &mut Pencil) -> Option<()> {
        self.settle(pencil)?;
        let (open, mut used) = (self.open.clone(), Pencil::BLANK);
        for &cell in &open {
            for digit in each_digit(pencil[cell]).map(only) {
                if used[cell] & digit != 0 {
                    continue;
                }
                let (mut supposed, known) = (pencil.clone(), used.clone());
                supposed[cell] = digit;
                let mut note = |found: &Pencil| open.iter().for_each(|&it| used[it] |= found[it]);
                if self.is_stuck(supposed, &known, &mut note) {
                    pencil[cell] &= !digit;
                }
            }
        }
        self.settle(pencil)
    }

    /// Those of `digits` that every filling has in one of `cells`. The fillings in `witnesses`
    /// save a search, and any that is found joins them.
    pub(super) fn needs(
        &mut self,
        pencil: &Pencil,
        (cells, mut digits): (&[u8], Digits),
        witnesses: &mut Vec<Pencil>,
    ) -> Digits {
        let mut needed = 0;
        loop {
            digits = witnesses.iter().fold(digits, |digits, it| digits & it.any_of(cells));
            let Some(digit) = each_digit(digits).next().map(only) else { return needed };
            let mut without = pencil.clone();
            cells.iter().for_each(|&cell| without[cell] &= !digit);
            if self.is_stuck(without, &Pencil::BLANK, &mut |it| witnesses.push(it.clone())) {
                needed |= digit;
            }
            digits &= !digit;
        }
    }
}
