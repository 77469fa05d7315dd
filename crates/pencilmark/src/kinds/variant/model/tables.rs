//! Lowering to tables.

use super::cells::Scope;
use super::digits::{Digits, each_digit, only};
use super::lowered::Model;
use super::primitives::{Lanes, Table};
use crate::Cell;

/// The most partial fillings that are tried in listing all the fillings of some cells.
const MOST_TRIES: usize = 4000;

impl Model {
    /// The cells fit one of the rows. `allows` gives a row's digits for a place in `cells`, and the
    /// digits `held` are among the cells whichever row they fit.
    pub(crate) fn table<R>(
        &mut self,
        cells: &[Cell],
        held: Digits,
        rows: impl IntoIterator<Item = R>,
        allows: impl Fn(&R, usize) -> Digits,
    ) {
        let mut table = self.start_table(self.scope(cells));
        for (index, row) in rows.into_iter().enumerate() {
            self.add_row(&mut table, index, held, |at| allows(&row, at));
        }
        self.tables.push(table);
    }

    /// The cells differ, and their digits are one of the sets, each of which is as large as `cells`.
    pub(crate) fn digit_sets(&mut self, cells: &[Cell], sets: impl Iterator<Item = Digits>) {
        self.distinct(cells);
        if cells.len() <= self.size {
            self.add_digit_sets(self.scope(cells), sets);
        }
    }

    /// The same for cells that are known to differ.
    pub(crate) fn add_digit_sets(&mut self, scope: Scope, sets: impl Iterator<Item = Digits>) {
        let mut table = Table { uniform: true, distinct: true, ..self.start_table(scope) };
        for (index, set) in sets.enumerate() {
            if index % 16 == 0 {
                self.blocks.push(Lanes::default());
                table.blocks.end += 1;
            }
            self.blocks[table.blocks.end - 1][index % 16] = set;
        }
        self.tables.push(table);
    }

    /// The digit of each inner cell of a line is among those that `inner` gives for the lower and
    /// the higher of its ends. Where it gives none, those cannot be the ends.
    pub(crate) fn by_ends(&mut self, line: &[Cell], inner: impl Fn(u32, u32) -> Option<Digits>) {
        let (ends, digits) = ([line[0], line[line.len() - 1]], 1..self.size as u32 + 1);
        let mut parts: Vec<&[Cell]> = line[1..line.len() - 1].chunks(Self::WIDTH - 2).collect();
        parts.resize(parts.len().max(1), &[]);
        for part in parts {
            let both = digits.clone().flat_map(|a| digits.clone().map(move |b| (a, b)));
            let rows =
                both.filter_map(|(a, b)| Some([only(a), only(b), inner(a.min(b), a.max(b))?]));
            self.table(&[&ends, part].concat(), 0, rows, |row, at| row[at.min(2)]);
        }
    }

    /// As [`automaton`](Self::automaton), by listing every filling of the cells in which no two
    /// peers are equal. `last` gives the digits that lead from a state to an accepting one. If there
    /// are too many fillings, it adds nothing and returns false.
    pub(crate) fn tabulate<State: Copy>(
        &mut self,
        cells: &[Cell],
        starts: impl Iterator<Item = State>,
        step: impl Fn(State, u32) -> Option<State>,
        last: impl Fn(State) -> Digits,
    ) -> bool {
        if cells.len() > Self::WIDTH {
            return false;
        }
        // A filling has four bits for each cell.
        let digit_at = |filling: u64, at: usize| 1 << (filling >> (4 * at) & 15);
        let mut fillings: Vec<(State, u64)> = Vec::with_capacity(32);
        fillings.extend(starts.map(|state| (state, 0)));
        let (scope, mut done) = (self.scope(cells), 0);
        for (at, &cell) in scope.iter().enumerate() {
            let (peers, is_last) = (self.peers[usize::from(cell)], at + 1 == scope.len());
            let seen: Scope =
                (0..at as u8).filter(|&it| peers.contains(scope[it as usize])).collect();
            for index in std::mem::replace(&mut done, fillings.len())..done {
                let (state, filling) = fillings[index];
                let taken = seen.iter().fold(0, |set, &it| set | digit_at(filling, it.into()));
                let digits = self.allowed[usize::from(cell)] & !taken;
                for digit in each_digit(if is_last { digits & last(state) } else { digits }) {
                    if let Some(next) = if is_last { Some(state) } else { step(state, digit) } {
                        fillings.push((next, filling | u64::from(digit - 1) << (4 * at)));
                    }
                }
                if fillings.len() > MOST_TRIES {
                    return false;
                }
            }
        }
        let mut table = self.start_table(scope);
        for (index, &(_, filling)) in fillings[done..].iter().enumerate() {
            let held = (0..scope.len()).fold(0, |set, at| set | digit_at(filling, at));
            self.add_row(&mut table, index, held, |at| digit_at(filling, at));
        }
        self.tables.push(table);
        true
    }

    fn start_table(&self, scope: Scope) -> Table {
        let start = self.blocks.len();
        Table { scope, blocks: start..start, uniform: false, distinct: false }
    }

    #[inline]
    fn add_row(
        &mut self,
        table: &mut Table,
        index: usize,
        held: Digits,
        allows: impl Fn(usize) -> Digits,
    ) {
        let (height, lane) = (1 + table.scope.len(), index % 16);
        if lane == 0 {
            table.blocks.end += height;
            self.blocks.resize(table.blocks.end, Lanes::default());
        }
        let block = &mut self.blocks[table.blocks.end - height..];
        block[0][lane] = held;
        block[1..].iter_mut().enumerate().for_each(|(at, cell)| cell[lane] = allows(at));
    }
}
