//! The sentences for singles, subsets and fish, and the phrases that sentences are made of.

use std::fmt::Display;
use std::mem::discriminant;

use super::chains;
use super::techniques::*;
use crate::ground::words::{list, series};
use crate::{Candidate, Cell, House, Step, Values};

/// Words a step on a board of `size`, if its technique is one of those in this folder.
pub(crate) fn sentence(step: &Step, size: usize) -> Option<String> {
    let technique = step.technique;
    let reason = match technique {
        FULL_HOUSE => return full_house(step),
        HIDDEN_SINGLE => return hidden_single(step),
        NAKED_SINGLE => return naked_single(step, size),
        POINTING | CLAIMING => locked(step)?,
        _ if NAKED_SUBSETS.contains(&technique) => naked_subset(step)?,
        _ if HIDDEN_SUBSETS.contains(&technique) => hidden_subset(step)?,
        _ if FISH.contains(&technique) => fish(step)?,
        X_CYCLE | XY_CYCLE | X_CHAIN | XY_CHAIN | ALTERNATING_CYCLE | ALTERNATING_CHAIN
        | NISHIO | CELL_CHAINS | REGION_CHAINS | DYNAMIC_CHAINS | DYNAMIC_PLUS | NESTED_CHAINS => {
            return chains::sentence(step, &|inner| sentence(inner, size).unwrap_or_default());
        }
        _ => return None,
    };
    Some(format!("{reason}, so {}.", outcome(step)))
}

fn full_house(step: &Step) -> Option<String> {
    let (house, Candidate { cell, value }) = (step.premises.houses.first()?, step.place.first()?);
    Some(format!("{cell} is the last empty cell in {house}, so it takes the missing {value}."))
}

fn hidden_single(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, &Candidate { cell, value }) = (premises.houses.first()?, step.place.first()?);
    let mut reasons = Vec::new();
    if !premises.covers.is_empty() {
        reasons.push(format!("{} one", already_have(&premises.covers)));
    }
    if let [_, struck @ ..] = &premises.cells[..]
        && !struck.is_empty()
    {
        reasons.push(format!("it has been ruled out of {}", list(struck)));
    }
    Some(format!("In {house}, only {cell} can hold {}: {}.", a(value), reasons.join(", and ")))
}

fn naked_single(step: &Step, size: usize) -> Option<String> {
    let &Candidate { cell, value } = step.place.first()?;
    let seen = values_of(&step.premises.candidates);
    let struck = Values::up_to(size) - seen - Values::only(value);
    let mut reasons = Vec::new();
    if !seen.is_empty() {
        reasons.push(format!("{} {}", already_have(&step.premises.covers), list(seen.iter())));
    }
    if !struck.is_empty() {
        let have = if struck.len() == 1 { "has" } else { "have" };
        reasons.push(format!("{} {have} been ruled out", list(struck.iter())));
    }
    Some(format!("{cell} can only be {value}: {}.", reasons.join(", and ")))
}

fn already_have(covers: &[House]) -> String {
    format!("{} already {}", houses(covers), if covers.len() == 1 { "has" } else { "have" })
}

pub(crate) fn locked(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (base, cover) = (premises.houses.first()?, premises.covers.first()?);
    let (value, cells) = (premises.candidates.first()?.value, either(&premises.cells));
    Some(format!(
        "In {base}, the {value} can only be in {cells}, and that is the {value} of {cover}"
    ))
}

fn naked_subset(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, cells) = (premises.houses.first()?, list(&premises.cells));
    let values = list(values_of(&premises.candidates).iter());
    Some(format!("In {house}, {cells} can only hold {values}, and use them up"))
}

pub(crate) fn hidden_subset(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, cells) = (premises.houses.first()?, list(&premises.cells));
    let values = list(values_of(&premises.candidates).iter());
    Some(format!("In {house}, {cells} are the only places for {values}, which fill them"))
}

fn fish(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (bases, covers) = (houses(&premises.houses), houses(&premises.covers));
    let value = premises.candidates.first()?.value;
    Some(format!("In {bases}, the {value}s can only be in {covers}, and take one each"))
}

/// What a step proves: `r1c1 is 4`, or `r1c2 and r1c3 cannot be 5, and r2c2 cannot be 5 or 6`.
pub(crate) fn outcome(step: &Step) -> String {
    let mut groups: Vec<(Vec<Cell>, Values)> = Vec::new();
    for in_cell in step.remove.chunk_by(|a, b| a.cell == b.cell) {
        let (cell, values) = (in_cell[0].cell, values_of(in_cell));
        match groups.iter_mut().find(|group| group.1 == values) {
            Some(group) => group.0.push(cell),
            None => groups.push((vec![cell], values)),
        }
    }
    let placed = step.place.iter().map(|Candidate { cell, value }| format!("{cell} is {value}"));
    let removed = groups
        .iter()
        .map(|(cells, values)| format!("{} cannot be {}", list(cells), either(values.iter())));
    series(placed.chain(removed), ", and ")
}

pub(crate) fn values_of(candidates: &[Candidate]) -> Values {
    candidates.iter().map(|candidate| candidate.value).collect()
}

/// `a 7`, `an 8`.
pub(crate) fn a(value: u8) -> String {
    format!("{} {value}", if matches!(value, 8 | 11 | 18) { "an" } else { "a" })
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn either<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, " or ")
}

/// `rows 4 and 6 and column 1`.
pub(crate) fn houses(houses: &[House]) -> String {
    let groups = houses.chunk_by(|a, b| discriminant(a) == discriminant(b));
    list(groups.map(|group| {
        let numbered = group.iter().map_while(|house| match *house {
            House::Box(number) => Some(("boxes", number + 1)),
            House::Region(number) => Some(("regions", number + 1)),
            House::Row(number) => Some(("rows", number + 1)),
            House::Column(number) => Some(("columns", number + 1)),
            House::Diagonal(_) => None,
        });
        match numbered.clone().nth(1) {
            Some((plural, _)) => format!("{plural} {}", list(numbered.map(|(_, number)| number))),
            None => list(group),
        }
    }))
}
