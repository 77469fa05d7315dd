//! Random full grids.

use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::shared::generate::Job;
use crate::shared::latin::square::random_rectangle;
use crate::{Cell, Grid, Sudoku};

/// A random full grid under these rules, or `None` if the search for one took too long.
pub(super) fn random(rules: &Sudoku, job: &mut Job) -> Result<Option<Sudoku>, Stopped> {
    let size = rules.size();
    let grid = match rules.houses().plain_boxes() {
        Some((1, _) | (_, 1)) => Some(random_rectangle(size, size, &mut job.random)),
        // Each row is the first, shifted. A search for a large grid would be slow and uneven.
        Some((high, wide)) if size > 9 => Some(Grid::from_fn(size, size, |cell| {
            ((cell.row() % high * wide + cell.row() / high + cell.column()) % size + 1) as u8
        })),
        _ => search(rules, job)?,
    };
    Ok(grid.map(|mut grid| {
        if size > 9 {
            stir(rules, &mut grid, 8 * size * size, &mut job.random);
        }
        let labels = job.random.shuffled(1..=size as u8);
        rules.with_givens(grid.map(|digit| labels[usize::from(digit) - 1]))
    }))
}

/// Puts each digit in one random cell, which cannot break a rule, and solves the result.
pub(super) fn search(rules: &Sudoku, job: &mut Job) -> Result<Option<Grid>, Stopped> {
    let size = rules.size();
    let mut seeds = job.random.shuffled(0..size * size);
    seeds.truncate(size);
    let mut givens = Grid::filled(size, size, 0);
    for (digit, index) in (1..).zip(seeds) {
        givens.set(Cell::from_index(index, size), digit);
    }
    job.complete(&rules.with_givens(givens).into(), 16 * size.pow(2) as u64)
}

/// Makes small changes that keep a full grid within the rules.
///
/// Two rows swap their digits in one column, which leaves each with a digit twice, so they swap in
/// the column of that digit too, and so on round a cycle. Columns do likewise.
pub(super) fn stir(rules: &Sudoku, grid: &mut Grid, changes: usize, random: &mut Random) {
    let (size, houses) = (rules.size(), rules.houses());
    let regions = houses.region_numbers();
    // Each cell's houses besides its row and column, a bit each. A swap must stay within them.
    let others = Grid::from_fn(size, size, |cell| {
        let mut others = 0_u32;
        houses.each_besides_lines(cell, |house| others |= 1 << (houses.index(house) - 2 * size));
        others
    });
    let mut cycle = Vec::new();
    for _ in 0..changes {
        let across = random.one_in(2);
        let at = |line, place| if across { Cell::new(line, place) } else { Cell::new(place, line) };
        let (first, start) = (random.below(size), random.below(size));
        let shares = |line| line != first && regions[at(line, start)] == regions[at(first, start)];
        let from = random.below(size);
        let Some(second) = (from..size).chain(0..from).find(|&line| shares(line)) else { continue };
        let mut places = [0; Sudoku::MAX_SIZE + 1];
        (0..size).for_each(|place| places[usize::from(grid[at(first, place)])] = place);
        let next = |&place: &usize| Some(places[usize::from(grid[at(second, place)])]);
        let round = std::iter::successors(Some(start), |it| next(it).filter(|&it| it != start));
        cycle.clear();
        cycle.extend(round.map(|place| (at(first, place), at(second, place))));
        if cycle.iter().all(|&(a, b)| others[a] == others[b]) {
            for &(a, b) in &cycle {
                let digit = grid[a];
                grid.set(a, grid[b]);
                grid.set(b, digit);
            }
        }
    }
}
