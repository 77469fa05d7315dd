//! A constraint together with something else: a digit that a house needs, a cell, another
//! constraint, or a whole house. A digit that no filling of them both uses can go.

use std::ops::ControlFlow;

use crate::kinds::variant::model::{CellSet, Digits, only};
use crate::kinds::variant::reason::board::Board;
use crate::kinds::variant::reason::group::Group;
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::part::{Part, Shape};
use crate::kinds::variant::reason::pencil::{Pencil, digits_of};
use crate::kinds::variant::reason::rulebook::Whole;
use crate::kinds::variant::reason::telling::{Telling, argued};
use crate::shared::latin::reason::wording::either;
use crate::shared::reason::{Basis, Family};
use crate::{Premises, Step, Technique, Variant};

pub(crate) const CONFINED_DIGIT: Technique = Technique::new("confined-digit", "Confined digit");
pub(crate) const SPARED_CELL: Technique =
    Technique::new("spared-cell", "Spared cell").resting_on(Basis::Cells);
pub(crate) const TWO_CONSTRAINTS: Technique =
    Technique::new("two-constraints", "Two constraints").of(Family::Enumeration, Basis::Cells);
pub(crate) const HOUSE_ENUMERATION: Technique =
    Technique::new("house-enumeration", "House enumeration").of(Family::Enumeration, Basis::Cells);

/// The most open cells that are filled together, and the most that a house may have beside it.
const MOST_OPEN: u32 = 9;
const MOST_OUTSIDE: u32 = 4;

/// Constraints are coupled only up to so many, since the work grows as their square.
const MOST_COUPLED: usize = 1000;

/// The constraints with at least two open cells and at most `most`, each with its number.
fn wholes(board: &Board, most: u32) -> Vec<(usize, &Whole)> {
    let all = board.book.wholes.iter().enumerate();
    all.filter(|(_, whole)| (2..=most).contains(&board.open_in(whole.set))).collect()
}

/// Fills some constraints, and perhaps a further part, in every way.
fn examine(
    look: &mut Look,
    item: usize,
    (wholes, more): (&[&Whole], Option<&Part>),
    finish: &dyn Fn(Premises) -> Premises,
) -> ControlFlow<()> {
    let (board, book) = (look.board, &look.board.book);
    let parts = wholes.iter().flat_map(|whole| book.parts_of(whole)).chain(more);
    let set = parts.clone().fold(CellSet::default(), |set, part| set | part.set);
    let grounds = |_: &Pencil| {
        let mut owners: Vec<usize> = wholes.iter().map(|whole| whole.owner).collect();
        owners.dedup();
        finish(board.premises(owners, set))
    };
    let mut arrange = |pencil: &mut Pencil| Group::new(parts.clone(), book, pencil).arrange(pencil);
    look.examine((item, &set.iter().collect::<Vec<_>>()), &mut arrange, &grounds)
}

/// All of a digit's places in a house lie in one constraint, which must then have it there.
pub(crate) fn confined(look: &mut Look) -> ControlFlow<()> {
    let (board, geometry) = (look.board, look.board.grid.geometry());
    let wholes = wholes(board, MOST_OPEN);
    for house in geometry.houses() {
        for value in board.grid.missing(house).iter() {
            let needed = Part::new(board.places(house, value), Shape::Distinct(only(value.into())));
            let holders = wholes.iter().filter(|(_, whole)| (needed.set - whole.set).is_empty());
            for &(number, whole) in holders.filter(|_| needed.cells.len() > 1) {
                let finish = |mut premises: Premises| {
                    let spots: Vec<_> = board.grid.spots(house, value).collect();
                    premises.candidates.sort_by_key(|candidate| !spots.contains(candidate));
                    Premises { houses: vec![geometry.name(house)], ..premises }
                };
                let item = (number << 8 | house) << 8 | usize::from(value);
                examine(look, item, (&[whole], Some(&needed)), &finish)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A filling must not use up the few candidates of a cell that it sees.
pub(crate) fn with_a_cell(look: &mut Look) -> ControlFlow<()> {
    let board = look.board;
    let wholes = wholes(board, MOST_OPEN - 1);
    for cell in board.open.iter().filter(|&cell| board.pencil[cell].count_ones() <= 3) {
        let (digits, seen) = (board.pencil[cell], board.book.peers[usize::from(cell)] & board.open);
        let spared = Part::new(vec![cell], Shape::Mask(Digits::MAX));
        for &(number, whole) in &wholes {
            if (whole.set & seen).len() < digits.count_ones() || whole.set.contains(cell) {
                continue;
            }
            let finish = |mut premises: Premises| {
                premises.cells.sort_by_key(|&other| other != board.book.cell(cell));
                premises
            };
            examine(look, number, (&[whole], Some(&spared)), &finish)?;
        }
    }
    ControlFlow::Continue(())
}

/// Two constraints that share an open cell, or of which one has two cells that see two of the other.
pub(crate) fn couples(look: &mut Look) -> ControlFlow<()> {
    let board = look.board;
    let mut wholes = wholes(board, MOST_OPEN - 1);
    wholes.truncate(MOST_COUPLED);
    for (at, &(one, first)) in wholes.iter().enumerate() {
        look.go_on()?;
        let cells = first.set & board.open;
        let seen = cells.iter().map(|cell| board.book.peers[usize::from(cell)]);
        let none = CellSet::default();
        let (_, twice) =
            seen.fold((none, none), |(once, twice), it| (once | it, twice | once & it));
        for &(other, second) in &wholes[at + 1..] {
            let others = second.set & board.open;
            let are_close = !(cells & others).is_empty() || (twice & others).len() >= 2;
            if are_close && (cells | others).len() <= MOST_OPEN {
                examine(look, one << 16 | other, (&[first, second], None), &|premises| premises)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A house with the constraints that lie in it, or stick out of it by a cell.
pub(crate) fn houses(look: &mut Look) -> ControlFlow<()> {
    let (board, geometry) = (look.board, look.board.grid.geometry());
    let wholes = wholes(board, MOST_OPEN);
    for house in geometry.houses() {
        let all =
            Part::new(board.members(house), Shape::Distinct(digits_of(board.grid.missing(house))));
        let (mut outside, mut within) = (CellSet::default(), Vec::new());
        for &(_, whole) in wholes.iter().filter(|(_, it)| board.open_in(it.set & all.set) >= 2) {
            let sticking_out = (whole.set - all.set) & board.open;
            if sticking_out.len() <= 2 && (outside | sticking_out).len() <= MOST_OUTSIDE {
                outside |= sticking_out;
                within.push(whole);
            }
        }
        if !within.is_empty() {
            let finish = |premises| Premises { houses: vec![geometry.name(house)], ..premises };
            examine(look, house, (&within, Some(&all)), &finish)?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn say_confined(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let (house, value) = (step.premises.houses.first()?, step.premises.candidates.first()?.value);
    let (_, members) =
        puzzle.square().houses().list().into_iter().find(|(name, _)| name == house)?;
    let spots = step.premises.candidates.iter().filter(|spot| spot.value == value);
    let places = either(spots.map(|spot| spot.cell).filter(|cell| members.contains(cell)));
    let rule = it.with_combinations().or_else(|| it.rule_here())?;
    it.concluding(format!("{rule}. It must hold the {value} of {house}, which is in {places}"), 1)
}

pub(crate) fn say_with_a_cell(puzzle: &Variant, step: &Step) -> Option<String> {
    let mut it = Telling::new(puzzle, step)?;
    let spared = it.book.number(*step.premises.cells.first()?);
    it.cells = it.cells - CellSet::only(spared);
    let rule = it.with_combinations().or_else(|| it.rule())?;
    it.concluding(format!("{rule}. {} and sees it, and must be left a digit", it.digits(spared)), 1)
}

pub(crate) fn say_couple(puzzle: &Variant, step: &Step) -> Option<String> {
    let mut it = Telling::new(puzzle, step)?;
    let (both, mut told, mut rules) = (it.cells, CellSet::default(), Vec::new());
    for topic in 0..step.premises.constraints.len().min(2) {
        (it.topic, it.cells) = (topic, both);
        it.cells = it.parts().fold(CellSet::default(), |cells, part| cells | part.set);
        rules.push(it.with_combinations().or_else(|| it.rule())?);
        told |= it.cells;
        // The two may be parts of one large constraint.
        if told == both && it.book.wholes.iter().all(|whole| whole.set != both) {
            break;
        }
    }
    it.concluding(format!("{}. Only some fillings go together", rules.join(". ")), rules.len())
}

pub(crate) fn say_house(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let (house, others) = (step.premises.houses.first()?, it.several(&step.premises.constraints)?);
    Some(argued(format!("Only some ways to fill {house} fit {others}"), &it.outcome(false)))
}
