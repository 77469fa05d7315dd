//! The phrases that steps are told in. What a constraint is called, and what it asks, is in its own
//! file.

use super::pencil::{Pencil, digits_of};
use super::rulebook::Rulebook;
use crate::ground::words::list;
use crate::kinds::variant::constraints::Words;
use crate::kinds::variant::model::{CellSet, Digits, Term, each_digit, largest, smallest};
use crate::shared::latin::reason::wording::{either, houses, values_in};
use crate::shared::reason::telling::CELLS_IN_A_CLAUSE;
use crate::shared::reason::trial::ChainWording;
use crate::{Candidate, Cause, Cell, Link, Premises, Step, Variant};

/// A step, and the board as its premises give it.
pub(super) struct Telling<'a> {
    pub(super) puzzle: &'a Variant,
    pub(super) step: &'a Step,
    /// With only the constraints that it names.
    pub(super) book: Rulebook,
    /// The place, among those, of the one that is spoken of.
    pub(super) topic: usize,
    pub(super) cells: CellSet,
    /// The digits of those cells, before the step.
    pub(super) pencil: Pencil,
}

impl<'a> Telling<'a> {
    /// `None` if the step is of another puzzle.
    pub(super) fn new(puzzle: &'a Variant, step: &'a Step) -> Option<Self> {
        let Premises { constraints, cells, candidates, .. } = &step.premises;
        let is_on_board = |cell: &Cell| puzzle.givens().get(*cell).is_some();
        let fits = |it: &Candidate| {
            is_on_board(&it.cell) && (1..=puzzle.size()).contains(&it.value.into())
        };
        let is_own = constraints.iter().all(|&index| index < puzzle.constraints().len())
            && cells.iter().all(is_on_board)
            && candidates.iter().chain(&step.place).chain(&step.remove).all(fits);
        let book = is_own.then(|| Rulebook::new(puzzle, constraints.iter().copied()))?;
        let (mut pencil, mut set) = (Pencil::BLANK, CellSet::default());
        for &cell in cells {
            pencil[book.number(cell)] = digits_of(values_in(candidates, cell));
            set |= CellSet::only(book.number(cell));
        }
        Some(Self { puzzle, step, book, topic: 0, cells: set, pencil })
    }

    /// The words of the constraint at a place among those that the step names.
    pub(super) fn words(&self, place: usize) -> Option<Words> {
        self.puzzle.words(*self.step.premises.constraints.get(place)?)
    }

    /// Such as `The 17 cage in r1c1 and r1c2`.
    pub(super) fn subject(&self) -> Option<String> {
        Some(capitalised(&self.words(self.topic)?.name))
    }

    /// The same with what it asks.
    pub(super) fn rule(&self) -> Option<String> {
        Some(format!("{} {}", self.subject()?, self.words(self.topic)?.rule))
    }

    /// Some constraints by name, or if they are many, by their sort and where they start.
    pub(super) fn several(&self, constraints: &[usize]) -> Option<String> {
        let all = constraints.iter().map(|&index| self.puzzle.words(index));
        let all: Vec<Words> = all.collect::<Option<_>>()?;
        let is_one_sort = all.iter().all(|words| words.sort == all[0].sort);
        let sort = all.first().filter(|_| is_one_sort).map_or(Words::ANY_SORT, |words| words.sort);
        let start = |&index: &usize| self.book.wholes.iter().find(|whole| whole.owner == index);
        let starts: Vec<u8> = constraints.iter().filter_map(start).map(|it| it.cells[0]).collect();
        let starts = CellSet::of(&starts).iter().map(|cell| self.book.cell(cell));
        Some(match all.len() {
            count if count == 1 || count <= 3 && sort == Words::ANY_SORT => {
                list(all.iter().map(|words| &words.name))
            }
            ..=5 if sort != Words::ANY_SORT => format!("the {sort} at {}", list(starts)),
            count => format!("the {count} {sort} there"),
        })
    }

    pub(super) fn is_known(&self, cell: u8) -> bool {
        self.pencil[cell].is_power_of_two()
    }

    /// Such as `With 5 in r1c1 and 3 in r1c2`.
    pub(super) fn with_digits(&self, known: CellSet) -> String {
        let entry = |cell| format!("{} in {}", smallest(self.pencil[cell]), self.book.cell(cell));
        match known.len() {
            ..=4 => format!("With {}", list(known.iter().map(entry))),
            _ => "With the digits that are known".to_owned(),
        }
    }

    /// `r1c1+r1c2`, or `10×r1c1+r1c2`. The signs of the weights are left out.
    pub(super) fn added(&self, terms: &[Term]) -> String {
        let term = |term: &Term| match term.weight.abs() {
            1 => self.book.cell(term.cell).to_string(),
            weight => format!("{weight}×{}", self.book.cell(term.cell)),
        };
        terms.iter().map(term).collect::<Vec<_>>().join("+")
    }

    /// What the step proves, with a clause for each group of cells that fare alike. With
    /// `as_limits`, a cell that loses only its extremes is said to be at least or at most a digit.
    pub(super) fn outcome(&self, as_limits: bool) -> Vec<String> {
        let mut groups: Vec<([String; 2], Vec<Cell>)> = Vec::new();
        for in_cell in self.step.remove.chunk_by(|a, b| a.cell == b.cell) {
            let cell = in_cell[0].cell;
            let gone = digits_of(values_in(in_cell, cell));
            let fate = fate(self.pencil[self.book.number(cell)] & !gone, gone, as_limits);
            match groups.iter_mut().find(|it| it.0 == fate && it.1.len() < CELLS_IN_A_CLAUSE) {
                Some(group) => group.1.push(cell),
                None => groups.push((fate, vec![cell])),
            }
        }
        let placed = self.step.place.iter().map(|it| format!("{} is {}", it.cell, it.value));
        let removed = groups
            .iter()
            .map(|(fate, cells)| format!("{} {}", list(cells), fate[usize::from(cells.len() > 1)]));
        placed.chain(removed).collect()
    }

    /// The whole text: a `reason`, the outcome, and the constraints past the first `spoken` of,
    /// which only make cells see each other.
    pub(super) fn concluding(&self, reason: String, spoken: usize) -> Option<String> {
        self.with_sight(argued(reason, &self.outcome(false)), spoken)
    }

    pub(super) fn with_sight(&self, text: String, spoken: usize) -> Option<String> {
        Some(match self.step.premises.constraints.get(spoken..)? {
            [] => text,
            others => format!("{text} Cells also see each other by {}.", self.several(others)?),
        })
    }
}

/// What is said of one cell, and of several, that keep some digits and lose others.
fn fate(kept: Digits, gone: Digits, as_limits: bool) -> [String; 2] {
    let (low, high) = (smallest(kept), largest(kept));
    let is_trimmed = kept != 0 && each_digit(gone).all(|digit| digit < low || digit > high);
    if as_limits && is_trimmed && low < high {
        let limits = match (smallest(gone) < low, largest(gone) > high) {
            (true, true) if low + 1 == high => format!("{low} or {high}"),
            (true, true) => format!("{low} to {high}"),
            (true, false) => format!("at least {low}"),
            _ => format!("at most {high}"),
        };
        return [format!("is {limits}"), format!("are {limits}")];
    }
    let fate = match kept != 0 && kept.count_ones() <= gone.count_ones() {
        true => format!("can only be {}", either(each_digit(kept))),
        false => format!("cannot be {}", either(each_digit(gone))),
    };
    [fate.clone(), fate]
}

pub(super) fn argued(reason: String, clauses: &[String]) -> String {
    format!("{reason}, so {}.", clauses.join(", and "))
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

impl Variant {
    pub(super) fn words(&self, index: usize) -> Option<Words> {
        Some(self.constraints().get(index)?.rule().words(self.size()))
    }
}

impl ChainWording for Variant {
    fn claim(&self, Candidate { cell, value }: Candidate, holds: bool) -> String {
        format!("{cell} is {}{value}", if holds { "" } else { "not " })
    }

    fn because(&self, link: &Link) -> String {
        match (&link.cause, link.holds) {
            (Cause::House(house), true) => format!("its last place in {house}"),
            (Cause::House(house), false) => format!("{house} has one"),
            (Cause::Step(step), _) if !step.premises.houses.is_empty() => {
                format!("by the total of {}", houses(&step.premises.houses))
            }
            (Cause::Step(step), _) => {
                let words = step.premises.constraints.first().and_then(|&it| self.words(it));
                format!("by {}", words.map_or("a constraint".to_owned(), |words| words.name))
            }
            (_, true) => "its last candidate".to_owned(),
            (_, false) => "it has another digit".to_owned(),
        }
    }
}
