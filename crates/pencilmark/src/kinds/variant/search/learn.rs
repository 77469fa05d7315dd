//! Clause learning. Sums and automata are not made into clauses: their propagators are its theory.

use fearless_simd::Level;

use super::board::Board;
use super::clauses::{Variables, formula};
use super::network::{Network, Propagators, Sort};
use super::pass::Pass;
use super::propagate::{Scratch, propagate_line};
use crate::Grid;
use crate::ground::values::ones;
use crate::kinds::variant::model::{Digits, each_digit, only, smallest};
use crate::shared::search::learner::{Conflict, Learner, Literal, Theory, Trail};

pub(super) fn learner(network: Network) -> Learner<Lines> {
    let (it, board) = (Variables { size: network.model.size }, Board::new(&network));
    let mut scopes = vec![Vec::new(); network.lines()];
    for (line, scope) in scopes.iter_mut().enumerate() {
        network.each_cell_of(Some((Sort::Line, line)), |cell| scope.push(cell));
    }
    let formula = formula(&network.model);
    Learner::new(formula, Lines { it, network, board, scopes, scratch: Scratch::default() })
}

pub(super) struct Lines {
    it: Variables,
    network: Network,
    scopes: Vec<Vec<u8>>,
    /// Where a propagator is shown its cells.
    board: Board,
    scratch: Scratch,
}

impl Lines {
    fn candidates(&self, trail: &Trail, cell: u8) -> Digits {
        let digits = each_digit(self.network.model.all_digits());
        digits.filter(|&digit| !trail.is_false(self.it.holds(cell, digit))).map(only).sum()
    }

    /// What was known of a line's cells before the trail was `length` long.
    fn known(&self, trail: &Trail, line: usize, length: usize, causes: &mut Vec<Literal>) {
        let is_known =
            |&literal: &Literal| trail.is_true(literal) && trail.position(literal) < length;
        for &cell in &self.scopes[line] {
            let all = || self.it.holds_any(cell, self.network.model.all_digits());
            match all().find(is_known) {
                Some(solved) => causes.push(solved),
                None => causes.extend(all().map(|literal| !literal).filter(is_known)),
            }
        }
    }

    fn propagate_line(&mut self, trail: &mut Trail, line: usize) -> Result<(), Conflict> {
        for &cell in &self.scopes[line] {
            self.board.set(cell, self.candidates(trail, cell));
        }
        // Explaining takes longer than propagating, so this is not compiled for each instruction set.
        let Self { network, board, scratch, .. } = self;
        let outcome = fearless_simd::dispatch!(Level::baseline(), simd => propagate_line(&mut Pass::new(simd, network, board), line, scratch));
        if outcome.is_err() {
            let mut causes = Vec::new();
            self.known(trail, line, usize::MAX, &mut causes);
            return Err(trail.conflict(causes));
        }
        for &cell in &self.scopes[line] {
            let lost = self.candidates(trail, cell) & !self.board.get(cell);
            self.it.holds_any(cell, lost).try_for_each(|it| trail.imply(!it, line as u32))?;
        }
        Ok(())
    }
}

impl Theory for Lines {
    fn solution(&self, trail: &Trail) -> Grid {
        let (size, digit) =
            (self.it.size, |cell| smallest(self.candidates(trail, cell as u8)) as u8);
        Grid::from_values(size, (0..size * size).map(digit).collect::<Vec<_>>())
    }

    fn propagate(&mut self, trail: &mut Trail, from: usize) -> Result<(), Conflict> {
        if self.scopes.is_empty() {
            return Ok(());
        }
        let mut due = [0; 2];
        for literal in &trail.literals()[from..] {
            if let Some(watchers) = self.network.watchers.get(literal.variable() / self.it.size) {
                (0..2).for_each(|half| due[half] |= watchers.0[2 * Sort::Line as usize + half]);
            }
        }
        let first = (0..2).flat_map(|half| ones(due[half]).map(move |bit| 64 * half + bit));
        let count = self.scopes.len();
        first
            .flat_map(|line| (line..count).step_by(Propagators::BITS))
            .try_for_each(|line| self.propagate_line(trail, line))
    }

    fn explain(&mut self, trail: &Trail, literal: Literal, line: u32, causes: &mut Vec<Literal>) {
        self.known(trail, line as usize, trail.position(literal), causes);
    }
}
