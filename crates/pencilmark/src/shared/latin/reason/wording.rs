//! The phrases that sentences are made of.

use std::fmt::Display;
use std::mem::discriminant;

use crate::ground::words::{list, series};
use crate::shared::reason::telling::{CELLS_IN_A_CLAUSE, clauses};
use crate::{Candidate, Cell, House, Step, Values};

/// A whole sentence: the `reason`, and then what the step proves.
pub(crate) fn concluding(reason: String, step: &Step) -> Option<String> {
    Some(format!("{reason}, so {}.", outcome(step)))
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
    let removed = groups.iter().flat_map(|(cells, values)| {
        let clause = |cells| format!("{} cannot be {}", list(cells), either(values.iter()));
        cells.chunks(CELLS_IN_A_CLAUSE).map(clause)
    });
    clauses(placed.chain(removed))
}

pub(crate) fn values_of(candidates: &[Candidate]) -> Values {
    candidates.iter().map(|candidate| candidate.value).collect()
}

/// The values that `candidates` have in a cell.
pub(crate) fn values_in(candidates: &[Candidate], cell: Cell) -> Values {
    let here = candidates.iter().filter(|candidate| candidate.cell == cell);
    here.map(|candidate| candidate.value).collect()
}

/// The cells of some candidates, each once, in reading order.
pub(crate) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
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
