//! A puzzle as primitives, and the simplest two: a mask on a cell, and cells that differ.

use std::any::TypeId;

use super::cells::{CellSet, Scope};
use super::digits::{Digits, between, only};
use super::primitives::{Automaton, Lanes, Pair, Sum, Table};
use crate::Cell;
use crate::shared::latin::Latin;

/// A puzzle as primitives. Its cells are numbered in reading order.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) size: usize,
    /// The digits that each cell may have.
    pub(crate) allowed: Vec<Digits>,
    /// For each cell, the others that must differ from it.
    pub(crate) peers: Vec<CellSet>,
    /// The groups that hold each digit once. The rows come first, then the columns and the regions.
    pub(crate) houses: Vec<Scope>,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) tables: Vec<Table>,
    pub(crate) blocks: Vec<Lanes>,
    pub(crate) sums: Vec<Sum>,
    pub(crate) automata: Vec<Automaton>,
    /// If it is asked to keep them, the groups of cells that were made [distinct](Self::distinct).
    pub(crate) distinct_groups: Option<Vec<Scope>>,
    /// The rules on two cells that have been tabulated, by their function and its parameter.
    pub(super) relations: Vec<((TypeId, u64), Lanes)>,
}

impl Model {
    /// The most cells in a table.
    pub(crate) const WIDTH: usize = Scope::MOST;

    /// The houses of a square, with no givens.
    pub(crate) fn of_houses(square: &Latin) -> Self {
        let (size, houses) = (square.size(), square.houses());
        let mut members = vec![Scope::default(); houses.count()];
        for (index, (cell, _)) in square.givens().iter().enumerate() {
            houses.each_of(cell, |house| members[houses.index(house)].push(index as u8));
        }
        let mut model = Self {
            size,
            allowed: vec![between(1, size as u32); size * size],
            peers: vec![CellSet::default(); size * size],
            houses: Vec::new(),
            pairs: Vec::new(),
            tables: Vec::new(),
            blocks: Vec::new(),
            sums: Vec::new(),
            automata: Vec::new(),
            distinct_groups: None,
            relations: Vec::new(),
        };
        members.iter().for_each(|house| model.make_peers(house));
        Self { houses: members, ..model }
    }

    /// The same with its givens and pencil marks.
    pub(crate) fn of_square(square: &Latin) -> Self {
        let mut model = Self::of_houses(square);
        for (allowed, &given) in model.allowed.iter_mut().zip(square.givens().values()) {
            *allowed = if given == 0 { *allowed } else { only(given.into()) };
        }
        let marks = square.candidates().map_or(&[][..], |marks| marks.values());
        for (allowed, marks) in model.allowed.iter_mut().zip(marks) {
            *allowed &= (marks.0 >> 1) as Digits;
        }
        model
    }

    #[inline]
    pub(super) fn number(&self, cell: Cell) -> u8 {
        cell.index(self.size) as u8
    }

    #[inline]
    pub(super) fn scope(&self, cells: &[Cell]) -> Scope {
        cells.iter().map(|&cell| self.number(cell)).collect()
    }

    pub(crate) fn all_digits(&self) -> Digits {
        between(1, self.size as u32)
    }

    /// The sum of all the digits.
    pub(crate) fn house_total(&self) -> i32 {
        (self.size * (self.size + 1) / 2) as i32
    }

    /// The cell holds one of `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: Digits) {
        self.allowed[cell.index(self.size)] &= digits;
    }

    /// The puzzle has no solution.
    pub(crate) fn refute(&mut self) {
        self.allowed[0] = 0;
    }

    /// The two cells, which are not the same one, differ.
    #[inline]
    pub(crate) fn differ(&mut self, cells: [Cell; 2]) {
        self.make_peers(&cells.map(|cell| self.number(cell)));
    }

    /// No digit repeats in the cells.
    pub(crate) fn distinct(&mut self, cells: &[Cell]) {
        if cells.len() > self.size {
            return self.refute();
        }
        let scope = self.scope(cells);
        let set = CellSet::of(&scope);
        if (1..scope.len()).any(|at| scope[..at].contains(&scope[at])) {
            self.refute();
        } else if scope.len() == self.size && self.houses.iter().all(|it| CellSet::of(it) != set) {
            self.houses.push(scope);
        }
        self.make_peers(&scope);
        self.distinct_groups.iter_mut().for_each(|groups| groups.push(scope));
    }

    #[inline]
    pub(super) fn make_peers(&mut self, cells: &[u8]) {
        let set = CellSet::of(cells);
        for &cell in cells {
            self.peers[usize::from(cell)] |= set - CellSet::only(cell);
        }
    }

    /// Whether the cells are known to differ from one another.
    #[inline]
    pub(crate) fn all_differ(&self, cells: &[u8]) -> bool {
        let mut before = CellSet::default();
        cells.iter().all(|&cell| {
            let strangers = before - self.peers[usize::from(cell)];
            before |= CellSet::only(cell);
            strangers.is_empty()
        })
    }

    /// Whether the cells are known to hold each digit once.
    pub(crate) fn is_house(&self, cells: &[Cell]) -> bool {
        cells.len() == self.size && self.all_differ(&self.scope(cells))
    }
}

impl Model {
    /// The cells of all its primitives, in reading order.
    pub(crate) fn constrained_cells(&self) -> Vec<Cell> {
        let mut cells = CellSet::default();
        self.pairs.iter().for_each(|pair| cells |= CellSet::of(&pair.cells));
        self.tables.iter().for_each(|table| cells |= CellSet::of(&table.scope));
        self.automata.iter().for_each(|automaton| cells |= CellSet::of(&automaton.cells));
        self.sums.iter().flat_map(|sum| &sum.terms).for_each(|it| cells |= CellSet::only(it.cell));
        cells.iter().map(|cell| Cell::from_index(cell.into(), self.size)).collect()
    }
}
