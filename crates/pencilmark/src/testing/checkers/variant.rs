//! Checks a step by searching its cells for a way to deny it. The search asks the rules, which judge
//! answers, and knows nothing of what constraints are lowered to.

use std::cell::Cell as Counter;

use super::linear::{Linear, innies_and_outies, linear_forms};
use super::replay::{Known, Logic};
use crate::{Candidate, Cause, Cell, Grid, House, Link, Step, Values, Variant};

/// The digits that are tried for one claim, before it is left unsettled.
const MOST_TRIES: usize = 20_000;

/// The techniques that rest on their first candidate's value being in each of their houses.
const OF_ONE_VALUE: &str =
    "pointing claiming x-wing swordfish sees-every-place wherever confined-digit";

pub(crate) struct VariantLogic<'a> {
    puzzle: &'a Variant,
    houses: Vec<(House, Vec<Cell>)>,
    /// For each constraint, the sums that it states.
    forms: Vec<Vec<Linear>>,
    /// The claims that were proved, and those that had too many fillings to try.
    pub(crate) proved: Counter<usize>,
    pub(crate) unsettled: Counter<usize>,
}

impl<'a> VariantLogic<'a> {
    pub(crate) fn new(puzzle: &'a Variant) -> Self {
        let houses = puzzle.square().houses();
        let forms = puzzle.constraints().iter().map(|it| linear_forms(it, houses)).collect();
        Self { puzzle, houses: houses.list(), forms, proved: 0.into(), unsettled: 0.into() }
    }

    fn members(&self, house: House) -> &[Cell] {
        self.houses.iter().find(|(name, _)| *name == house).map_or(&[], |(_, cells)| cells)
    }
}

/// A search for a board that obeys a step's premises.
struct Denial<'a> {
    logic: &'a VariantLogic<'a>,
    known: &'a Known,
    step: &'a Step,
    sums: Vec<Linear>,
    grid: Grid,
    tries: usize,
}

impl Denial<'_> {
    /// Whether a digit can be written in a blank cell, and the board then passes `rest`.
    fn with(&mut self, cell: Cell, value: u8, rest: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        self.tries += 1;
        let (logic, constraints) = (self.logic, &self.step.premises.constraints);
        let mut repeats = false;
        logic.puzzle.square().houses().each_of(cell, |house| {
            repeats |= logic.members(house).iter().any(|&other| self.grid[other] == value);
        });
        self.grid.set(cell, value);
        let passes = !repeats
            && self.tries < MOST_TRIES
            && self.sums.iter().all(|sum| sum.is_in_reach(&self.grid, self.known))
            && !logic.puzzle.is_broken(constraints, &self.grid)
            && rest(self);
        self.grid.set(cell, 0);
        passes
    }

    /// Whether each value can be given a place in its house, and then each of `cells` a value.
    fn fill(&mut self, needs: &[(House, u8)], cells: &[Cell]) -> bool {
        if let [(house, value), needs @ ..] = needs {
            let members = self.logic.members(*house);
            if members.iter().any(|&cell| self.grid[cell] == *value) {
                return self.fill(needs, cells);
            }
            return members.iter().any(|&cell| {
                self.grid[cell] == 0
                    && self.known.0[cell].contains(*value)
                    && self.with(cell, *value, &mut |it| it.fill(needs, cells))
            });
        }
        match *cells {
            [] => self.has_room(),
            [cell, ref cells @ ..] if self.grid[cell] != 0 => self.fill(&[], cells),
            [cell, ref cells @ ..] => self.known.0[cell]
                .iter()
                .any(|value| self.with(cell, value, &mut |it| it.fill(&[], cells))),
        }
    }

    /// Whether each blank cell could still take some digit, as the one that an indexer names must.
    fn has_room(&mut self) -> bool {
        let blanks: Vec<Cell> = self.grid.iter().filter(|it| it.1 == 0).map(|it| it.0).collect();
        let digits = Values::up_to(self.grid.columns());
        blanks
            .into_iter()
            .all(|cell| digits.iter().any(|value| self.with(cell, value, &mut |_| true)))
    }
}

impl Logic for VariantLogic<'_> {
    fn forces(&self, known: &Known, step: &Step, (claim, holds): (Candidate, bool)) -> bool {
        let (premises, name) = (&step.premises, step.technique.name());
        let needed: Values = match name {
            "full-house" | "hidden-single" => Values::only(claim.value),
            "hidden-pair" | "hidden-triple" => {
                premises.candidates.iter().map(|it| it.value).collect()
            }
            _ if OF_ONE_VALUE.split(' ').any(|it| it == name) => {
                Values::only(premises.candidates[0].value)
            }
            _ => Values::NONE,
        };
        let in_house = |&house: &House| needed.iter().map(move |value| (house, value));
        let needs: Vec<(House, u8)> = premises.houses.iter().flat_map(in_house).collect();

        let forms = premises.constraints.iter().map(|&index| &self.forms[index][..]);
        let mut sums: Vec<Linear> = forms.clone().flatten().cloned().collect();
        sums.retain(|sum| sum.cells().all(|cell| premises.cells.contains(&cell)));
        if matches!(name, "rule-of-45" | "innies-and-outies") {
            let area = premises.houses.iter().map(|&house| self.members(house));
            let Some(left) = innies_and_outies(area, forms, &premises.cells) else { return false };
            sums.push(left);
        }

        let mut cells = premises.cells.clone();
        cells.sort_by_key(|&cell| known.0[cell].len());
        // Cells that are far apart on a modular line are bound by those between.
        let lines = premises.constraints.iter().map(|&index| &self.puzzle.constraints()[index]);
        for line in lines.filter(|line| line.name() == "modular") {
            let json = serde_json::to_value(line).unwrap();
            cells.extend(serde_json::from_value::<Vec<Cell>>(json["cells"].clone()).unwrap());
        }

        let grid = self.puzzle.givens().map(|_| 0);
        let mut denial = Denial { logic: self, known, step, sums, grid, tries: 0 };
        let mut otherwise = known.0[claim.cell].iter().filter(|&it| (it == claim.value) != holds);
        let is_denied = otherwise
            .any(|value| denial.with(claim.cell, value, &mut |it| it.fill(&needs, &cells)));
        // A full search leaves nothing to replay.
        let is_settled = denial.tries < MOST_TRIES && name != "trial-and-error";
        let counter = if is_settled { &self.proved } else { &self.unsettled };
        counter.set(counter.get() + 1);
        !is_settled || !is_denied
    }

    fn follows(&self, known: &Known, link: &Link) -> bool {
        let Candidate { cell, value } = link.candidate;
        let Cause::House(house) = link.cause else { return known.has(link.candidate, link.holds) };
        let others = self.members(house).iter().filter(|&&other| other != cell);
        let mut others = others.map(|&cell| Candidate { cell, value });
        self.members(house).contains(&cell)
            && match link.holds {
                true => others.all(|other| known.has(other, false)),
                false => others.any(|other| known.has(other, true)),
            }
    }
}
