//! For tests: a naive solver that shares no code with the search or the rules, and random puzzles.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Clues, Grid, Skyscrapers};

/// Every solution, smallest in reading order first. It tries each Latin square that the givens
/// allow, so above 5x5 it needs about half of the towers.
pub(crate) fn solutions(puzzle: &Skyscrapers) -> Vec<Grid> {
    let (size, mut cells) = (puzzle.size(), puzzle.givens().values().to_vec());
    let mut found = Vec::new();
    if (0..cells.len()).all(|at| cells[at] == 0 || fitting(&cells, size, at).contains(&cells[at])) {
        complete(&mut cells, size, &mut found);
    }
    let clues = puzzle.clues().values();
    found.retain(|grid| {
        clues.iter().zip(clues_of(grid)).all(|(clue, seen)| [0, seen].contains(clue))
    });
    found.sort();
    found
}

fn complete(cells: &mut [u8], size: usize, found: &mut Vec<Grid>) {
    let blanks = (0..cells.len()).filter(|&at| cells[at] == 0);
    let tightest = blanks.map(|at| (at, fitting(cells, size, at))).min_by_key(|(_, fit)| fit.len());
    let Some((at, heights)) = tightest else { return found.push(Grid::from_values(size, &*cells)) };
    for height in heights {
        cells[at] = height;
        complete(cells, size, found);
    }
    cells[at] = 0;
}

/// The heights that no other cell in the row or the column has.
fn fitting(cells: &[u8], size: usize, at: usize) -> Vec<u8> {
    let mut taken = [false; 17];
    for other in (0..size).flat_map(|i| [at - at % size + i, i * size + at % size]) {
        taken[usize::from(cells[other])] |= other != at;
    }
    (1..=size as u8).filter(|&height| !taken[usize::from(height)]).collect()
}

/// All 4N clues of a finished grid.
pub(crate) fn clues_of(grid: &Grid) -> Vec<u8> {
    let (size, cells) = (grid.rows(), grid.values());
    let clue = |number: usize| {
        let (side, line) = (number / size, number % size);
        let tower = |step: usize| {
            let along = if side % 2 == 0 { step } else { size - 1 - step };
            cells[if side < 2 { along * size + line } else { line * size + along }]
        };
        (0..size).filter(|&step| (0..step).all(|before| tower(before) < tower(step))).count() as u8
    };
    (0..4 * size).map(clue).collect()
}

/// A random Latin square, a row at a time. Any Latin rectangle can take another row.
pub(crate) fn latin_square(size: usize, random: &mut impl Rng) -> Grid {
    let mut cells: Vec<u8> = Vec::new();
    while cells.len() < size * size {
        let free = |column: usize| {
            let unused =
                |height: &u8| !cells.iter().skip(column).step_by(size).any(|h| h == height);
            let mut heights: Vec<u8> = (1..=size as u8).filter(unused).collect();
            heights.shuffle(random);
            heights
        };
        let choices: Vec<Vec<u8>> = (0..size).map(free).collect();
        assert!(finish_row(&choices, &mut cells));
    }
    Grid::from_values(size, cells)
}

fn finish_row(choices: &[Vec<u8>], cells: &mut Vec<u8>) -> bool {
    let (at, column) = (cells.len(), cells.len() % choices.len());
    choices[column].iter().any(|&height| {
        cells.truncate(at);
        let is_new = !cells[at - column..].contains(&height);
        cells.push(height);
        is_new && (column + 1 == choices.len() || finish_row(choices, cells))
    })
}

/// A puzzle that `solution` solves, with about these shares of its clues and towers.
pub(crate) fn hide(solution: &Grid, clues: f64, towers: f64, random: &mut impl Rng) -> Skyscrapers {
    let mut keep = |value: u8, share| if random.random_bool(share) { value } else { 0 };
    let shown = clues_of(solution).into_iter().map(|clue| keep(clue, clues)).collect();
    let givens = solution.map(|height| keep(height, towers));
    Skyscrapers::new(Clues::new(shown).unwrap()).with_givens(givens).unwrap()
}

/// The same with one clue or tower set at random, which often leaves no solution.
pub(crate) fn disturb(puzzle: &Skyscrapers, random: &mut impl Rng) -> Skyscrapers {
    let size = puzzle.size();
    let (mut clues, mut givens) =
        (puzzle.clues().values().to_vec(), puzzle.givens().values().to_vec());
    let numbers = if random.random_bool(0.7) { &mut clues } else { &mut givens };
    let at = random.random_range(0..numbers.len());
    numbers[at] = random.random_range(1..=size as u8);
    let givens = Grid::from_values(size, givens);
    Skyscrapers::new(Clues::new(clues).unwrap()).with_givens(givens).unwrap()
}
