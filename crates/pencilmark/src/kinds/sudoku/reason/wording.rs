//! The sentences for the techniques that only Sudoku has.

use super::techniques::*;
use crate::ground::words::list;
use crate::shared::latin::reason::wording::{self as latin, a, either, houses, outcome, values_of};
use crate::{Candidate, Cell, Step, Values};

pub(super) fn sentence(step: &Step) -> Option<String> {
    let technique = step.technique;
    let reason = match technique {
        DIRECT_POINTING | DIRECT_CLAIMING => return direct(step, &latin::locked(step)?),
        DIRECT_HIDDEN_PAIR | DIRECT_HIDDEN_TRIPLE => {
            return direct(step, &latin::hidden_subset(step)?);
        }
        XY_WING | XYZ_WING => wing(step),
        W_WING => w_wing(step),
        SKYSCRAPER | KITE | TURBOT_FISH | EMPTY_RECTANGLE => two_houses(step),
        COLOURING => colouring(step),
        ALIGNED_PAIR | ALIGNED_TRIPLE => aligned(step),
        TRIAL_AND_ERROR => trial(step),
        _ if FINNED_FISH.contains(&technique) => finned_fish(step),
        _ if BUG.contains(&technique) => bug(step),
        _ if technique == UNIQUE_LOOP || UNIQUE_RECTANGLE.contains(&technique) => unique_loop(step),
        _ => None,
    };
    Some(format!("{}, so {}.", reason?, outcome(step)))
}

fn direct(step: &Step, reason: &str) -> Option<String> {
    let (house, Candidate { cell, value }) = (step.premises.houses.last()?, step.place.first()?);
    Some(format!("{reason}. That leaves {cell} as the only place for the {value} in {house}."))
}

/// The values that `candidates` have in a cell.
fn values_in(candidates: &[Candidate], cell: Cell) -> Values {
    let here = candidates.iter().filter(|candidate| candidate.cell == cell);
    here.map(|candidate| candidate.value).collect()
}

fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn wing(step: &Step) -> Option<String> {
    let &[pivot, first, second] = &step.premises.cells[..] else { return None };
    let (z, values) =
        (step.remove.first()?.value, |cell| values_in(&step.premises.candidates, cell));
    let other = |pincer| values(pincer).iter().find(|&value| value != z);
    let (x, y, choices) = (other(first)?, other(second)?, either(values(pivot).iter()));
    let holders =
        either([pivot, first, second].into_iter().filter(|&cell| values(cell).contains(z)));
    Some(format!(
        "{pivot} is {choices}. If it is {x}, {first} is {z}; if it is {y}, {second} is {z}. \
         In every case {holders} is {z}"
    ))
}

fn w_wing(step: &Step) -> Option<String> {
    let (&[first, second], [.., one, other]) =
        (&step.premises.cells[..], &step.premises.candidates[..])
    else {
        return None;
    };
    let (house, w, z) = (step.premises.houses.first()?, one.value, step.remove.first()?.value);
    Some(format!(
        "{first} and {second} are each {} or {}. They cannot both be {w}, which would rule it out of \
         {} and {}, its only places in {house}. One of them is {z}",
        w.min(z),
        w.max(z),
        one.cell,
        other.cell
    ))
}

fn two_houses(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let ([first, second], [far, near, rest @ ..]) =
        (&premises.houses[..], &premises.candidates[..])
    else {
        return None;
    };
    let (value, far, near, ends) = (far.value, far.cell, near.cell, &premises.cells);
    let (left, seen): (Vec<Cell>, Vec<Cell>) =
        cells_of(rest).into_iter().partition(|cell| ends.contains(cell));
    Some(format!(
        "In {first}, the {value} is in {far} or {near}. If it is in {near}, it is not in {}, which in \
         {second} leaves {}. Either way {} is {value}",
        either(seen),
        either(left),
        either(ends)
    ))
}

fn colouring(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (value, first) = (premises.candidates.first()?.value, list(&premises.cells));
    let others =
        cells_of(&premises.candidates).into_iter().filter(|cell| !premises.cells.contains(cell));
    let start = format!(
        "The {value} has two places in each of {}, so it is either in {first}, or in {}",
        houses(&premises.houses),
        list(others)
    );
    Some(match premises.covers.first() {
        Some(house) => format!("{start}. The first set would put two in {house}"),
        None => format!("{start}. A cell that sees both sets cannot have it"),
    })
}

fn finned_fish(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (bases, covers) = (houses(&premises.houses), houses(&premises.covers));
    let (value, fins) = (premises.candidates.first()?.value, either(&premises.cells));
    Some(format!(
        "Unless {fins} is {value}, the {value}s of {bases} can only be in {covers}, and take one each. \
         What both cases rule out is false"
    ))
}

fn aligned(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let witnesses = cells_of(&premises.candidates)
        .into_iter()
        .map(|cell| format!("{cell} ({})", either(values_in(&premises.candidates, cell).iter())));
    let supposed =
        step.remove.iter().map(|Candidate { cell, value }| format!("{} in {cell}", a(*value)));
    Some(format!(
        "Every way to fill {} with {} repeats a value in a house or leaves nothing for {}",
        list(&premises.cells),
        either(supposed),
        either(witnesses)
    ))
}

fn trial(step: &Step) -> Option<String> {
    let &Candidate { cell, value } = step.place.first()?;
    let others = values_of(&step.premises.candidates) - Values::only(value);
    Some(format!(
        "No chain within reach helps. With {} in {cell}, every way to go on ends in a contradiction",
        either(others.iter())
    ))
}

fn unique_loop(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let pair = values_in(&premises.candidates, *premises.cells.first()?);
    let is_extra = |c: &Candidate| premises.cells.contains(&c.cell) && !pair.contains(c.value);
    let extras: Vec<Candidate> = premises.candidates.iter().copied().filter(is_extra).collect();
    let (cells, values) = (list(&premises.cells), list(pair.iter()));
    let danger =
        format!("If {cells} held only {values}, the two could be swapped for a second solution");
    elimination(step, &danger, &extras, pair)
}

fn bug(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let own =
        premises.candidates.iter().filter(|candidate| premises.cells.contains(&candidate.cell));
    let mut extras: Vec<Candidate> = own.copied().collect();
    let locked = Values::only(premises.candidates.last()?.value);
    if step.technique == BUG_4 {
        extras.truncate(extras.len().checked_sub(2)?);
    }
    let without =
        list(extras.iter().map(|Candidate { cell, value }| format!("the {value} in {cell}")));
    let danger = format!(
        "Without {without}, every empty cell would have two candidates and every value two places in \
         each house, which never has just one solution"
    );
    elimination(step, &danger, &extras, locked)
}

/// Goes on from a deadly pattern. `held` is the pair of a loop, or the value of a grave of type 4.
fn elimination(step: &Step, danger: &str, extras: &[Candidate], held: Values) -> Option<String> {
    let (premises, roof) = (&step.premises, cells_of(extras));
    let cases =
        roof.iter().map(|&cell| format!("{cell} is {}", either(values_in(extras, cell).iter())));
    let start = format!("{danger}. That means {}", cases.collect::<Vec<_>>().join(", or "));
    let Some(house) = premises.houses.first() else { return Some(start) };
    let mut subset = premises.candidates.clone();
    subset.retain(|candidate| !premises.cells.contains(&candidate.cell));
    let (cells, values) = (cells_of(&subset), values_of(&subset));
    let more = if subset.is_empty() {
        let locked = (held - values_of(&step.remove)).iter().next()?;
        format!("One of those two cells holds the {locked} of {house}")
    } else if cells.contains(&step.remove.first()?.cell) {
        let values = list((values | held).iter());
        format!(
            "At most one of those two cells takes any of {values}, which in {house} must then fill {}",
            list(cells)
        )
    } else {
        let values = list((values | values_of(extras)).iter());
        format!("Together with {}, that uses up {values} in {house}", list(cells))
    };
    Some(format!("{start}. {more}"))
}
