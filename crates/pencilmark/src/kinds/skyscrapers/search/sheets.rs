//! The heights that each cell may still take, laid out for vector work.
//!
//! Each row and each column is a *line* with a vector lane of its own, so every cell is kept
//! twice. A *slice* holds the cells at one depth of sixteen lines, and a *sheet* is those lines'
//! slices from the top or the left. Up to 8x8, one sheet has room for all the lines:
//!
//! ```text
//!              up to 8x8                       larger
//!              lanes 0-7    lanes 8-15         lanes 0-15     lanes 0-15
//!            +------------+------------+     +------------+ +------------+
//!   depth 0  | c1 c2 ...  | r1 r2 ...  |     | c1 c2 ...  | | r1 r2 ...  |
//!   depth 1  |  |  |      |  |  |      |     |  |  |      | |  |  |      |
//!     ...    |  v  v      |  v  v      |     |  v  v      | |  v  v      |
//!            +------------+------------+     +------------+ +------------+
//!   lines      0-7          8-15               0-15           16-31
//! ```

use crate::{Grid, Skyscrapers};

pub(super) const LANES: usize = Skyscrapers::MAX_SIZE;

/// A set of heights: bit `h - 1` stands for the height `h`.
pub(super) type Heights = u16;

/// A set of lines: bit `n` stands for line `n`.
pub(super) type Lines = u32;

/// One number for each line of a sheet.
pub(super) type Slice = [u16; LANES];

/// The sheets, one after the other. Lanes that belong to no line are empty.
pub(super) type Sheets = [Slice];

/// One of the two copies of a cell.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) depth: usize,
}

/// Where things are on a board of one size.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) size: usize,
    /// The line of the first row. That of the first column is 0.
    pub(super) first_row: usize,
}

impl Shape {
    pub(super) fn new(size: usize) -> Self {
        Self { size, first_row: if size <= LANES / 2 { LANES / 2 } else { LANES } }
    }

    pub(super) fn sheets(self) -> usize {
        2 * self.first_row / LANES
    }

    /// The length of a [`Sheets`].
    pub(super) fn slices(self) -> usize {
        self.sheets() * self.size
    }

    pub(super) fn lines(self) -> Lines {
        let columns = Lines::from(all_heights(self.size));
        columns | columns << self.first_row
    }

    /// The other copy of the same cell.
    pub(super) fn across(self, Place { line, depth }: Place) -> Place {
        Place { line: (!line & self.first_row) + depth, depth: line & (self.first_row - 1) }
    }

    /// The row and the column of a cell.
    pub(super) fn lines_through(self, place: Place) -> Lines {
        1 << place.line | 1 << self.across(place).line
    }

    pub(super) fn heights(self, board: &Sheets, place: Place) -> Heights {
        board[place.line / LANES * self.size + place.depth][place.line % LANES]
    }

    /// Leaves a cell only those of its candidates that are among `heights`.
    pub(super) fn keep(self, board: &mut Sheets, place: Place, heights: Heights) {
        for Place { line, depth } in [place, self.across(place)] {
            board[line / LANES * self.size + depth][line % LANES] &= heights;
        }
    }

    /// The board on which nothing is known but the given towers.
    pub(super) fn start(self, givens: &Grid) -> Vec<Slice> {
        let mut open = [0; LANES];
        for lanes in open.chunks_exact_mut(self.first_row) {
            lanes[..self.size].fill(all_heights(self.size));
        }
        let mut board = vec![open; self.slices()];
        for (depth, row) in givens.values().chunks(self.size).enumerate() {
            for (line, &given) in row.iter().enumerate().filter(|&(_, &given)| given != 0) {
                self.keep(&mut board, Place { line, depth }, 1 << (given - 1));
            }
        }
        board
    }

    /// The towers of a board that has one candidate in each cell.
    pub(super) fn towers(self, board: &Sheets) -> Grid {
        let mut towers = Vec::with_capacity(self.size * self.size);
        for row in &board[..self.size] {
            towers.extend(row[..self.size].iter().map(|cell| cell.trailing_zeros() as u8 + 1));
        }
        Grid::from_values(self.size, towers)
    }
}

/// Every height of a board of this size.
pub(super) fn all_heights(size: usize) -> Heights {
    Heights::MAX >> (LANES - size)
}
