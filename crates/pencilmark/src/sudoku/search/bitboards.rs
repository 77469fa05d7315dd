//! Backtracking on boards of up to 128 cells, where the places of a digit are one integer.
//!
//! Bit `i` of a set of cells is cell `i` in reading order. A house is such a set too, so regions of
//! any shape and the diagonals cost no more than rows do.

use crate::budget::{Meter, Stopped};
use crate::search::Search;
use crate::{Cell, Grid, Sudoku};

type Cells = u128;

const MAX_SIZE: usize = 11;

#[derive(Clone, Copy)]
struct Board {
    /// For each digit from 1, the cells that hold it or may.
    places: [Cells; MAX_SIZE],
    /// The cells whose digit has not yet been taken from their peers.
    open: Cells,
}

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Bitboards {
    size: usize,
    houses: Vec<Cells>,
    /// For each cell, the others that share a house with it.
    peers: Vec<Cells>,
    /// Where the last dead end was seen.
    blamed: Cells,
    /// The boards that are yet to be examined, the next one last.
    waiting: Vec<Board>,
}

fn each_of(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

impl Board {
    /// The cells with at least one candidate, at least two, and at least three.
    #[inline(always)]
    fn tally(&self, size: usize) -> [Cells; 3] {
        let add = |[one, two, three]: [Cells; 3], &places: &Cells| {
            [one | places, two | one & places, three | two & places]
        };
        self.places[..size].iter().fold([0; 3], add)
    }

    /// Leaves `cells` no candidate but the digit at `index`.
    #[inline(always)]
    fn confine(&mut self, cells: Cells, index: usize) {
        let kept = self.places[index];
        self.places.iter_mut().for_each(|places| *places &= !cells);
        self.places[index] = kept;
    }
}

impl Bitboards {
    /// `None` if the puzzle does not fit.
    pub(super) fn new(sudoku: &Sudoku) -> Option<Self> {
        let size = Some(sudoku.size()).filter(|&size| size <= MAX_SIZE)?;
        let (houses, peers) = geometry(sudoku);
        let all: Cells = (1 << (size * size)) - 1;
        let mut given = [0; MAX_SIZE + 1];
        for (cell, &digit) in sudoku.givens().values().iter().enumerate() {
            given[usize::from(digit)] |= 1 << cell;
        }
        let mut board =
            Board { places: std::array::from_fn(|index| given[0] | given[index + 1]), open: all };
        for (cell, marks) in sudoku.candidates().map_or(&[][..], Grid::values).iter().enumerate() {
            let struck = (0..size).filter(|&index| !marks.contains(index as u8 + 1));
            struck.for_each(|index| board.places[index] &= !(1 << cell));
        }
        Some(Self { size, houses, peers, blamed: 0, waiting: vec![board] })
    }

    /// How many nodes it gets before the learner: about as long as the learner takes to start.
    pub(super) fn allowance(&self) -> u64 {
        2_000
    }

    /// Places singles until there are no more. A dead end gives the cells at fault.
    fn settle(&self, board: &mut Board) -> Result<(), Cells> {
        let mut examined = [0; MAX_SIZE];
        loop {
            self.place_naked_singles(board)?;
            if board.open == 0 || !self.find_hidden_singles(board, &mut examined)? {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&self, board: &mut Board) -> Result<(), Cells> {
        loop {
            let [possible, several, _] = board.tally(self.size);
            let (empty, singles) = (board.open & !possible, board.open & !several);
            if empty != 0 {
                return Err(empty);
            } else if singles == 0 {
                return Ok(());
            }
            board.open &= !singles;
            for places in &mut board.places[..self.size] {
                let placed = *places & singles;
                let seen = each_of(placed).fold(0, |seen, cell| seen | self.peers[cell]);
                if placed & seen != 0 {
                    return Err(placed & seen);
                }
                *places &= !seen;
            }
        }
    }

    /// Turns hidden singles into naked ones, and says whether there were any. `examined` holds
    /// each digit's places as they were last looked at, which need no second look.
    fn find_hidden_singles(
        &self,
        board: &mut Board,
        examined: &mut [Cells; MAX_SIZE],
    ) -> Result<bool, Cells> {
        let mut found = false;
        for (index, examined) in examined[..self.size].iter_mut().enumerate() {
            let places = board.places[index];
            if std::mem::replace(examined, places) == places && places != 0 {
                continue;
            }
            let mut only = 0;
            for &house in &self.houses {
                match places & house {
                    0 => return Err(house),
                    here => only |= if here & (here - 1) == 0 { here } else { 0 },
                }
            }
            board.confine(only & board.open, index);
            found |= only & board.open != 0;
        }
        Ok(found)
    }

    /// Splits the board at a cell with two candidates if there is one, near the last dead end.
    fn guess(&mut self, mut board: Board) {
        let pairs = board.open & !board.tally(self.size)[2];
        let choices = [pairs & self.blamed, pairs, board.open & self.blamed, board.open];
        let choice = choices.into_iter().find(|&cells| cells != 0).unwrap_or(board.open);
        let cell = choice & choice.wrapping_neg();
        let index = board.places.iter().position(|places| places & cell != 0).unwrap_or(0);
        let mut without = board;
        without.places[index] &= !cell;
        board.confine(cell, index);
        self.waiting.extend([without, board]);
    }

    fn solution(&self, board: &Board) -> Grid {
        let mut digits = vec![0; self.size * self.size];
        for (digit, &places) in (1..).zip(&board.places[..self.size]) {
            each_of(places).for_each(|cell| digits[cell] = digit);
        }
        Grid::from_values(self.size, digits)
    }
}

impl Search for Bitboards {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        while let Some(mut board) = self.waiting.pop() {
            meter.node()?;
            match self.settle(&mut board) {
                Err(at_fault) => self.blamed = at_fault,
                Ok(()) if board.open == 0 => return Ok(Some(self.solution(&board))),
                Ok(()) => {
                    meter.guess();
                    self.guess(board);
                }
            }
        }
        Ok(None)
    }
}

/// The houses, and each cell's peers.
fn geometry(sudoku: &Sudoku) -> (Vec<Cells>, Vec<Cells>) {
    let size = sudoku.size();
    let line = |first: usize, step: usize| {
        (0..size).fold(0, |line: Cells, i| line | 1 << (first + i * step))
    };
    let (top, left) = (line(0, 1), line(0, size));
    let mut houses = Vec::with_capacity(3 * size + 2);
    houses.extend((0..size).map(|row| top << (row * size)));
    houses.extend((0..size).map(|column| left << column));
    houses.resize(3 * size, 0);

    let mut peers = Vec::with_capacity(size * size);
    for row in 0..size {
        for column in 0..size {
            houses[2 * size + sudoku.region_of(Cell::new(row, column))] |= 1 << peers.len();
            peers.push(houses[row] | houses[size + column]);
        }
    }
    if sudoku.diagonal() {
        houses.extend([line(0, size + 1), line(size - 1, size - 1)]);
    }
    for &house in &houses[2 * size..] {
        each_of(house).for_each(|cell| peers[cell] |= house);
    }
    peers.iter_mut().enumerate().for_each(|(cell, peers)| *peers &= !(1 << cell));
    (houses, peers)
}
