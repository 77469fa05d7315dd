//! Singles alone, on a board whose solution is known. This shows most removable givens to be
//! redundant, at a small part of the cost of a search or a rating.

use crate::ground::grid::cells;
use crate::shared::latin::Houses;
use crate::{Cell, Grid, Sudoku, Values};

/// Room for every house, as a power of two so that masking an index proves it in bounds.
const HOUSES: usize = 128;

/// A cell that is not given.
#[derive(Clone, Copy)]
struct Hole {
    cell: Cell,
    /// Its digit, as a bit.
    digit: u32,
    houses: [u8; Houses::MOST_PER_CELL],
    house_count: u8,
}

impl Hole {
    fn houses(&self) -> impl Iterator<Item = usize> {
        self.houses[..self.house_count.into()].iter().map(|&house| usize::from(house) % HOUSES)
    }

    fn candidates(&self, missing: &[u32; HOUSES]) -> u32 {
        self.houses().fold(u32::MAX, |digits, house| digits & missing[house])
    }

    fn toggle(&self, missing: &mut [u32; HOUSES]) {
        self.houses().for_each(|house| missing[house] ^= self.digit);
    }
}

/// The holes of a full grid.
pub(super) struct Singles {
    /// What each cell would be as a hole.
    cells: Grid<Hole>,
    holes: Vec<Hole>,
    /// For each house, the digits that are not among its givens.
    missing: [u32; HOUSES],
}

impl Singles {
    /// The holes are the cells that `sudoku` does not give.
    pub(super) fn new(sudoku: &Sudoku, solution: &Grid) -> Self {
        let (size, houses) = (sudoku.size(), sudoku.houses());
        let hole = |cell: Cell| {
            let digit = Values::only(solution[cell]).0;
            let mut hole = Hole { cell, digit, houses: [0; _], house_count: 0 };
            houses.each_of(cell, |house| {
                hole.houses[usize::from(hole.house_count)] = houses.index(house) as u8;
                hole.house_count += 1;
            });
            hole
        };
        let mut singles = Self {
            cells: Grid::from_fn(size, size, hole),
            holes: Vec::new(),
            missing: [0; HOUSES],
        };
        singles.open(&Vec::from_iter(cells(size, size).filter(|&cell| sudoku.givens()[cell] == 0)));
        singles
    }

    /// Makes holes of some givens.
    pub(super) fn open(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.cells[cell].toggle(&mut self.missing);
            self.holes.push(self.cells[cell]);
        }
    }

    /// Makes givens of some holes.
    pub(super) fn close(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.cells[cell].toggle(&mut self.missing));
        self.holes.retain(|hole| !cells.contains(&hole.cell));
    }

    /// Whether hidden singles, and `naked` ones too, fill these holes again.
    pub(super) fn restore(&self, cells: &[Cell], naked: bool) -> bool {
        let (mut holes, mut missing) = (self.holes.clone(), self.missing);
        // A hole is filled when its digit is no longer missing from its row.
        let is_filled = |cell: &Cell, missing: &[u32; HOUSES]| {
            missing[cell.row()] & self.cells[*cell].digit == 0
        };
        while !cells.iter().all(|cell| is_filled(cell, &missing)) {
            if !sweep(&mut holes, &mut missing, naked) {
                return false;
            }
        }
        true
    }

    /// How many candidates are left when the singles run out.
    pub(super) fn candidates_left(mut self) -> u32 {
        while sweep(&mut self.holes, &mut self.missing, true) {}
        self.holes.iter().map(|hole| hole.candidates(&self.missing).count_ones()).sum()
    }
}

/// Fills every cell that is a single now. Returns false if there is none.
fn sweep(holes: &mut Vec<Hole>, missing: &mut [u32; HOUSES], naked: bool) -> bool {
    // The digits that could go somewhere in a house besides their true place.
    let mut elsewhere = [0; HOUSES];
    for hole in holes.iter() {
        let wrong = hole.candidates(missing) & !hole.digit;
        hole.houses().for_each(|house| elsewhere[house] |= wrong);
    }
    let before = holes.len();
    holes.retain(|hole| {
        let is_hidden = hole.candidates(&elsewhere) & hole.digit == 0;
        let is_single = is_hidden || naked && hole.candidates(missing) == hole.digit;
        if is_single {
            hole.toggle(missing);
        }
        !is_single
    });
    holes.len() < before
}
