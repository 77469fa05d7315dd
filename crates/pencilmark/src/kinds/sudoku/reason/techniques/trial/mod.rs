//! The last resort, for a board that is beyond the deepest chains or too large for them.

mod cases;

use cases::Cases;

use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::latin::reason::wording::{concluding, either, outcome, values_of};
use crate::shared::reason::{Basis, Family};
use crate::shared::reason::{Reach, trial};
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Cause, Grid, Premises, Step, Sudoku, Values};
use crate::{Rating, Technique};

pub(crate) const TRIAL_AND_ERROR: Technique =
    Technique::new("trial-and-error", "Trial and error").of(Family::Forcing, Basis::Links);

/// The most suppositions that are tried for one proof. No 16x16 that we know comes near it.
const MOST_PROBES: u64 = 1_000_000;

/// A step with a proof by contradictions within contradictions, whose other links are singles.
/// `None` if the proof is too long to find.
pub(crate) fn proved(
    puzzle: &Sudoku,
    board: &CandidateGrid,
    (rating, reach): (Rating, Reach),
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    let reach = Reach { unique: reach.unique, ..Reach::ALL };
    let prove = |meter: &mut Meter| trial::next_step(&mut Cases::new(board), puzzle, reach, meter);
    let step = meter.within(MOST_PROBES, prove)?.flatten();
    Ok(step.map(|step| Step { technique: TRIAL_AND_ERROR, rating, ..step }))
}

/// Fills a cell with the fewest candidates, because a full search finds no solution with any other.
/// The step names only the cell and its candidates, which is enough for a rating.
pub(crate) fn searched(
    puzzle: &Sudoku,
    board: &CandidateGrid,
    (rating, Reach { unique, .. }): (Rating, Reach),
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

/// The links of a proof, and the suppositions among them.
fn measure(step: &Step) -> (usize, usize) {
    let of_link = |cause: &Cause| match cause {
        Cause::Step(inner) => measure(inner),
        cause => (1, usize::from(*cause == Cause::Assumed)),
    };
    let links = step.premises.chains.iter().flat_map(|chain| &chain.links);
    links.map(|link| of_link(&link.cause)).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

/// A proof has hundreds of links or more, so it is left to programs to read.
pub(crate) fn say(step: &Step) -> Option<String> {
    if let (links @ 1.., suppositions) = measure(step) {
        return Some(format!(
            "{}, as the opposite leads to a contradiction however one goes on. No chain within reach \
             shows that. The proof in this step's premises has {links} links, of which {suppositions} \
             are suppositions.",
            outcome(step)
        ));
    }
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
