//! Changing a draft. A constraint can be dropped, and one that shows a number can get another.

use std::collections::BTreeSet;

use super::constraints::negative::Of;
use super::constraints::{Answer, Constraint, Mark, Typed};
use crate::shared::amend::{Amend, Change, Place};
use crate::shared::latin::amend::in_cell;
use crate::{Clue, Grid, Puzzle, Sudoku, Variant};

/// A long product cage could have millions of values. Past this many, the largest are left out.
const MOST_PRODUCTS: usize = 2000;

impl Amend for Variant {
    fn held_places(&self) -> Vec<Place> {
        let constraints = (0..self.constraints().len()).map(Place::Constraint);
        self.square().held_places().into_iter().chain(constraints).collect()
    }

    fn open_places(&self) -> Vec<Clue> {
        self.square().open_places()
    }

    fn number_at(&self, clue: Clue) -> u16 {
        in_cell(self.givens(), clue).map_or(0, u16::from)
    }

    fn numbers_for(&self, place: Place) -> Vec<u64> {
        let Place::Constraint(index) = place else { return self.square().numbers_for(place) };
        let (constraint, houses) = (&self.constraints()[index], self.square().houses());
        let mut numbers = constraint.numbers(self.size() as u64);
        numbers.retain(|&number| constraint.renumbered(number).rule().validate(houses).is_ok());
        numbers
    }

    fn amended(&self, changes: &[Change]) -> Puzzle {
        let mut constraints: Vec<_> = self.constraints().iter().cloned().map(Some).collect();
        for &(place, number) in changes {
            if let Place::Constraint(index) = place {
                constraints[index] = number.map(|it| self.constraints()[index].renumbered(it));
            }
        }
        let constraints: Vec<Constraint> = constraints.into_iter().flatten().collect();
        let square = self.square().amended(changes);
        if constraints.is_empty() && square.houses().has_regions() {
            return Sudoku::from_latin(square).into();
        }
        Self::from_checked(square, constraints).into()
    }

    fn number_in(&self, clue: Clue, solution: &Grid) -> Option<u8> {
        in_cell(solution, clue)
    }

    fn refilling(&self, dropped: &[Place], solution: &Grid) -> Vec<Change> {
        let answer = Answer { board: self.board(), grid: solution };
        let number = |place| match place {
            Place::Number(clue) => in_cell(solution, clue).map(u64::from),
            Place::Marks(_) => None,
            Place::Constraint(index) => self.numbers_for(place).into_iter().find(|&number| {
                self.constraints()[index].renumbered(number).rule().faults(&answer).is_empty()
            }),
        };
        dropped.iter().map(|&place| (place, number(place))).collect()
    }

    fn complete_sets(&self) -> Vec<(Place, Vec<Place>)> {
        let places = || (0..).map(Place::Constraint).zip(self.constraints());
        let with_marks = |(place, constraint): (Place, &Constraint)| {
            let Typed::Negative(negative) = &constraint.0 else { return None };
            let sort = if negative.of == Of::Xv { Mark::Letter } else { Mark::Dot };
            let marks = places().filter(|(_, it)| it.rule().mark().is_some_and(|it| it.0 == sort));
            Some((place, marks.map(|(mark, _)| mark).collect()))
        };
        places().filter_map(with_marks).collect()
    }
}

impl Constraint {
    /// The numbers that it could show, on a board with digits up to `size`.
    fn numbers(&self, size: u64) -> Vec<u64> {
        let sums = |cells: usize| (0..=cells as u64 * size).collect();
        match &self.0 {
            Typed::Cage(it) if it.sum.is_some() => sums(it.cells.len()),
            Typed::LittleKiller(it) => sums(it.cells.len()),
            Typed::Sandwich(it) => sums(it.cells.len()),
            Typed::XSum(it) => sums(it.cells.len()),
            Typed::Xv(it) if it.sum == 5 || it.sum == 10 => vec![5, 10],
            Typed::Xv(_) => sums(2),
            Typed::Skyscraper(_) => (1..=size).collect(),
            Typed::Difference(it) if it.value.is_some_and(|it| it != 1) => (1..size).collect(),
            Typed::Ratio(it) if it.value.is_some_and(|it| it != 2) => (2..=size).collect(),
            Typed::Arithmetic(it) => {
                let mut numbers = products(it.cells.len(), size);
                numbers.extend(0..=it.cells.len() as u64 * size);
                numbers.into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The same with one of its [`numbers`](Self::numbers).
    fn renumbered(&self, number: u64) -> Self {
        let (mut typed, small) = (self.0.clone(), number as u32);
        match &mut typed {
            Typed::Cage(it) => it.sum = Some(small),
            Typed::LittleKiller(it) => it.sum = small,
            Typed::Sandwich(it) => it.sum = small,
            Typed::XSum(it) => it.sum = small,
            Typed::Xv(it) => it.sum = small,
            Typed::Skyscraper(it) => it.count = small,
            Typed::Difference(it) => it.value = Some(small),
            Typed::Ratio(it) => it.value = Some(small),
            Typed::Arithmetic(it) => it.value = number,
            _ => {}
        }
        Self(typed)
    }
}

/// The products of `count` digits.
fn products(count: usize, size: u64) -> BTreeSet<u64> {
    (0..count.min(32)).fold(BTreeSet::from([1]), |products, _| {
        let longer = products.iter().flat_map(|product| (1..=size).map(move |it| product * it));
        BTreeSet::from_iter(longer).into_iter().take(MOST_PRODUCTS).collect()
    })
}
