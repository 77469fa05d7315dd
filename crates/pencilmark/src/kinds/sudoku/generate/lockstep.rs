//! Minimal 9x9 puzzles, many at once, so that their tests fill the lanes of the kernel.
//!
//! In each round, every puzzle removes givens until it comes to an orbit that the quick tests
//! cannot decide. The kernel then tests all those puzzles for a second solution in one batch. No
//! puzzle depends on the others.

use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::ground::values::ones;
use crate::kinds::sudoku::lanes::solve_classics;
use crate::shared::generate::Draft;
use crate::shared::search::Settings;
use crate::{Cell, Classic, Grid, Status};

/// A set of cells, a bit each in reading order.
type Cells = u128;

/// For each cell, its row, its column and its box.
static HOUSES: [[Cells; 3]; 81] = {
    const COLUMN: Cells = ((1 << 81) - 1) / 0x1ff;
    const BOX: Cells = 0b111 | 0b111 << 9 | 0b111 << 18;
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell] =
            [0x1ff << (9 * row), COLUMN << column, BOX << (row / 3 * 27 + column / 3 * 3)];
        cell += 1;
    }
    houses
};

fn members(cells: Cells) -> impl Iterator<Item = usize> {
    ones(cells as u64).chain(ones((cells >> 64) as u64).map(|cell| cell + 64))
}

fn peers(cell: usize) -> Cells {
    HOUSES[cell][0] | HOUSES[cell][1] | HOUSES[cell][2]
}

/// For each source of random numbers, a puzzle from which no orbit of givens can be removed.
pub(super) fn minimal(
    randoms: &mut [Random],
    orbits: &[Vec<Cell>],
    settings: &Settings,
) -> Vec<Result<Draft, Stopped>> {
    let mask = |orbit: &Vec<Cell>| orbit.iter().map(|cell| 1 << cell.index(9)).sum::<Cells>();
    let orbits: Vec<Cells> = orbits.iter().map(mask).collect();
    let seeds: Vec<Classic> = randoms.iter_mut().map(seed).collect();
    let filled = solve_classics(&settings.for_any(), &seeds);
    let start = |(outcome, random): (&crate::ClassicOutcome, _)| {
        outcome
            .solution()
            .map(|solution| DugClassic::new(solution, orbits.len(), random))
            .ok_or(Stopped)
    };
    let mut puzzles: Vec<Result<DugClassic, Stopped>> =
        filled.iter().zip(randoms).map(start).collect();

    let mut waiting: Vec<_> = puzzles.iter_mut().collect();
    while !waiting.is_empty() {
        waiting.retain_mut(|dug| dug.as_mut().is_ok_and(|dug| dug.advance(&orbits)));
        let tests: Vec<Classic> =
            waiting.iter().flat_map(|dug| dug.iter()).map(|dug| dug.puzzle).collect();
        for (dug, outcome) in waiting.iter_mut().zip(solve_classics(settings, &tests)) {
            match (outcome.status(), &mut **dug) {
                (Status::Unique, _) => {}
                (Status::Multiple, Ok(dug)) => dug.toggle(dug.tested),
                _ => **dug = Err(Stopped),
            }
        }
    }
    puzzles.into_iter().map(|dug| dug.map(DugClassic::into_draft)).collect()
}

/// Three random boxes that share no line. Every such start can be completed.
fn seed(random: &mut Random) -> Classic {
    let (mut grid, mut digits) = ([0; 81], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for corner in [0, 30, 60] {
        random.shuffle(&mut digits);
        members(HOUSES[corner][2]).zip(digits).for_each(|(cell, digit)| grid[cell] = digit);
    }
    Classic(grid)
}

/// Shuffles the stacks and relabels the digits. The kernel always guesses the lowest digit, and
/// this removes that bias.
fn disguised(grid: &Classic, random: &mut Random) -> [u8; 81] {
    let (mut stacks, mut labels) = ([0, 3, 6], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    random.shuffle(&mut stacks);
    random.shuffle(&mut labels);
    let source = |cell: usize| cell / 9 * 9 + stacks[cell % 9 / 3] + cell % 3;
    std::array::from_fn(|cell| labels[usize::from(grid.0[source(cell)] - 1)])
}

/// One puzzle that is being dug.
struct DugClassic {
    solution: [u8; 81],
    puzzle: Classic,
    givens: Cells,
    /// The cells of each digit in the solution.
    places: [Cells; 10],
    /// The orbits that have not been tried, by number.
    untried: Vec<u8>,
    /// The orbit that the kernel is deciding on.
    tested: Cells,
}

impl DugClassic {
    fn new(grid: &Classic, orbits: usize, random: &mut Random) -> Self {
        let (solution, mut places) = (disguised(grid, random), [0; 10]);
        (0..81).for_each(|cell| places[usize::from(solution[cell])] |= 1 << cell);
        let (puzzle, untried) = (Classic(solution), random.shuffled(0..orbits as u8));
        Self { solution, puzzle, givens: (1 << 81) - 1, places, untried, tested: 0 }
    }

    /// Removes orbits until one needs the kernel's test, and leaves that one removed. Returns false
    /// if all have been tried.
    fn advance(&mut self, orbits: &[Cells]) -> bool {
        while let Some(orbit) = self.untried.pop().map(|number| orbits[usize::from(number)]) {
            self.toggle(orbit);
            if members(orbit).all(|cell| self.is_single(cell)) {
                continue;
            }
            if !members(orbit).any(|cell| self.can_swap(cell)) {
                self.tested = orbit;
                return true;
            }
            self.toggle(orbit);
        }
        false
    }

    fn toggle(&mut self, orbit: Cells) {
        self.givens ^= orbit;
        members(orbit).for_each(|cell| self.puzzle.0[cell] ^= self.solution[cell]);
    }

    /// Whether an empty cell is a hidden or a naked single, by the givens alone.
    fn is_single(&self, cell: usize) -> bool {
        let same = self.givens & self.places[usize::from(self.solution[cell])];
        let barred = members(same).fold(self.givens | 1 << cell, |all, it| all | peers(it));
        let seen = self.givens & peers(cell);
        HOUSES[cell].iter().any(|house| house & !barred == 0)
            || self.places.iter().filter(|&places| places & seen != 0).count() == 8
    }

    /// Whether an empty cell lies in an unavoidable set of two digits that has no given. Swapping
    /// the two digits within that set would make a second solution.
    fn can_swap(&self, cell: usize) -> bool {
        let own = self.places[usize::from(self.solution[cell])];
        self.places[1..].iter().filter(|&&other| other != own).any(|&other| {
            let (mut ring, mut added): (Cells, Cells) = (0, 1 << cell);
            while added != 0 && added & self.givens == 0 {
                ring |= added;
                added = members(added).fold(0, |all, it| all | peers(it)) & (own | other) & !ring;
            }
            added == 0
        })
    }

    fn into_draft(self) -> Draft {
        let solution = Grid::from_values(9, self.solution);
        Draft { puzzle: self.puzzle.into(), solution, hardest: None }
    }
}
