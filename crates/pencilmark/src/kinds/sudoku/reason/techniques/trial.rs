//! The last resort, for a board that is beyond the deepest chains or too large for them.

use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::latin::reason::wording::{concluding, either, values_of};
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Grid, Premises, Step, Sudoku, Values};
use crate::{Rating, Technique};

pub(crate) const TRIAL_AND_ERROR: Technique = Technique::new("trial-and-error", "Trial and error");

/// Fills a cell with the fewest candidates, because a full search finds no solution with any other.
/// Such a proof can have millions of branches, so the step names only the cell and its candidates.
pub(crate) fn find(
    puzzle: &Sudoku,
    board: &CandidateGrid,
    rating: Rating,
    unique: bool,
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    let Some(solution) = solve(puzzle, board, meter)? else { return Ok(None) };
    let mut cells: Vec<_> = board.open_cells().collect();
    cells.sort_by_key(|(_, values)| values.len());
    for (cell, _) in cells {
        let candidate = Candidate { cell, value: solution[cell] };
        let mut without = board.clone();
        without.remove(candidate);
        if unique || solve(puzzle, &without, meter)?.is_none() {
            let candidates = board.candidates_in(&[cell]);
            let premises = Premises { cells: vec![cell], candidates, ..Premises::default() };
            let (place, remove) = (vec![candidate], Vec::new());
            return Ok(Some(Step { technique: TRIAL_AND_ERROR, rating, place, remove, premises }));
        }
    }
    Ok(None)
}

fn solve(
    puzzle: &Sudoku,
    board: &CandidateGrid,
    meter: &mut Meter,
) -> Result<Option<Grid>, Stopped> {
    let candidates = Grid::from_fn(board.size(), board.size(), |cell| match board.entry(cell) {
        0 => board.candidates(cell),
        value => Values::only(value),
    });
    let Ok(rest) = puzzle.with_givens(board.marks().entries).with_candidates(candidates) else {
        return Ok(None);
    };
    rest.search(Learning::default()).next(meter)
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let &Candidate { cell, value } = step.place.first()?;
    let others = values_of(&step.premises.candidates) - Values::only(value);
    concluding(
        format!(
            "No chain within reach helps. With {} in {cell}, every way to go on ends in a contradiction",
            either(others.iter())
        ),
        step,
    )
}
