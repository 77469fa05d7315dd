//! The solution that a plain backtracking program finds first.

use pencilmark::{Grid, Malformed, Puzzle, Solver};

/// The solution that is smallest in reading order, for a square of `givens` that `puzzle` adds the
/// rules to. Each cell in turn is fixed to the least digit that still leaves a solution.
pub(super) fn smallest_solution(
    mut givens: Vec<u8>,
    puzzle: impl Fn(Grid) -> Result<Puzzle, Malformed>,
) -> Result<Option<Vec<u8>>, Malformed> {
    let (size, solver) = (givens.len().isqrt(), Solver::new().with_any(true));
    let solve = |givens: &[u8]| {
        let outcome = solver.solve(&puzzle(Grid::new(size, size, givens.to_vec())?)?);
        Ok(outcome.verdict.solution().map(|solution| solution.values().to_vec()))
    };
    let Some(mut best) = solve(&givens)? else { return Ok(None) };
    for cell in 0..givens.len() {
        let smaller = if givens[cell] == 0 { 1..best[cell] } else { 0..0 };
        for digit in smaller {
            givens[cell] = digit;
            if let Some(better) = solve(&givens)? {
                best = better;
                break;
            }
        }
        givens[cell] = best[cell];
    }
    Ok(Some(best))
}
