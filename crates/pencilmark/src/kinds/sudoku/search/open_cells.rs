//! The cells that are still open, and singles on them.
//!
//! There are no tables to build: a cell carries the numbers of its houses. A sweep visits only the
//! open cells, so it gets cheaper as the board fills.

use crate::{Cell, House, Sudoku, Values};

/// Room for every house, as a power of two so that masking an index proves it in bounds.
pub(super) const HOUSES: usize = 128;

/// A cell whose digit is not yet known.
#[derive(Clone, Copy)]
pub(super) struct Open {
    /// Its candidates, as in [`Values`].
    pub(super) digits: u32,
    /// The numbers of its row, column and region. Houses are numbered in that order, and the two
    /// diagonals come last.
    lines: [u8; 3],
    /// Bit 0 if the falling diagonal holds it, and bit 1 if the rising one does.
    diagonals: u8,
}

impl Open {
    #[inline]
    pub(super) fn count(self) -> usize {
        self.digits.count_ones() as usize
    }

    /// Its place in reading order.
    #[inline]
    pub(super) fn index(self, size: usize) -> usize {
        usize::from(self.lines[0]) * size + usize::from(self.lines[1]) - size
    }

    /// Calls `visit` with the number of each house that holds it.
    #[inline(always)]
    pub(super) fn each_house(self, size: usize, mut visit: impl FnMut(usize)) {
        for house in self.lines {
            visit(usize::from(house) % HOUSES);
        }
        if self.diagonals != 0 {
            for diagonal in (0..2).filter(|diagonal| self.diagonals >> diagonal & 1 == 1) {
                visit((3 * size + diagonal) % HOUSES);
            }
        }
    }
}

/// A position in which some cell or house cannot be filled.
pub(super) struct DeadEnd;

/// A board being filled in.
pub(super) struct OpenCells {
    pub(super) size: usize,
    pub(super) houses: usize,
    /// The digit of each cell that is not open.
    pub(super) digits: Vec<u8>,
    pub(super) open: Vec<Open>,
    /// For each house, the digits that stand in it.
    pub(super) placed: [u32; HOUSES],
    /// For each house, how often it was seen to be a dead end.
    pub(super) failures: [u64; HOUSES],
}

/// For each house, the digits that a sweep saw as candidates in one cell or more, and two or more.
struct Tally {
    once: [u32; HOUSES],
    twice: [u32; HOUSES],
}

impl OpenCells {
    /// The givens, with nothing deduced. If they clash, it has one cell, with no candidate.
    pub(super) fn new(sudoku: &Sudoku) -> Self {
        let (size, digits) = (sudoku.size(), sudoku.givens().values());
        let (mut placed, mut clashes) = ([0; HOUSES], 0);
        let mut open = blank_cells(sudoku);
        let mut kept = 0;
        // No branch on whether a cell is given, which nothing could predict.
        for (index, &digit) in digits.iter().enumerate() {
            let (cell, given) = (open[index], 1 << digit & !1);
            clashes |= given & !cell.digits;
            cell.each_house(size, |house| {
                clashes |= placed[house] & given;
                placed[house] |= given;
            });
            open[kept] = cell;
            kept += usize::from(digit == 0);
        }
        if clashes != 0 {
            (open[0].digits, kept) = (0, 1);
        }
        open.truncate(kept);
        let houses = sudoku.houses().count();
        Self { size, houses, digits: digits.to_vec(), open, placed, failures: [0; HOUSES] }
    }

    /// Places naked and hidden singles until there are no more.
    pub(super) fn settle(&mut self) -> Result<(), DeadEnd> {
        let all = Values::up_to(self.size).0;
        let mut hidden = [0; HOUSES];
        let mut tally = Tally { once: [0; HOUSES], twice: [0; HOUSES] };
        loop {
            let exact = self.sweep(&hidden, &mut tally)?;
            if self.open.is_empty() {
                return Ok(());
            }
            let (mut any_hidden, mut missing) = (0, 0);
            for (house, hidden) in hidden.iter_mut().enumerate().take(self.houses) {
                let (once, twice) = (tally.once[house], tally.twice[house]);
                *hidden = once & !twice & !self.placed[house];
                any_hidden |= *hidden;
                missing |= all & !(once | self.placed[house]);
            }
            if missing != 0 {
                let short = |&house: &usize| tally.once[house] | self.placed[house] != all;
                (0..self.houses).filter(short).for_each(|house| self.failures[house] += 1);
                return Err(DeadEnd);
            }
            if any_hidden == 0 && exact {
                return Ok(());
            }
            tally.once[..self.houses].fill(0);
            tally.twice[..self.houses].fill(0);
        }
    }

    /// Narrows each open cell, and places it or tallies it. `hidden` holds, for each house, the
    /// digits that had only one place in it at the last sweep. Returns whether the tally is
    /// exact, which it is unless a digit was placed after the tally had begun.
    #[inline]
    fn sweep(&mut self, hidden: &[u32; HOUSES], tally: &mut Tally) -> Result<bool, DeadEnd> {
        let (size, open, mut kept) = (self.size, &mut self.open[..], 0);
        let mut exact = true;
        for index in 0..open.len() {
            let (cell, mut taken, mut needed) = (open[index], 0, 0);
            cell.each_house(size, |house| {
                taken |= self.placed[house];
                needed |= hidden[house];
            });
            let digits = cell.digits & !taken;
            let needed = needed & digits;
            if needed == 0 && digits & digits.wrapping_sub(1) != 0 {
                cell.each_house(size, |house| {
                    tally.twice[house] |= tally.once[house] & digits;
                    tally.once[house] |= digits;
                });
                open[kept] = Open { digits, ..cell };
                kept += 1;
                continue;
            }
            let digit = if needed == 0 { digits } else { needed };
            if digit == 0 || digit & (digit - 1) != 0 {
                cell.each_house(size, |house| self.failures[house] += 1);
                return Err(DeadEnd);
            }
            cell.each_house(size, |house| self.placed[house] |= digit);
            self.digits[cell.index(size)] = digit.trailing_zeros() as u8;
            exact = kept == 0;
        }
        self.open.truncate(kept);
        Ok(exact)
    }
}

/// Every cell as if it had no given.
fn blank_cells(sudoku: &Sudoku) -> Vec<Open> {
    let (size, houses) = (sudoku.size(), sudoku.houses());
    let blank = |cell: Cell| {
        let digits = sudoku.candidates().map_or(Values::up_to(size), |marks| marks[cell]).0;
        let mut open = Open { digits, lines: [0; 3], diagonals: 0 };
        houses.each_of(cell, |house| match house {
            House::Row(_) => open.lines[0] = houses.index(house) as u8,
            House::Column(_) => open.lines[1] = houses.index(house) as u8,
            House::Box(_) | House::Region(_) => open.lines[2] = houses.index(house) as u8,
            House::Diagonal(diagonal) => open.diagonals |= 1 << diagonal,
        });
        open
    };
    let mut open = Vec::with_capacity(size * size);
    (0..size).for_each(|row| open.extend((0..size).map(|column| blank(Cell::new(row, column)))));
    open
}
