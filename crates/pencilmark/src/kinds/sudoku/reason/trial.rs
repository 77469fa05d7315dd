//! The last resort, for a board that is beyond the deepest chains or too large for them.

use super::rungs::LAST_RESORT;
use super::techniques::TRIAL_AND_ERROR;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Grid, Premises, Step, Sudoku, Values};

/// Fills a cell with the fewest candidates, because a full search finds no solution with any other.
/// Such a proof can have millions of branches, so the step names only the cell and its candidates.
pub(super) fn trial_and_error(
    puzzle: &Sudoku,
    board: &CandidateGrid,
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
            let (rating, place, remove) = (LAST_RESORT, vec![candidate], Vec::new());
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
