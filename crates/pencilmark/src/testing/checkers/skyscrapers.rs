//! Checks a step by trying every order of the line that it names, or every way to place a fish.

use super::replay::{Known, Logic};
use crate::{Candidate, Cause, Cell, House, Link, Premises, Side, Skyscrapers, Step, Values};

impl Logic for Skyscrapers {
    fn forces(&self, known: &Known, step: &Step, (claim, holds): (Candidate, bool)) -> bool {
        let Premises { houses, clues, candidates, .. } = &step.premises;
        // The heights that a cell may have if the claim is false.
        let doubting = |cell: Cell, heights: Values| -> Values {
            heights.iter().filter(|&h| cell != claim.cell || (h == claim.value) != holds).collect()
        };
        match houses[..] {
            [] => known.has(claim, holds),
            [line] => {
                // A clue's rule is held to the candidates that it lists. Enumeration within a
                // chain, and the Latin rules, read the board.
                let reads_board =
                    clues.is_empty() || step.technique.name().ends_with("enumeration");
                let heights = |cell: Cell| {
                    let listed = candidates.iter().filter(|c| c.cell == cell).map(|c| c.value);
                    match listed.collect() {
                        _ if reads_board => known.0[cell],
                        Values::NONE => Values::up_to(self.size()),
                        listed => listed | known.0[cell],
                    }
                };
                let choices: Vec<Values> =
                    self.members(line).map(|c| doubting(c, heights(c))).collect();
                let fits =
                    |order: &[u8]| clues.iter().all(|&(side, at)| self.shows(order, side, at));
                clues.iter().all(|&(side, at)| side.line(at) == line)
                    && !any_order(&choices, &mut Vec::new(), &fits)
            }
            _ => {
                let is_free = |cell: Cell| {
                    let in_line =
                        cell.row() == claim.cell.row() || cell.column() == claim.cell.column();
                    known.0[cell].contains(claim.value) && (!in_line || cell == claim.cell)
                };
                let places = |&line: &House| {
                    self.members(line).zip(1..).filter(|m| is_free(m.0)).map(|m| m.1).collect()
                };
                let is_parallel =
                    |line| std::mem::discriminant(line) == std::mem::discriminant(&houses[0]);
                let choices: Vec<Values> = houses.iter().map(places).collect();
                !holds
                    && houses.iter().all(is_parallel)
                    && !any_order(&choices, &mut Vec::new(), &|_| true)
            }
        }
    }

    fn follows(&self, known: &Known, link: &Link) -> bool {
        let Candidate { cell, value } = link.candidate;
        let Cause::House(line) = link.cause else { return known.has(link.candidate, link.holds) };
        let mut others =
            self.members(line).filter(|&other| other != cell).map(|cell| Candidate { cell, value });
        self.members(line).any(|member| member == cell)
            && match link.holds {
                true => others.all(|other| known.has(other, false)),
                false => others.any(|other| known.has(other, true)),
            }
    }
}

impl Skyscrapers {
    fn members(&self, line: House) -> impl Iterator<Item = Cell> {
        (0..self.size()).map(move |along| match line {
            House::Row(row) => Cell::new(row.into(), along),
            House::Column(column) => Cell::new(along, column.into()),
            _ => panic!("Skyscrapers has no {line}"),
        })
    }

    /// Whether a line, in reading order, fits one of its clues.
    fn shows(&self, order: &[u8], side: Side, index: usize) -> bool {
        let hiding = |at: usize| match side {
            Side::Left | Side::Top => &order[..at],
            Side::Right | Side::Bottom => &order[at + 1..],
        };
        let seen = (0..order.len()).filter(|&at| hiding(at).iter().all(|&other| other < order[at]));
        seen.count() == usize::from(self.clues().side(side)[index])
    }
}

/// Whether a different value can be taken from each set of choices so that the order fits.
fn any_order(choices: &[Values], order: &mut Vec<u8>, fits: &dyn Fn(&[u8]) -> bool) -> bool {
    let Some(&next) = choices.get(order.len()) else { return fits(order) };
    (next - order.iter().copied().collect()).iter().any(|value| {
        order.push(value);
        let found = any_order(choices, order, fits);
        order.pop();
        found
    })
}
