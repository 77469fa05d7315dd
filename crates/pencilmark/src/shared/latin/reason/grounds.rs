//! The candidates that a step needs to be gone, read from its premises.

use super::CandidateGrid;
use super::wording::values_of;
use crate::ground::grid::cells;
use crate::shared::reason::Basis;
use crate::{Candidate, Cause, Cell, House, Link, Premises, Step, Values};

/// See [`Ladder::grounds`](crate::shared::reason::Ladder::grounds).
pub(crate) fn grounds(board: &CandidateGrid, step: &Step) -> Vec<Candidate> {
    let mut grounds = Grounds { board, gone: Vec::new() };
    grounds.step(step);
    grounds.gone
}

struct Grounds<'a> {
    board: &'a CandidateGrid,
    gone: Vec<Candidate>,
}

impl Grounds<'_> {
    fn step(&mut self, step: &Step) {
        let Premises { houses, cells: named, candidates: cited, chains, sets, .. } = &step.premises;
        let (board, values) = (self.board, values_of(cited) | values_of(&step.place));
        let all_named = named.iter().copied().chain(cited.iter().map(|candidate| candidate.cell));
        cited.iter().for_each(|&candidate| self.candidate(candidate));
        match step.technique.basis {
            Basis::Cited => {
                let is_cited = |candidate| cited.contains(&candidate);
                let whole = |&cell: &Cell| board.candidates_in(&[cell]).into_iter().all(is_cited);
                all_named.filter(whole).for_each(|cell| self.cell(cell));
                for &house in houses {
                    let number = board.geometry().number(house);
                    let is_whole = |&value: &u8| board.spots(number, value).all(is_cited);
                    self.places(house, values.iter().filter(is_whole).collect());
                }
            }
            Basis::Cells => all_named.for_each(|cell| self.cell(cell)),
            Basis::Places => houses.iter().for_each(|&house| self.places(house, values)),
            Basis::Houses => {
                houses.iter().for_each(|&house| self.places(house, Values::up_to(board.size())));
            }
            Basis::Cases => {
                named.iter().for_each(|&cell| self.cell(cell));
                houses.iter().for_each(|&house| self.places(house, values));
            }
            Basis::Links => {}
            Basis::Board => cells(board.size(), board.size()).for_each(|cell| self.cell(cell)),
        }
        chains.iter().flat_map(|chain| &chain.links).for_each(|link| self.link(link, sets));
    }

    /// That a candidate is false follows from a true one alone. That it is true needs its rivals
    /// gone.
    fn link(&mut self, link: &Link, sets: &[Vec<Cell>]) {
        let Candidate { cell, value } = link.candidate;
        // The last link of a contradiction may deny the board.
        self.candidate(link.candidate);
        match &link.cause {
            Cause::Step(inner) => self.step(inner),
            Cause::Cell if link.holds => self.cell(cell),
            Cause::House(house) if link.holds => self.places(*house, Values::only(value)),
            Cause::Set(set) => sets[*set].iter().for_each(|&cell| self.cell(cell)),
            _ => {}
        }
    }

    fn cell(&mut self, cell: Cell) {
        let values = match self.board.entry(cell) {
            0 => Values::up_to(self.board.size()),
            entry => Values::only(entry),
        };
        values.iter().for_each(|value| self.candidate(Candidate { cell, value }));
    }

    fn places(&mut self, house: House, values: Values) {
        let geometry = self.board.geometry();
        for &cell in geometry.members(geometry.number(house)) {
            values.iter().for_each(|value| self.candidate(Candidate { cell, value }));
        }
    }

    fn candidate(&mut self, candidate: Candidate) {
        if !self.board.candidates(candidate.cell).contains(candidate.value) {
            self.gone.push(candidate);
        }
    }
}
