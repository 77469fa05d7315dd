//! The board on which arguments by cases are made. Its simple rules are naked and hidden singles
//! and, when none is left, what one part or one short equation says at a glance.

mod claims;
mod links;

use std::collections::VecDeque;

use claims::{stands, unpack};

use super::board::Board;
use super::equations::SHORT;
use super::part::Part;
use super::pencil::Pencil;
use super::table::{LINK_BY_PAIR, SCALE};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::lists::Lists;
use crate::ground::values::ones;
use crate::kinds::variant::model::{CellSet, each_digit, only, smallest};
use crate::shared::reason::trial::{Claim, Scale, TrialState};
use crate::{Candidate, Cause, Premises};

#[derive(Clone, Copy)]
pub(super) enum Why {
    /// A cell has one digit.
    Cell,
    /// This house has each digit once.
    House(u8),
    /// A constraint makes it see this cell, which has the digit.
    Sight(u8),
    /// By the rule with this number.
    Rule(u32),
}

pub(super) struct Cases<'a> {
    board: &'a Board,
    pencil: Pencil,
    /// The digit that each cell is taken to hold.
    held: Pencil,
    /// For each house and digit, the slots in which it can stand.
    places: Vec<[u32; 17]>,
    /// The parts of the rulebook, and then the short equations.
    rules: Vec<&'a Part>,
    /// For each cell, the rules that read it.
    readers: Lists<u32>,
    /// The rules whose cells have changed, the earliest first, and whether each is among them.
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
}

impl<'a> Cases<'a> {
    pub(super) fn new(board: &'a Board, with_equations: bool) -> Self {
        let Board { book, grid, pencil, open, .. } = board;
        let equations = board.equations().iter().map(|equation| &equation.part);
        let equations = equations.take_while(|part| with_equations && part.cells.len() <= SHORT);
        let rules: Vec<&Part> = book.parts.iter().map(|(_, part)| part).chain(equations).collect();
        let reads = rules.iter().enumerate().flat_map(|(number, part)| {
            part.cells.iter().map(move |&cell| (usize::from(cell), number as u32))
        });
        let mut held = pencil.clone();
        open.iter().for_each(|cell| held[cell] = 0);
        let places = |house| std::array::from_fn(|digit| grid.places(house, digit as u8));
        Self {
            board,
            pencil: pencil.clone(),
            held,
            places: grid.geometry().houses().map(places).collect(),
            readers: Lists::sorted(book.size * book.size, reads),
            queue: VecDeque::new(),
            is_queued: vec![false; rules.len()],
            rules,
        }
    }

    /// Whether the simple rules have nothing left to deduce, and none is broken.
    pub(super) fn is_settled(&self) -> bool {
        let mut pencil = self.pencil.clone();
        !self.board.grid.has_single()
            && self.board.open.iter().all(|cell| pencil[cell] != 0)
            && self.rules.iter().all(|rule| rule.tighten(&mut pencil).is_some())
            && pencil == self.pencil
    }

    /// Each house of a cell, with its slot there.
    fn houses_of(&self, cell: u8) -> impl Iterator<Item = (usize, u8)> + use<'a> {
        let all = self.board.grid.geometry().memberships(self.board.book.cell(cell));
        all.iter().map(|membership| (membership.house.into(), membership.slot))
    }

    fn member(&self, house: usize, slot: usize) -> u8 {
        self.board.book.number(self.board.grid.geometry().member(house, slot))
    }

    /// Strikes a candidate out, or puts it back.
    fn toggle(&mut self, cell: u8, digit: u32) {
        self.pencil[cell] ^= only(digit);
        for (house, slot) in self.houses_of(cell) {
            self.places[house][digit as usize] ^= 1 << slot;
        }
    }

    /// The other candidates of a cell go, and so does its digit from all that it sees.
    fn exclude(&self, cell: u8, digit: u32, follows: &mut Vec<(Claim, Why)>) {
        let others = each_digit(self.pencil[cell] & !only(digit));
        follows.extend(others.map(|other| (!stands(cell, other), Why::Cell)));
        for (house, slot) in self.houses_of(cell) {
            for other in ones((self.places[house][digit as usize] & !(1 << slot)).into()) {
                follows.push((!stands(self.member(house, other), digit), Why::House(house as u8)));
            }
        }
        let seen = self.board.book.added_peers(cell).iter();
        let seen = seen.filter(|&other| self.pencil[other] & only(digit) != 0);
        follows.extend(seen.map(|other| (!stands(other, digit), Why::Sight(cell))));
    }

    /// The singles that striking out a candidate leaves. If it was a single itself, that clashes.
    fn singles(&self, cell: u8, digit: u32, follows: &mut Vec<(Claim, Why)>) {
        match self.pencil[cell] {
            0 => follows.push((stands(cell, digit), Why::Cell)),
            left if left.is_power_of_two() => {
                follows.push((stands(cell, smallest(left)), Why::Cell))
            }
            _ => {}
        }
        for (house, _) in self.houses_of(cell) {
            let slots = self.places[house][digit as usize];
            if slots.is_power_of_two() {
                let last = self.member(house, slots.ilog2() as usize);
                follows.push((stands(last, digit), Why::House(house as u8)));
            }
        }
    }
}

impl TrialState for Cases<'_> {
    type Why = Why;
    const SCALE: Scale = SCALE;

    fn claim_count(&self) -> usize {
        self.board.book.size.pow(2) << 5
    }

    fn undecided(&self) -> Vec<Claim> {
        let open = |cell| each_digit(self.pencil[cell] & !self.held[cell]);
        let of_cell = |cell| open(cell).map(move |digit| stands(cell, digit));
        self.board.open.iter().flat_map(of_cell).collect()
    }

    fn knows(&self, claim: Claim) -> bool {
        let (cell, digit, holds) = unpack(claim);
        (if holds { self.held[cell] } else { !self.pencil[cell] }) & only(digit) != 0
    }

    fn learn(&mut self, claim: Claim, follows: &mut Vec<(Claim, Why)>) {
        let (cell, digit, holds) = unpack(claim);
        if holds {
            self.held[cell] |= only(digit);
            return self.exclude(cell, digit, follows);
        }
        self.toggle(cell, digit);
        self.singles(cell, digit, follows);
        for &rule in self.readers.get(cell.into()) {
            if !std::mem::replace(&mut self.is_queued[rule as usize], true) {
                self.queue.push_back(rule);
            }
        }
    }

    fn forget(&mut self, claim: Claim) {
        match unpack(claim) {
            (cell, digit, true) => self.held[cell] &= !only(digit),
            (cell, digit, false) => self.toggle(cell, digit),
        }
        // A trial is only ever resumed from a state in which no rule was waiting.
        while let Some(rule) = self.queue.pop_back() {
            self.is_queued[rule as usize] = false;
        }
    }

    fn try_slow_rule(&mut self, follows: &mut Vec<(Claim, Why)>) -> bool {
        let waiting = follows.len();
        while let Some(number) = self.queue.pop_front() {
            self.is_queued[number as usize] = false;
            let (rule, why) = (self.rules[number as usize], Why::Rule(number));
            let mut after = self.pencil.clone();
            if rule.tighten(&mut after).is_none() {
                // Emptying one cell is enough, and that with the fewest digits is quickest told.
                let open = rule.cells.iter().filter(|&&cell| self.board.open.contains(cell));
                after = self.pencil.clone();
                if let Some(&cell) = open.min_by_key(|&&cell| self.pencil[cell].count_ones()) {
                    after[cell] = 0;
                }
            }
            for &cell in rule.cells.iter().filter(|&&cell| after[cell] != self.pencil[cell]) {
                if after[cell].is_power_of_two() {
                    follows.push((stands(cell, smallest(after[cell])), why));
                } else {
                    let gone = each_digit(self.pencil[cell] & !after[cell]);
                    follows.extend(gone.map(|digit| (!stands(cell, digit), why)));
                }
            }
            if follows.len() > waiting {
                return true;
            }
        }
        false
    }

    fn justify(
        &mut self,
        (claim, why): (Claim, Why),
        _: &dyn Fn(Claim) -> bool,
        _: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let ((cell, digit, _), size) = (unpack(claim), self.board.book.size);
        Ok(match why {
            Why::Cell => {
                (Cause::Cell, self.against(claim, (1..=size as u32).map(|it| stands(cell, it))))
            }
            Why::House(house) => {
                let rivals = (0..size).map(|slot| stands(self.member(house.into(), slot), digit));
                let name = self.board.grid.geometry().name(house.into());
                (Cause::House(name), self.against(claim, rivals))
            }
            Why::Sight(other) => {
                let cells = CellSet::of(&[cell, other]);
                let cause = self.cause(claim, LINK_BY_PAIR, cells, Premises::default());
                (cause, vec![stands(other, digit)])
            }
            Why::Rule(number) => {
                let grounds = self.grounds(claim, self.rules[number as usize]);
                (self.cause_by_rule(claim, number as usize), grounds)
            }
        })
    }

    fn read(&self, claim: Claim) -> (Candidate, bool) {
        let (cell, digit, holds) = unpack(claim);
        (Candidate { cell: self.board.book.cell(cell), value: digit as u8 }, holds)
    }
}
