//! Givens in prescribed cells. The cells cannot move, so the search changes their digits.

use super::board::OrderedBoard;
use super::limits::fewest_givens;
use super::singles::Singles;
use crate::ground::budget::Stopped;
use crate::ground::error::require;
use crate::shared::generate::{Draft, Job, Order};
use crate::{Cell, Grid, Malformed, Sudoku, Symmetry};

/// The search for a changed grid is given up after this many nodes.
const NODES: u64 = 2_000;
/// How many changes are tried for each cell of the pattern, before a fresh grid.
const CHANGES: usize = 60;

/// The cells of a pattern. It is refused if it clearly cannot give a puzzle with one solution.
pub(super) fn cells(
    pattern: &Grid<bool>,
    board: &OrderedBoard,
    order: &Order,
) -> Result<Vec<Cell>, Malformed> {
    let (size, rows, columns) = (board.blank.size(), pattern.rows(), pattern.columns());
    require!(
        pattern.has_size_of(board.blank.givens()),
        "the pattern is {rows}x{columns}, and the board {size}x{size}"
    );
    let symmetry = order.symmetry.unwrap_or(Symmetry::None);
    require!(symmetry.holds_for(pattern), "the pattern does not have the symmetry {symmetry}");
    let cells: Vec<Cell> = pattern.iter().filter(|&(_, on)| on).map(|(cell, _)| cell).collect();
    let (count, fewest) = (cells.len(), fewest_givens(board));
    require!(count >= fewest, "the pattern has {count} cells, and one solution takes {fewest}");
    if let Some(givens) = order.givens {
        require!(givens.distance(count as u32) == 0, "the pattern has {count} cells, not {givens}");
    }
    Ok(cells)
}

/// Changes a full grid until its digits on the pattern make a draft. It prefers the changes after
/// which singles leave fewer candidates.
pub(super) fn fit(full: &Sudoku, cells: &[Cell], job: &mut Job) -> Result<Option<Draft>, Stopped> {
    let (mut full, mut least) = (full.clone(), u32::MAX);
    for step in 0..=CHANGES * cells.len() {
        let next = if step == 0 { Some(full.clone()) } else { change_digit(&full, cells, job)? };
        let Some(next) = next else { continue };
        let puzzle = masked(&next, cells);
        let candidates_left = Singles::new(&puzzle, next.givens()).candidates_left();
        // Accepting a slightly worse grid now and then escapes local minima.
        if candidates_left <= least.saturating_add(job.random.below(6) as u32) {
            if let Some(draft) = job.admit(puzzle.into(), next.givens())? {
                return Ok(Some(draft));
            }
            (full, least) = (next, candidates_left);
        }
    }
    Ok(None)
}

/// A draft with a few other digits on the pattern, if one turns up soon.
pub(super) fn vary(full: &Sudoku, cells: &[Cell], job: &mut Job) -> Result<Option<Draft>, Stopped> {
    for _ in 0..cells.len() {
        if let Some(next) = change_digit(full, cells, job)?
            && let Some(draft) = job.admit(masked(&next, cells).into(), next.givens())?
        {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

fn masked(full: &Sudoku, cells: &[Cell]) -> Sudoku {
    let mut givens = full.givens().map(|_| 0);
    cells.iter().for_each(|&cell| givens.set(cell, full.givens()[cell]));
    full.with_givens(givens)
}

/// A full grid with another digit in one cell of the pattern, and the same in most of the others.
fn change_digit(full: &Sudoku, cells: &[Cell], job: &mut Job) -> Result<Option<Sudoku>, Stopped> {
    job.charge(4)?;
    if !job.has_work_left() {
        return Ok(None);
    }
    let (random, grid) = (&mut job.random, full.givens());
    let Some(cell) = random.pick(cells) else { return Ok(None) };
    let digit = ((usize::from(grid[cell]) + random.below(full.size() - 1)) % full.size() + 1) as u8;
    let clashes = |other: Cell| {
        let in_line = other.row() == cell.row() || other.column() == cell.column();
        grid[other] == digit && (in_line || full.region_of(other) == full.region_of(cell))
    };
    let mut kept = random.shuffled(cells.iter().copied().filter(|&other| !clashes(other)));
    kept.truncate(kept.len().saturating_sub(random.below(1 + cells.len() / 10)));
    let mut givens = masked(full, &kept).givens().clone();
    givens.set(cell, digit);
    let grid = job.complete(&full.with_givens(givens).into(), NODES)?;
    Ok(grid.map(|grid| full.with_givens(grid)))
}
