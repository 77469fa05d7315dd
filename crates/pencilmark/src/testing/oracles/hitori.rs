//! A naive solver for tests. It shares no code with the rules, the search or the techniques.

use crate::{Grid, Hitori};

/// Every solution, in sorted order. Quick up to about 6x6, and further on tight grids.
pub(crate) fn solutions(puzzle: &Hitori) -> Vec<Grid> {
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

/// Whether a board of 0s and 1s, in reading order, solves the puzzle.
pub(crate) fn is_solution(puzzle: &Hitori, shading: &[u8]) -> bool {
    (1..=shading.len()).all(|length| last_fits(puzzle, &shading[..length]))
        && is_connected(puzzle, shading)
        && (puzzle.spare_shading() || is_lean(puzzle, shading))
}

/// Whether every shaded cell has its number in a white cell of its row or column.
pub(crate) fn is_lean(puzzle: &Hitori, shading: &[u8]) -> bool {
    let cells = 0..shading.len();
    let mut shaded = cells.clone().filter(|&cell| shading[cell] == 1);
    shaded.all(|a| cells.clone().any(|b| shading[b] == 0 && are_twins(puzzle, a, b)))
}

fn extend(puzzle: &Hitori, shading: &mut Vec<u8>, found: &mut Vec<Grid>) {
    if shading.len() == puzzle.grid().values().len() {
        if is_solution(puzzle, shading) {
            found.push(Grid::from_values(puzzle.grid().columns(), shading.clone()));
        }
        return;
    }
    for value in [0, 1] {
        shading.push(value);
        if last_fits(puzzle, shading) {
            extend(puzzle, shading, found);
        }
        shading.pop();
    }
}

/// Whether the last cell so far neither repeats a white number nor touches a shaded cell.
fn last_fits(puzzle: &Hitori, shading: &[u8]) -> bool {
    let last = shading.len() - 1;
    let clashes = if shading[last] == 0 { are_twins } else { share_an_edge };
    !(0..last).any(|cell| shading[cell] == shading[last] && clashes(puzzle, cell, last))
}

fn is_connected(puzzle: &Hitori, shading: &[u8]) -> bool {
    let mut unreached: Vec<usize> = (0..shading.len()).filter(|&cell| shading[cell] == 0).collect();
    let Some(start) = unreached.pop() else { return false };
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| share_an_edge(puzzle, cell, *other)));
    }
    unreached.is_empty()
}

fn are_twins(puzzle: &Hitori, a: usize, b: usize) -> bool {
    let (numbers, width) = (puzzle.grid().values(), puzzle.grid().columns());
    numbers[a] == numbers[b]
        && numbers[a] != 0
        && (a / width == b / width) != (a % width == b % width)
}

fn share_an_edge(puzzle: &Hitori, a: usize, b: usize) -> bool {
    let width = puzzle.grid().columns();
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1
}
