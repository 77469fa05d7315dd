//! Fewer givens than digging leaves. Most full grids have no such puzzle, so the search moves givens
//! and changes their digits, and with them the solution.

use super::dig::DugGrid;
use crate::ground::budget::Stopped;
use crate::shared::generate::{Draft, Job};
use crate::{Cell, Sudoku, Values};

/// How many moves are tried before one variation is given up.
const MOVES: usize = 2_000;
/// A move whose verdict takes more nodes than this is passed over.
const NODES: u64 = 200;

/// A draft with one orbit of givens replaced by another, and then dug.
pub(super) fn vary(
    sudoku: &Sudoku,
    orbits: &[Vec<Cell>],
    job: &mut Job,
) -> Result<Option<Draft>, Stopped> {
    let given = orbits.iter().filter(|orbit| sudoku.givens()[orbit[0]] != 0);
    let given: Vec<&Vec<Cell>> = given.collect();
    for _ in 0..MOVES {
        let Some(old) = job.random.pick(&given) else { break };
        let mut givens = sudoku.givens().clone();
        old.iter().for_each(|&cell| givens.set(cell, 0));
        let elsewhere = &orbits[job.random.below(orbits.len())];
        let new = if givens[elsewhere[0]] == 0 && !job.random.one_in(3) { elsewhere } else { old };
        for &cell in new {
            let sees = |other: Cell| {
                let in_line = other.row() == cell.row() || other.column() == cell.column();
                in_line || sudoku.region_of(other) == sudoku.region_of(cell)
            };
            let seen = givens.iter().filter(|&(other, digit)| digit != 0 && sees(other));
            let free = Values::up_to(sudoku.size()) - seen.map(|(_, digit)| digit).collect();
            givens.set(cell, job.random.pick(&Vec::from_iter(free.iter())).unwrap_or(1));
        }
        let moved = sudoku.with_givens(givens);
        if moved != *sudoku
            && let Some(solution) = job.only_solution(&moved.clone().into(), NODES)?
        {
            return DugGrid::new(&moved, &solution).dig_further(orbits, job);
        }
    }
    Ok(None)
}
