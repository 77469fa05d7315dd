//! Backtracking on [tiles](super::tiles), for 9x9, 12x12 and 16x16 boards with boxes.

use fearless_simd::prelude::*;

use super::tiles::{self, Tiles};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::dispatch;
use crate::shared::search::Search;
use crate::{Grid, Sudoku, Values};

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Tiled {
    /// The rows and columns of a box.
    pub(super) shape: (usize, usize),
    /// The board with every digit in every cell.
    blank: Tiles,
    /// For each cell, how much it has been involved in recent dead ends.
    blame: Tiles,
    /// The boards that are yet to be examined, the next one last.
    pub(super) waiting: Vec<Tiles>,
    /// The digits that are guessed before any others. A board that has none of them is dropped.
    wanted: Option<Tiles>,
}

impl Tiled {
    /// `None` if the puzzle does not fit.
    pub(super) fn new(sudoku: &Sudoku) -> Option<Self> {
        let fits = |&(high, wide): &_| matches!((high, wide), (3..=4, 3..=4));
        let shape = sudoku.houses().plain_boxes().filter(fits)?;
        let (mut blank, mut tiles, mut broken) = ([[0; 16]; 16], [[0; 16]; 16], false);
        let (all, givens) = (Values::up_to(sudoku.size()), sudoku.givens().values());
        each_cell(shape, |cell, tile, lane| {
            let marks = sudoku.candidates().map_or(all, |marks| marks.values()[cell]);
            let digits = marks & if givens[cell] == 0 { all } else { Values::only(givens[cell]) };
            broken |= digits.is_empty();
            blank[tile][lane] = (all.0 >> 1) as u16;
            tiles[tile][lane] = (digits.0 >> 1) as u16;
        });
        let waiting = if broken { Vec::new() } else { vec![tiles] };
        Some(Self { shape, blank, blame: [[0; 16]; 16], waiting, wanted: None })
    }

    /// How many nodes it may use before the learner takes over. A node of the learner costs some
    /// twenty times as much.
    pub(super) fn allowance(&self) -> u64 {
        if self.shape == (4, 4) { 30_000 } else { 3_000 }
    }

    /// Makes every deduction on a board that has a solution.
    pub(super) fn settle(&self, board: &mut Tiles, meter: &Meter) {
        let level = meter.simd.level_or_best();
        let holds = dispatch!(level, simd => tiles::settle(simd, board, &self.blank).is_ok());
        debug_assert!(holds);
    }

    /// The next board that has one candidate in every cell.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<Option<Tiles>, Stopped> {
        while let Some(board) = self.waiting.last_mut() {
            meter.node()?;
            if let Err(faults) = tiles::settle(simd, board, &self.blank) {
                tiles::add_blame(&mut self.blame, board, &self.blank, faults);
                self.waiting.pop();
                continue;
            }
            if self.wanted.as_ref().is_some_and(|wanted| !overlap(board, wanted)) {
                self.waiting.pop();
                continue;
            }
            let Some((tile, lane)) = tiles::best_cell(simd, board, &self.blame) else {
                return Ok(self.waiting.pop());
            };
            meter.guess();
            let (mut guessed, digits) = (*board, board[tile][lane]);
            let wanted = self.wanted.as_ref().map_or(0, |wanted| digits & wanted[tile][lane]);
            let choice = if wanted == 0 { digits } else { wanted };
            guessed[tile][lane] = choice & !(choice - 1);
            board[tile][lane] = digits ^ guessed[tile][lane];
            self.waiting.push(guessed);
        }
        Ok(None)
    }
}

#[inline(always)]
fn overlap(one: &Tiles, other: &Tiles) -> bool {
    one.as_flattened().iter().zip(other.as_flattened()).fold(0, |all, (a, b)| all | a & b) != 0
}

impl Search for Tiled {
    fn focus(&mut self, values: &Grid<Values>) {
        let wanted = self.wanted.get_or_insert_default();
        each_cell(self.shape, |cell, tile, lane| {
            wanted[tile][lane] = (values.values()[cell].0 >> 1) as u16;
        });
    }

    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        let level = meter.simd.level_or_best();
        let found = dispatch!(level, simd => self.run(simd, meter))?;
        Ok(found.map(|tiles| {
            let size = self.shape.0 * self.shape.1;
            let mut digits = vec![0; size * size];
            each_cell(self.shape, |cell, tile, lane| {
                digits[cell] = 1 + tiles[tile][lane].trailing_zeros() as u8;
            });
            Grid::from_values(size, digits)
        }))
    }
}

/// Calls `visit` with each cell's place in reading order, its tile and its lane.
#[inline(always)]
pub(super) fn each_cell((high, wide): (usize, usize), mut visit: impl FnMut(usize, usize, usize)) {
    let mut cell = 0;
    for band in 0..wide {
        for row in 0..high {
            for stack in 0..high {
                for column in 0..wide {
                    visit(cell, (4 * row + column) % 16, (4 * band + stack) % 16);
                    cell += 1;
                }
            }
        }
    }
}
