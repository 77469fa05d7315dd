//! The sentences for the techniques that only Sudoku has.

use super::techniques::*;
use crate::latin::reason::wording::{self as latin, either, outcome};
use crate::{Candidate, Cell, Step};

pub(super) fn sentence(step: &Step) -> Option<String> {
    match step.technique {
        DIRECT_POINTING | DIRECT_CLAIMING => direct(step, &latin::locked(step)?),
        DIRECT_HIDDEN_PAIR | DIRECT_HIDDEN_TRIPLE => direct(step, &latin::hidden_subset(step)?),
        XY_WING | XYZ_WING => wing(step),
        _ => None,
    }
}

fn direct(step: &Step, reason: &str) -> Option<String> {
    let (house, Candidate { cell, value }) = (step.premises.houses.last()?, step.place.first()?);
    Some(format!("{reason}. That leaves {cell} as the only place for the {value} in {house}."))
}

/// The candidates that the premises give for a cell.
fn values_in(step: &Step, cell: Cell) -> impl Iterator<Item = u8> + Clone {
    let candidates = step.premises.candidates.iter();
    candidates.filter(move |candidate| candidate.cell == cell).map(|candidate| candidate.value)
}

fn wing(step: &Step) -> Option<String> {
    let (&[pivot, first, second], z) = (&step.premises.cells[..], step.remove.first()?.value)
    else {
        return None;
    };
    let other = |pincer| values_in(step, pincer).find(|&value| value != z);
    let (x, y) = (other(first)?, other(second)?);
    let holders = [pivot, first, second].into_iter();
    let holders = holders.filter(|&cell| values_in(step, cell).any(|value| value == z));
    Some(format!(
        "{pivot} is {}. If it is {x}, {first} is {z}; if it is {y}, {second} is {z}. So {} is {z}, \
         and {}.",
        either(values_in(step, pivot)),
        either(holders),
        outcome(step)
    ))
}
