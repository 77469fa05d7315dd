//! Steps in a player's words.

use super::techniques::*;
use crate::ground::words::list;
use crate::shared::reason::Rung;
use crate::shared::reason::trial::ChainWording;
use crate::{Candidate, Cause, Cell, Hitori, Link, Premises, Step};

pub(super) fn sentence(puzzle: &Hitori, step: &Step) -> String {
    if !step.premises.chains.is_empty() {
        return puzzle.argument(step);
    }
    let sentence = from_shading(puzzle, step).or_else(|| from_numbers(puzzle, step));
    sentence.unwrap_or_else(|| step.technique.title().to_owned())
}

/// The techniques that start from cells already decided.
fn from_shading(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Premises { houses, cells, candidates, wall, .. } = &step.premises;
    let (is, result) = (|rung: Rung| rung.technique == step.technique, result(step));
    let placed = list(step.place.iter().map(|placed| placed.cell));
    Some(if is(NEIGHBOURS) {
        format!(
            "Shaded cells never touch, and {} is shaded, so {result}.",
            candidates.first()?.cell
        )
    } else if is(TWINS) {
        let white = candidates.first()?.cell;
        let number = puzzle.grid().get(white)?;
        format!(
            "The {number} at {white} is white and must not repeat in {}, so {result}.",
            list(houses)
        )
    } else if is(LAST_EXIT) {
        format!("The white cell {} has only one way out, so {result}.", cells.first()?)
    } else if is(NO_TWIN) {
        let (line, why) = (list(houses), no_spare_shading(puzzle));
        match step.place.len() {
            1 => format!("In {line}, {placed} has no unshaded twin, so it is white: {why}."),
            _ => format!("In {line}, {placed} have no unshaded twin, so they are white: {why}."),
        }
    } else if is(NO_SPLIT) && wall.len() == 1 {
        format!("Shading {placed} would cut the board in two, so it is white.")
    } else if is(NO_SPLIT) {
        let wall = run(wall);
        format!(
            "Shading {placed} would close the wall {wall} and split the white cells, so it is white."
        )
    } else {
        return None;
    })
}

/// The techniques that need only the numbers.
fn from_numbers(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Premises { houses, cells, wall, .. } = &step.premises;
    let (is, result) = (|rung: Rung| rung.technique == step.technique, result(step));
    let (number, target) = (puzzle.grid().get(*cells.first()?)?, step.place.first()?.cell);
    let (line, at) = (list(houses), list(cells));
    let why = if is(TRIPLE) {
        format!(
            "In {line}, three {number}s stand together at {at}. Two must be shaded and cannot touch"
        )
    } else if is(SANDWICH) {
        format!(
            "In {line}, one of the {number}s at {at} is shaded, and both touch the cell between them"
        )
    } else if is(STRAY) {
        format!(
            "In {line}, the {number}s at {at} touch, and so one of them stays white. No other {number} there can"
        )
    } else if is(CORNER_QUAD) {
        format!(
            "The corner cells {at} are two pairs. Shading the two beside the corner would seal it off"
        )
    } else if is(CORNER_TRIPLE) {
        format!(
            "The {number}s at {at} make an L in a corner. Shading both of its ends would seal the corner off"
        )
    } else if is(CORNER_PAIR) {
        let [beside, twin] = cells[..] else { return None };
        format!(
            "Shading {target} would leave the {number} at {twin} white and shade the one at {beside}, which seals the corner off"
        )
    } else if is(OFFSET_PAIRS) {
        let (sides, twins) = cells.split_at_checked(2)?;
        let (sides, twins) = (list(sides), list(twins));
        format!(
            "Shading {target} would leave {sides} white and shade their twins {twins}, which touch"
        )
    } else if is(EDGE_PAIRS) {
        format!("Shading {target} would settle the pairs at {at} and close the wall {}", run(wall))
    } else {
        let (pair, others) = cells.split_at_checked(2)?;
        let between = list(others.iter().filter(|&&cell| cell != target));
        format!(
            "One of the {number}s at {} is shaded. Both ways lead through {between} to the same result",
            list(pair)
        )
    };
    Some(format!("{why}, so {result}."))
}

fn no_spare_shading(puzzle: &Hitori) -> &'static str {
    if puzzle.spare_shading() {
        "needless shading would give a second solution"
    } else {
        "nothing is shaded needlessly"
    }
}

/// Such as `r1c2 is white and r1c1 and r1c3 are shaded`.
fn result(step: &Step) -> String {
    let coloured = |value: u8| {
        let cells: Vec<Cell> =
            step.place.iter().filter(|c| c.value == value).map(|c| c.cell).collect();
        let verb = if cells.len() == 1 { "is" } else { "are" };
        (!cells.is_empty()).then(|| format!("{} {verb} {}", list(cells), colour(value)))
    };
    list([Hitori::WHITE, Hitori::SHADED].into_iter().filter_map(coloured))
}

fn colour(value: u8) -> &'static str {
    if value == Hitori::SHADED { "shaded" } else { "white" }
}

fn run(wall: &[Cell]) -> String {
    wall.iter().map(Cell::to_string).collect::<Vec<_>>().join("-")
}

impl ChainWording for Hitori {
    fn claim(&self, Candidate { cell, value }: Candidate, holds: bool) -> String {
        format!("{cell} is {}", colour(value ^ u8::from(!holds)))
    }

    fn because(&self, link: &Link) -> String {
        let Cause::Step(step) = &link.cause else { return String::new() };
        let Premises { cells, candidates, wall, .. } = &step.premises;
        let is = |rung: Rung| rung.technique == step.technique;
        let source = list(candidates.iter().map(|known| known.cell));
        if is(NEIGHBOURS) {
            format!("beside {source}")
        } else if is(TWINS) {
            format!("twin of {source}")
        } else if is(LAST_EXIT) {
            format!("the last exit of {}", list(cells))
        } else if is(NO_TWIN) {
            "no twin left".to_owned()
        } else {
            format!("or it closes the wall {}", run(wall))
        }
    }
}
