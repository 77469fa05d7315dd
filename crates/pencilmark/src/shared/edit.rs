//! What a kind provides so that its clues can be listed and changed.

use crate::{Clue, Grid, Malformed, Puzzle};

/// A kind of puzzle that can be typed into an empty board.
pub(crate) trait Edit {
    /// The puzzle with no clues, on a board the size of `zeros`.
    fn empty(zeros: Grid) -> Result<Self, Malformed>
    where
        Self: Sized;

    /// The place of every number that is printed on it.
    fn clue_places(&self) -> Vec<Clue>;

    /// The puzzle with `number` at that place.
    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed>;
}

/// The cells of `grid` that hold a number, in reading order.
pub(crate) fn given_places<T: Copy + Into<u16>>(grid: &Grid<T>) -> impl Iterator<Item = Clue> {
    grid.iter().filter(|&(_, number)| number.into() != 0).map(|(cell, _)| Clue::Given(cell))
}

/// `grid` with `number` in the cell of `clue`.
pub(crate) fn with_given<T: Copy + From<u8>>(
    grid: &Grid<T>,
    clue: Clue,
    number: u8,
) -> Result<Grid<T>, Malformed> {
    match clue {
        Clue::Given(cell) if grid.get(cell).is_some() => {
            let mut grid = grid.clone();
            grid.set(cell, number.into());
            Ok(grid)
        }
        _ => Err(Malformed(format!("this puzzle has no place for a clue at {clue}"))),
    }
}
