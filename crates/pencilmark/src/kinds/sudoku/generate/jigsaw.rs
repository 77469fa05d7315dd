//! Random jigsaw regions, together with a grid that fills them.
//!
//! Most random layouts of a large board are hard or impossible to fill. So the regions start as
//! boxes with a solution in them. Neighbouring regions then trade cells that hold the same digit,
//! which keeps that solution valid.

use super::fill;
use crate::ground::budget::Stopped;
use crate::ground::grid::cells;
use crate::ground::random::Random;
use crate::shared::generate::Job;
use crate::{Cell, Grid, Sudoku};

/// How often the digits are changed, so that other trades become possible.
const ROUNDS: usize = 12;

/// A full jigsaw of the size of `blank`, and with its diagonals.
pub(super) fn random(blank: &Sudoku, job: &mut Job) -> Result<Option<Sudoku>, Stopped> {
    let size = blank.size();
    let with = |regions: &Grid| blank.with_checked_regions(regions.clone());
    let (mut regions, start) = match blank.box_shape() {
        Some((1, _)) if size > 2 => (bricks(size), with(&bricks(size))),
        _ => (blank.houses().region_numbers(), blank.clone()),
    };
    let Some(full) = fill::random(&start, job)? else { return Ok(None) };
    let mut grid = full.givens().clone();
    for _ in 0..ROUNDS {
        job.charge(4 * size as u64)?;
        for _ in 0..2 * size * size {
            trade(&mut regions, &grid, &mut job.random);
        }
        // A new search changes more digits than `stir` does, but is quick only on small boards.
        match size {
            ..=12 => grid = fill::search(&with(&regions), job)?.unwrap_or(grid),
            _ => fill::stir(&with(&regions), &mut grid, size * size, &mut job.random),
        }
    }
    Ok(Some(with(&in_reading_order(&regions)).with_givens(grid)))
}

/// Regions for a prime size, which has no boxes: bands of about the height that a box would have,
/// each cut into regions column by column.
fn bricks(size: usize) -> Grid {
    let high = (2..=size.isqrt()).rfind(|&high| (size - 1).is_multiple_of(high)).unwrap_or(2);
    Grid::from_fn(size, size, |cell| {
        let top = cell.row() - cell.row() % high;
        let high = high.min(size - top);
        (top + (cell.column() * high + cell.row() - top) / size) as u8
    })
}

/// Moves a cell to the region beside it, and that region's cell with the same digit the other way,
/// if both regions stay in one piece.
fn trade(regions: &mut Grid, grid: &Grid, random: &mut Random) {
    let size = grid.columns();
    let cell = Cell::from_index(random.below(size * size), size);
    let own = regions[cell];
    let beside = cell.beside().nth(random.below(4)).and_then(|next| regions.get(next));
    let Some(other) = beside.filter(|&other| other != own) else { return };
    let mut places = grid.values().iter().zip(regions.values());
    let twin = places.position(|(&digit, &region)| digit == grid[cell] && region == other);
    let Some(twin) = twin.map(|index| Cell::from_index(index, size)) else { return };
    regions.set(cell, other);
    regions.set(twin, own);
    if area(regions, twin) < size || area(regions, cell) < size {
        regions.set(cell, own);
        regions.set(twin, other);
    }
}

/// How many cells of its region can be reached from a cell.
fn area(regions: &Grid, start: Cell) -> usize {
    let (mut reached, mut done) = (vec![start], 0);
    while let Some(&cell) = reached.get(done) {
        for next in cell.beside() {
            if regions.get(next) == Some(regions[start]) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    done
}

/// Numbers the regions in reading order, as parsing a drawn board does, so that a puzzle that is
/// written and read back is equal.
fn in_reading_order(regions: &Grid) -> Grid {
    let mut seen = Vec::new();
    for cell in cells(regions.rows(), regions.columns()) {
        if !seen.contains(&regions[cell]) {
            seen.push(regions[cell]);
        }
    }
    regions.map(|region| seen.iter().take_while(|&&earlier| earlier != region).count() as u8)
}
