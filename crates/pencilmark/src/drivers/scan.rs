//! What a picture shows.

use crate::{Clue, Grid, Puzzle};

/// The puzzle in a picture, and what a player has written in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The puzzle as it was printed.
    pub puzzle: Puzzle,
    /// The digits that a player wrote, right or wrong, and 0 elsewhere.
    pub entries: Grid,
    /// The cells and edge clues that may be misread, with any that were changed to make the puzzle
    /// proper.
    pub doubtful: Vec<Clue>,
    /// Where the grid's lines cross, as x and y in the picture's pixels.
    pub crossings: Grid<[i32; 2]>,
}
