//! The last resort, for a board on which no argument of a readable length is found.

use crate::kinds::variant::reason::board::Board;
use crate::shared::latin::reason::wording::{concluding, either, values_of};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Grid, Premises, Rating, Step, Technique, Values};

pub(crate) const TRIAL_AND_ERROR: Technique =
    Technique::new("trial-and-error", "Trial and error").of(Family::Forcing, Basis::Links);
pub(crate) const TENTHS: u8 = 130;

/// Fills a cell with the fewest candidates from the only solution. The search that proved it to be
/// the only one can have millions of branches, so the step names just the cell and its candidates.
pub(crate) fn step(board: &Board, solution: &Grid) -> Option<Step> {
    let (cell, _) = board.grid.open_cells().min_by_key(|(_, values)| values.len())?;
    let candidates = board.grid.candidates_in(&[cell]);
    Some(Step {
        technique: TRIAL_AND_ERROR,
        rating: Rating::from_tenths(TENTHS),
        place: vec![Candidate { cell, value: solution[cell] }],
        remove: Vec::new(),
        premises: Premises { cells: vec![cell], candidates, ..Premises::default() },
    })
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let &Candidate { cell, value } = step.place.first()?;
    let reason = match values_of(&step.premises.candidates) - Values::only(value) {
        Values::NONE => format!("{cell} has one candidate left"),
        others => {
            let others = either(others.iter());
            format!(
                "No short argument helps. A full search finds no solution with {others} in {cell}"
            )
        }
    };
    concluding(reason, step)
}
