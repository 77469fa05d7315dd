//! A partly solved variant.

use std::cell::OnceCell;

use super::equations::{Area, Equation, areas, equations};
use super::pencil::{Pencil, digits_of};
use super::rulebook::Rulebook;
use crate::kinds::variant::model::{CellSet, each_digit, only};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::Marks;
use crate::{Candidate, Premises, Values, Variant};

/// The entries and candidates. An entry rules its digit out of every cell that it sees, by a house
/// or by a constraint.
pub(super) struct Board {
    pub(super) book: Rulebook,
    /// As the techniques of any Latin square read them.
    pub(super) grid: CandidateGrid,
    /// The same, as parts read them.
    pub(super) pencil: Pencil,
    /// The cells that are not filled.
    pub(super) open: CellSet,
    areas: OnceCell<Vec<Area>>,
    /// These depend on which cells are open.
    equations: OnceCell<Vec<Equation>>,
}

impl Board {
    pub(super) fn new(puzzle: &Variant, marks: &Marks) -> Self {
        let mut board = Self {
            book: Rulebook::new(puzzle, 0..puzzle.constraints().len()),
            grid: CandidateGrid::new(puzzle.square(), marks),
            pencil: Pencil::BLANK,
            open: CellSet::default(),
            areas: OnceCell::new(),
            equations: OnceCell::new(),
        };
        for (cell, _) in marks.entries.iter().filter(|&(_, entry)| entry == 0) {
            let number = board.book.number(cell);
            board.pencil[number] = digits_of(board.grid.candidates(cell));
            board.open |= CellSet::only(number);
        }
        for (cell, value) in marks.entries.iter().filter(|&(_, entry)| entry != 0) {
            board.note_entry(Candidate { cell, value });
        }
        board
    }

    pub(super) fn marks(&self) -> Marks {
        let mut marks = self.grid.marks();
        for number in self.open.iter() {
            let seen = (self.book.added_peers(number) - self.open).iter();
            let seen: Values = seen.map(|other| self.grid.entry(self.book.cell(other))).collect();
            let cell = self.book.cell(number);
            marks.struck.set(cell, marks.struck[cell] - seen);
        }
        marks
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        let number = self.book.number(candidate.cell);
        if self.open.contains(number) {
            self.grid.remove(candidate);
            self.pencil[number] &= !only(candidate.value.into());
        }
    }

    pub(super) fn place(&mut self, entry: Candidate) {
        self.grid.place(entry);
        self.note_entry(entry);
        self.equations.take();
    }

    fn note_entry(&mut self, Candidate { cell, value }: Candidate) {
        let (number, digit) = (self.book.number(cell), only(value.into()));
        self.open = self.open - CellSet::only(number);
        self.pencil[number] = digit;
        for other in (self.book.added_peers(number) & self.open).iter() {
            self.grid.remove(Candidate { cell: self.book.cell(other), value });
        }
        let peers = self.book.peers[usize::from(number)] & self.open;
        peers.iter().for_each(|other| self.pencil[other] &= !digit);
    }

    /// How many of the cells are not filled.
    pub(super) fn open_in(&self, cells: CellSet) -> u32 {
        (cells & self.open).len()
    }

    pub(super) fn members(&self, house: usize) -> Vec<u8> {
        self.grid.geometry().members(house).iter().map(|&cell| self.book.number(cell)).collect()
    }

    /// The cells of a house that can take a value.
    pub(super) fn places(&self, house: usize, value: u8) -> Vec<u8> {
        self.grid.spots(house, value).map(|spot| self.book.number(spot.cell)).collect()
    }

    /// What the rule of 45 says of the open cells, the simplest first.
    pub(super) fn equations(&self) -> &[Equation] {
        let areas = || self.areas.get_or_init(|| areas(&self.grid, &self.book));
        self.equations.get_or_init(|| equations(areas(), &self.book, &self.pencil, self.open))
    }

    /// The premises of a step that reads the digits of `cells` against some constraints. Any others
    /// that keep two of those digits apart are named after them.
    pub(super) fn premises(&self, mut constraints: Vec<usize>, cells: CellSet) -> Premises {
        let mut candidates = Vec::new();
        for number in cells.iter() {
            let (cell, digits) = (self.book.cell(number), self.pencil[number]);
            candidates.extend(each_digit(digits).map(|it| Candidate { cell, value: it as u8 }));
            let rivals = (self.book.added_peers(number) & cells).iter();
            for other in rivals.filter(|&other| self.pencil[other] & digits != 0) {
                self.book.name_link(number, other, &mut constraints);
            }
        }
        let cells = cells.iter().map(|number| self.book.cell(number)).collect();
        Premises { constraints, cells, candidates, ..Premises::default() }
    }
}
