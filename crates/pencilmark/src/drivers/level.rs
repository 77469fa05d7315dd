//! A puzzle's level, without the cost of its exact rating.

use crate::shared::reason::Reach;
use crate::{Improper, Level, Puzzle, Rating, Solver};

/// The highest rating that is not extreme.
const TOP_OF_EXPERT: Rating = Rating::from_tenths(74);

impl Solver {
    /// The level that [`rate`](Self::rate) would give. It is far quicker on extreme puzzles,
    /// because it does not find out how extreme they are.
    pub fn level(&self, puzzle: &Puzzle) -> Result<Level, Improper> {
        let (solution, mut meter) = self.prove(puzzle)?;
        let mut ladder = puzzle.ladder();
        let hardest = ladder.climb(Reach { ceiling: TOP_OF_EXPERT, ..Reach::ALL }, &mut meter)?;
        if ladder.marks().entries != *solution {
            return Ok(Level::Extreme);
        }
        Ok(hardest.map_or(Level::Easy, |(rating, _)| rating.level()))
    }
}
