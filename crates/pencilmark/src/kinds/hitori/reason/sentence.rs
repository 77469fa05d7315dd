//! Steps in a player's words, with one function for each technique.

use crate::ground::words::list;
use crate::shared::reason::telling::{self, CELLS_IN_A_CLAUSE};
use crate::{Cell, Hitori, Premises, Step};

// The simple rules, which start from cells that are already decided.

pub(super) fn neighbours(step: &Step) -> Option<String> {
    let shaded = step.premises.candidates.first()?.cell;
    concluding(format!("Shaded cells never touch, and {shaded} is shaded"), step)
}

pub(super) fn twins(puzzle: &Hitori, step: &Step) -> Option<String> {
    let white = step.premises.candidates.first()?.cell;
    let (number, lines) = (puzzle.grid().get(white)?, list(&step.premises.houses));
    concluding(format!("The {number} at {white} is white and must not repeat in {lines}"), step)
}

pub(super) fn last_exit(step: &Step) -> Option<String> {
    let white = step.premises.cells.first()?;
    concluding(format!("The white cell {white} has only one way out"), step)
}

pub(super) fn no_twin(puzzle: &Hitori, step: &Step) -> Option<String> {
    let (line, placed) = (list(&step.premises.houses), placed(step));
    let why = match puzzle.spare_shading() {
        true => "needless shading would give a second solution",
        false => "nothing is shaded needlessly",
    };
    Some(match step.place.len() {
        1 => format!("In {line}, {placed} has no unshaded twin, so it is white: {why}."),
        ..=CELLS_IN_A_CLAUSE => {
            format!("In {line}, {placed} have no unshaded twin, so they are white: {why}.")
        }
        _ => {
            format!("In {line}, many cells have no unshaded twin, and {why}. So {}.", result(step))
        }
    })
}

pub(super) fn no_split(step: &Step) -> Option<String> {
    let harm = match &step.premises.wall[..] {
        [_] => "cut the board in two".to_owned(),
        wall => format!("close the wall {} and split the white cells", run(wall)),
    };
    Some(format!("Shading {} would {harm}, so it is white.", placed(step)))
}

// The same rules in a few words, as links of a chain.

pub(super) fn beside(premises: &Premises) -> String {
    format!("beside {}", list(premises.candidates.iter().map(|known| known.cell)))
}

pub(super) fn twin_of(premises: &Premises) -> String {
    format!("twin of {}", list(premises.candidates.iter().map(|known| known.cell)))
}

pub(super) fn exit_of(premises: &Premises) -> String {
    format!("the last exit of {}", list(&premises.cells))
}

pub(super) fn none_left(_: &Premises) -> String {
    "no twin left".to_owned()
}

pub(super) fn or_wall(premises: &Premises) -> String {
    format!("or it closes the wall {}", run(&premises.wall))
}

// The patterns, which need only the numbers.

/// What the sentence of a pattern is made of.
struct Parts {
    /// The number in its first cell.
    number: u16,
    /// The first cell that it decides.
    target: Cell,
    line: String,
    /// Its cells, as a list.
    at: String,
}

impl Parts {
    fn of(puzzle: &Hitori, step: &Step) -> Option<Self> {
        let Premises { houses, cells, .. } = &step.premises;
        let (number, target) = (puzzle.grid().get(*cells.first()?)?, step.place.first()?.cell);
        Some(Self { number, target, line: list(houses), at: list(cells) })
    }
}

pub(super) fn triple(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, line, at, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "In {line}, three {number}s stand together at {at}. Two must be shaded and \
             cannot touch"
        ),
        step,
    )
}

pub(super) fn sandwich(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, line, at, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "In {line}, one of the {number}s at {at} is shaded, and both touch the cell \
             between them"
        ),
        step,
    )
}

pub(super) fn pair_and_stray(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, line, at, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "In {line}, the {number}s at {at} touch, and so one of them stays white. \
             No other {number} there can"
        ),
        step,
    )
}

pub(super) fn corner_quad(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { at, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "The corner cells {at} are two pairs. Shading the two beside the corner would \
             seal it off"
        ),
        step,
    )
}

pub(super) fn corner_triple(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, at, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "The {number}s at {at} make an L in a corner. Shading both of its ends would \
             seal the corner off"
        ),
        step,
    )
}

pub(super) fn corner_pair(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, target, .. } = Parts::of(puzzle, step)?;
    let [beside, twin] = step.premises.cells[..] else { return None };
    concluding(
        format!(
            "Shading {target} would leave the {number} at {twin} white and shade the one at \
             {beside}, which seals the corner off"
        ),
        step,
    )
}

pub(super) fn offset_pairs(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { target, .. } = Parts::of(puzzle, step)?;
    let (sides, twins) = step.premises.cells.split_at_checked(2)?;
    let (sides, twins) = (list(sides), list(twins));
    concluding(
        format!(
            "Shading {target} would leave {sides} white and shade their twins {twins}, \
             which touch"
        ),
        step,
    )
}

pub(super) fn edge_pairs(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { target, at, .. } = Parts::of(puzzle, step)?;
    let wall = run(&step.premises.wall);
    concluding(
        format!("Shading {target} would settle the pairs at {at} and close the wall {wall}"),
        step,
    )
}

pub(super) fn packed_pairs(puzzle: &Hitori, step: &Step) -> Option<String> {
    let Parts { number, target, .. } = Parts::of(puzzle, step)?;
    let (pair, others) = step.premises.cells.split_at_checked(2)?;
    let (pair, between) = (list(pair), list(others.iter().filter(|&&cell| cell != target)));
    concluding(
        format!(
            "One of the {number}s at {pair} is shaded. Both ways lead through {between} to the \
             same result"
        ),
        step,
    )
}

/// A whole sentence: the `reason`, and then what the step proves.
fn concluding(reason: String, step: &Step) -> Option<String> {
    Some(format!("{reason}, so {}.", result(step)))
}

fn placed(step: &Step) -> String {
    list(step.place.iter().map(|placed| placed.cell))
}

/// Such as `r1c2 is white, and r1c1 and r1c3 are shaded`.
fn result(step: &Step) -> String {
    let mut clauses = Vec::new();
    for value in [Hitori::WHITE, Hitori::SHADED] {
        let cells: Vec<Cell> =
            step.place.iter().filter(|c| c.value == value).map(|c| c.cell).collect();
        for cells in cells.chunks(CELLS_IN_A_CLAUSE) {
            let verb = if cells.len() == 1 { "is" } else { "are" };
            clauses.push(format!("{} {verb} {}", list(cells), colour(value)));
        }
    }
    telling::clauses(clauses)
}

pub(super) fn colour(value: u8) -> &'static str {
    if value == Hitori::SHADED { "shaded" } else { "white" }
}

fn run(wall: &[Cell]) -> String {
    wall.iter().map(Cell::to_string).collect::<Vec<_>>().join("-")
}
