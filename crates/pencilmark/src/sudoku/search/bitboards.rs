//! Backtracking on boards of up to 128 cells, where the places of a digit are one integer.
//!
//! Bit `i` of a set of cells is cell `i` in reading order. A house is such a set too, so regions of
//! any shape and the diagonals cost no more than rows do.

use crate::budget::{Meter, Stopped};
use crate::search::Search;
use crate::values::ones;
use crate::{Cell, Grid, Sudoku};

type Cells = u128;

const MAX_SIZE: usize = 11;

#[derive(Clone, Copy)]
struct Board {
    /// For each digit from 1, the cells that hold it or may.
    places: [Cells; MAX_SIZE],
    /// The cells whose digit has not yet been taken from their peers.
    open: Cells,
    /// For each digit, the houses that do not hold it yet, a bit each.
    lacking: [u64; MAX_SIZE],
}

/// What placing a digit in a cell bears on.
#[derive(Clone, Copy)]
struct Surroundings {
    peers: Cells,
    houses: u64,
}

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Bitboards {
    size: usize,
    houses: Vec<Cells>,
    /// By cell.
    around: Vec<Surroundings>,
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
        let (houses, around) = geometry(sudoku);
        let all: Cells = (1 << (size * size)) - 1;
        let mut given = [0; MAX_SIZE + 1];
        for (cell, &digit) in sudoku.givens().values().iter().enumerate() {
            given[usize::from(digit)] |= 1 << cell;
        }
        let places = std::array::from_fn(|index| given[0] | given[index + 1]);
        let mut board = Board { places, open: all, lacking: [(1 << houses.len()) - 1; MAX_SIZE] };
        for (cell, marks) in sudoku.candidates().map_or(&[][..], Grid::values).iter().enumerate() {
            let struck = (0..size).filter(|&index| !marks.contains(index as u8 + 1));
            struck.for_each(|index| board.places[index] &= !(1 << cell));
        }
        Some(Self { size, houses, around, blamed: 0, waiting: vec![board] })
    }

    /// How many nodes it gets before the learner: about as long as the learner takes to start.
    pub(super) fn allowance(&self) -> u64 {
        2_000
    }

    /// Places singles until there are no more. A dead end gives the cells at fault.
    fn settle(&self, board: &mut Board) -> Result<(), Cells> {
        // Each digit's places as they were last examined, which need no second look.
        let mut examined = [Cells::MAX; MAX_SIZE];
        loop {
            self.place_naked_singles(board)?;
            let open = board.open;
            for (index, examined) in examined[..self.size].iter_mut().enumerate() {
                while std::mem::replace(examined, board.places[index]) != board.places[index] {
                    self.place_hidden_singles(board, index)?;
                }
            }
            if board.open == open {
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
            for index in 0..self.size {
                self.place(board, board.places[index] & singles, index)?;
            }
        }
    }

    fn place_hidden_singles(&self, board: &mut Board, index: usize) -> Result<(), Cells> {
        let (places, mut singles) = (board.places[index], 0);
        for house in ones(board.lacking[index]).map(|number| self.houses[number]) {
            // Folded to one word, two cells are two bits unless they fall on each other.
            let (low, high) = ((places & house) as u64, ((places & house) >> 64) as u64);
            let folded = low | high;
            if folded & folded.wrapping_sub(1) | low & high == 0 {
                if folded == 0 {
                    return Err(house);
                }
                singles |= places & house;
            }
        }
        if singles != 0 {
            board.confine(singles, index);
        }
        self.place(board, singles, index)
    }

    /// Takes the digit at `index` from the peers of `cells`, which have no other candidate.
    #[inline(always)]
    fn place(&self, board: &mut Board, cells: Cells, index: usize) -> Result<(), Cells> {
        if cells == 0 {
            return Ok(());
        }
        let mut seen = 0;
        for around in each_of(cells).map(|cell| &self.around[cell]) {
            seen |= around.peers;
            board.lacking[index] &= !around.houses;
        }
        board.places[index] &= !seen;
        board.open &= !cells;
        if cells & seen == 0 { Ok(()) } else { Err(cells & seen) }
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

/// The houses, and each cell's surroundings.
fn geometry(sudoku: &Sudoku) -> (Vec<Cells>, Vec<Surroundings>) {
    let size = sudoku.size();
    let line = |first: usize, step: usize| {
        (0..size).fold(0, |line: Cells, i| line | 1 << (first + i * step))
    };
    let (top, left) = (line(0, 1), line(0, size));
    let mut houses = Vec::with_capacity(3 * size + 2);
    houses.extend((0..size).map(|row| top << (row * size)));
    houses.extend((0..size).map(|column| left << column));
    houses.resize(3 * size, 0);

    let mut around = Vec::with_capacity(size * size);
    for row in 0..size {
        for column in 0..size {
            let (cell, region) = (1 << around.len(), sudoku.region_of(Cell::new(row, column)));
            houses[2 * size + region] |= cell;
            let peers = houses[row] ^ houses[size + column];
            around.push(Surroundings { peers, houses: 1 << row | 1 << (size + column) });
        }
    }
    if sudoku.diagonal() {
        houses.extend([line(0, size + 1), line(size - 1, size - 1)]);
    }
    for (number, &house) in houses.iter().enumerate().skip(2 * size) {
        for cell in each_of(house) {
            around[cell].peers |= house ^ 1 << cell;
            around[cell].houses |= 1 << number;
        }
    }
    (houses, around)
}
