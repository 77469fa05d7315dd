//! The rules of a Latin square.

use crate::drivers::check::repeats;
use crate::ground::error::{Malformed, require};
use crate::{Cell, Grid, House, Side, Violation};

/// The rows and columns of a square, each with its cells.
pub(crate) fn lines(size: usize) -> Vec<(House, Vec<Cell>)> {
    let along = |side: Side| (0..size).map(move |i| (side.line(i), side.sight(i, size).collect()));
    along(Side::Left).chain(along(Side::Top)).collect()
}

/// Refuses givens that are not a square of numbers up to its size.
pub(crate) fn require_square(givens: &Grid) -> Result<(), Malformed> {
    let (rows, size) = (givens.rows(), givens.columns());
    require!(rows == size, "the grid must be square, but is {rows}x{size}");
    match givens.values().iter().position(|&value| usize::from(value) > size) {
        Some(index) => {
            let cell = Cell::from_index(index, size);
            Err(Malformed(too_large(cell, givens[cell], size)))
        }
        None => Ok(()),
    }
}

/// Values that are too large, givens that were changed, and repeats in a house.
pub(crate) fn violations(
    givens: &Grid,
    houses: &[(House, Vec<Cell>)],
    answer: &Grid,
) -> Vec<Violation> {
    let mut found = Vec::new();
    for (cell, value) in answer.iter().filter(|&(_, value)| value != 0) {
        let (given, size) = (givens[cell], givens.columns());
        if usize::from(value) > size {
            found.push(Violation::new("range", vec![cell], too_large(cell, value, size)));
        } else if given != 0 && given != value {
            let message = format!("{cell} is given as {given}, but holds {value}");
            found.push(Violation::new("given", vec![cell], message));
        }
    }
    for (house, cells) in houses {
        let known = |cell| if answer[cell] == 0 { givens[cell] } else { answer[cell] };
        let entries = cells.iter().map(|&cell| (cell, u16::from(known(cell))));
        found.extend(repeats(*house, entries.filter(|&(_, value)| value != 0)));
    }
    found
}

fn too_large(cell: Cell, value: u8, size: usize) -> String {
    format!("{cell} holds {value}, but the numbers of a {size}x{size} grid end at {size}")
}
