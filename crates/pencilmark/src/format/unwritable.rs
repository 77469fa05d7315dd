//! What the writers of all formats share.

use std::fmt::Display;

use crate::ground::grid::symbol;
use crate::{Puzzle, Sudoku, Values};

/// The format cannot hold the puzzle. The message says what would be lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unwritable(pub(super) String);

/// The fault of a format that has no place for `what`. The writer adds the format's name.
pub(super) fn lacks(what: impl Display) -> Unwritable {
    Unwritable(what.to_string())
}

/// Reads a text back, for a writer that must be sure of how it will be taken.
pub(super) type Reread = fn(&str) -> Option<Puzzle>;

/// A Sudoku with the usual boxes and no other rule. With `marks`, it may have pencil marks.
pub(super) fn plain_sudoku(puzzle: &Puzzle, marks: bool) -> Result<&Sudoku, Unwritable> {
    let Puzzle::Sudoku(sudoku) = puzzle else { return Err(lacks(puzzle.kind())) };
    match sudoku.box_shape() {
        None => Err(lacks("jigsaw regions")),
        Some((rows, columns)) if (rows, columns) != Sudoku::default_box(sudoku.size()) => {
            Err(lacks(format_args!("boxes of {rows}x{columns}")))
        }
        _ if sudoku.diagonal() => Err(lacks("the diagonal rule")),
        _ if sudoku.candidates().is_some() && !marks => Err(lacks("pencil marks")),
        _ => Ok(sudoku),
    }
}

/// Cells as `1` to `9` and then letters, with a dot for a blank.
pub(super) fn symbols(cells: &[u8]) -> String {
    cells.iter().map(|&cell| if cell == 0 { '.' } else { symbol(cell) }).collect()
}

pub(super) fn joined(numbers: &[impl ToString], gap: &str) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(gap)
}

/// The digits that the givens and the pencil marks leave to each cell.
pub(super) fn possible(sudoku: &Sudoku) -> impl Iterator<Item = Values> {
    sudoku.givens().iter().map(|(cell, given)| {
        let marks = sudoku.candidates().map_or(Values::up_to(sudoku.size()), |marks| marks[cell]);
        if given == 0 { marks } else { marks & Values::only(given) }
    })
}
