//! How long a puzzle takes a person, for kinds that have no model fitted to human times.

use crate::shared::reason::{Reach, trial};
use crate::{Budget, Candidate, Grid, Premises, Puzzle, Rating, Step};

/// Steps up to this rating are found by scanning. When none is left, the player is stuck.
const SCANNED: Rating = Rating::from_tenths(25);

/// The rating of a step that is seen without looking for it.
const OBVIOUS: u8 = 10;

/// Milliseconds to write a value in or to strike out a step's candidates.
const WRITING: u64 = 1000;

/// Milliseconds to look at one open cell, for each tenth that a step is rated above the obvious.
const LOOKING: u64 = 20;

/// The seconds spent looking over the open cells for each step in turn, and writing it in. When the
/// player is stuck, one cell is filled from the solution, at the cost of a step with the puzzle's
/// own rating.
pub(super) fn by_steps(puzzle: &Puzzle, solution: &Grid, rating: Rating) -> u32 {
    let mut meter = Budget::unlimited().start();
    let (mut entries, blank) = (puzzle.as_dyn().start(), puzzle.as_dyn().blank());
    let mut open = entries.values().iter().filter(|&&value| value == blank).count();
    let (mut ladder, mut unknown) = (puzzle.ladder(), solution.iter());
    let mut milliseconds = 0;
    while open > 0 {
        let scanned = ladder.next_step(Reach { ceiling: SCANNED, ..Reach::ALL }, &mut meter);
        let step = scanned.ok().flatten().or_else(|| {
            let (cell, value) = unknown.find(|&(cell, _)| entries[cell] == blank)?;
            let (place, premises) = (vec![Candidate { cell, value }], Premises::default());
            Some(Step {
                technique: trial::CONTRADICTION,
                rating,
                place,
                remove: Vec::new(),
                premises,
            })
        });
        let Some(step) = step else { break };
        let hardness = u64::from(step.rating.tenths().saturating_sub(OBVIOUS));
        milliseconds += LOOKING * hardness * open as u64 + WRITING * step.place.len().max(1) as u64;
        step.place.iter().for_each(|placed| entries.set(placed.cell, placed.value));
        open -= step.place.len();
        ladder.apply(&step);
    }
    (milliseconds / 1000).try_into().unwrap_or(u32::MAX)
}
