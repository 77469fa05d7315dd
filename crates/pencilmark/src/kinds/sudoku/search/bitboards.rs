//! Backtracking on boards of up to 128 cells, where the places of a digit are one integer.
//!
//! A house is such a set of [`Cells`] too, so regions of any shape and the diagonals cost no more
//! than rows do.

use std::hint::select_unpredictable;

use super::cells::Cells;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;
use crate::shared::latin::Houses;
use crate::shared::search::Search;
use crate::{Cell, Grid, Sudoku};

const MOST_DIGITS: usize = u128::MAX_SIZE;

/// How many nodes it may use before the learner takes over. They take about as long as the learner
/// does to start.
pub(super) const ALLOWANCE: u64 = 1_000;

#[derive(Clone, Copy)]
struct DigitPlaces<C> {
    /// For each digit from 1, the cells that hold it or may.
    places: [C; MOST_DIGITS],
    /// The cells whose digit has not yet been taken from their peers.
    open: C,
    /// For each digit, the houses that do not hold it yet, a bit each.
    lacking: [u64; MOST_DIGITS],
}

/// The peers of a cell, and its houses as a bit for each.
#[derive(Clone, Copy)]
struct Surroundings<C> {
    peers: C,
    houses: u64,
}

/// A depth-first search. Each guess is a digit for a cell, and its other side is any other digit.
pub(super) struct Bitboards<C> {
    size: usize,
    houses: Vec<C>,
    /// By cell.
    around: Vec<Surroundings<C>>,
    /// Where the last dead end was seen.
    blamed: C,
    /// The boards that are yet to be examined, the next one last.
    waiting: Vec<DigitPlaces<C>>,
    found: u64,
}

impl<C: Cells> DigitPlaces<C> {
    /// The cells with at least one candidate, at least two, and at least three.
    #[inline(always)]
    fn tally(&self, size: usize) -> [C; 3] {
        let add = |[one, two, three]: [C; 3], &places: &C| {
            [one | places, two | one & places, three | two & places]
        };
        self.places[..size].iter().fold([C::NONE; 3], add)
    }

    /// Leaves `cells` no candidate but the digit at `index`.
    #[inline(always)]
    fn confine(&mut self, cells: C, index: usize) {
        let kept = self.places[index];
        self.places[..C::MAX_SIZE].iter_mut().for_each(|places| *places &= !cells);
        self.places[index] = kept;
    }
}

impl<C: Cells> Bitboards<C> {
    /// `None` if the puzzle does not fit.
    pub(super) fn new(sudoku: &Sudoku) -> Option<Self> {
        let size = Some(sudoku.size()).filter(|&size| size <= C::MAX_SIZE)?;
        let (houses, around) = geometry(sudoku.houses());
        let mut given = [C::NONE; MOST_DIGITS + 1];
        for (cell, &digit) in sudoku.givens().values().iter().enumerate() {
            given[usize::from(digit)] |= C::only(cell);
        }
        let mut board = DigitPlaces {
            places: std::array::from_fn(|index| given[0] | given[index + 1]),
            open: given.into_iter().fold(C::NONE, C::bitor),
            lacking: [(1 << houses.len()) - 1; MOST_DIGITS],
        };
        for (cell, marks) in sudoku.candidates().map_or(&[][..], Grid::values).iter().enumerate() {
            let struck = (0..size).filter(|&index| !marks.contains(index as u8 + 1));
            struck.for_each(|index| board.places[index] &= !C::only(cell));
        }
        Some(Self { size, houses, around, blamed: C::NONE, waiting: vec![board], found: 0 })
    }

    /// Deduces until nothing more follows. A dead end gives the cells at fault.
    fn settle(&self, board: &mut DigitPlaces<C>) -> Result<(), C> {
        // Each digit's places as they were last examined, which need no second look.
        let (mut for_singles, mut for_pointing) =
            ([!C::NONE; MOST_DIGITS], [!C::NONE; MOST_DIGITS]);
        // Once two solutions have been found there are probably many. Few guesses are then wrong,
        // so pointing is not worth its cost.
        let points = self.found < 2;
        loop {
            self.place_naked_singles(board)?;
            let open = board.open;
            if open.is_empty() {
                return Ok(());
            }
            for (index, examined) in for_singles[..self.size].iter_mut().enumerate() {
                while std::mem::replace(examined, board.places[index]) != board.places[index] {
                    self.place_hidden_singles(board, index)?;
                }
            }
            if board.open == open && !(points && self.point(board, &mut for_pointing)) {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&self, board: &mut DigitPlaces<C>) -> Result<(), C> {
        loop {
            let [possible, several, _] = board.tally(self.size);
            let (empty, singles) = (board.open & !possible, board.open & !several);
            if !empty.is_empty() {
                return Err(empty);
            } else if singles.is_empty() {
                return Ok(());
            }
            for index in 0..self.size {
                self.place(board, board.places[index] & singles, index)?;
            }
        }
    }

    fn place_hidden_singles(&self, board: &mut DigitPlaces<C>, index: usize) -> Result<(), C> {
        let mut singles = C::NONE;
        for house in ones(board.lacking[index]).map(|number| self.houses[number]) {
            let places = board.places[index] & house;
            if places.is_empty() {
                return Err(house);
            }
            singles |= select_unpredictable(places.without_first().is_empty(), places, C::NONE);
        }
        if !singles.is_empty() {
            board.confine(singles, index);
        }
        self.place(board, singles, index)
    }

    /// Takes each digit from the cells that see all its places in a house, since one of those
    /// places holds it. Returns whether any was taken.
    fn point(&self, board: &mut DigitPlaces<C>, examined: &mut [C; MOST_DIGITS]) -> bool {
        let mut struck = C::NONE;
        for (index, places) in board.places[..self.size].iter_mut().enumerate() {
            if std::mem::replace(&mut examined[index], *places) == *places {
                continue;
            }
            for house in ones(board.lacking[index]).map(|number| self.houses[number]) {
                let peers = (*places & house).iter().map(|cell| self.around[cell].peers);
                let seeing = peers.fold(*places, C::bitand);
                struck |= seeing;
                *places &= !seeing;
            }
        }
        !struck.is_empty()
    }

    /// Takes the digit at `index` from the peers of `cells`, which have no other candidate.
    #[inline(always)]
    fn place(&self, board: &mut DigitPlaces<C>, cells: C, index: usize) -> Result<(), C> {
        if cells.is_empty() {
            return Ok(());
        }
        let mut seen = C::NONE;
        for around in cells.iter().map(|cell| &self.around[cell]) {
            seen |= around.peers;
            board.lacking[index] &= !around.houses;
        }
        board.places[index] &= !seen;
        board.open &= !cells;
        if (cells & seen).is_empty() { Ok(()) } else { Err(cells & seen) }
    }

    /// Splits the board at a cell with two candidates if there is one, near the last dead end.
    fn guess(&mut self, mut board: DigitPlaces<C>) {
        let pairs = board.open & !board.tally(self.size)[2];
        let choices = [pairs & self.blamed, pairs, board.open & self.blamed];
        let choice = choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or(board.open);
        let cell = choice ^ choice.without_first();
        let index = board.places.iter().position(|&places| places & cell == cell).unwrap_or(0);
        let mut without = board;
        without.places[index] &= !cell;
        board.confine(cell, index);
        self.waiting.extend([without, board]);
    }

    fn solution(&self, board: &DigitPlaces<C>) -> Grid {
        let mut digits = vec![0; self.size * self.size];
        for (digit, places) in (1..).zip(&board.places[..self.size]) {
            places.iter().for_each(|cell| digits[cell] = digit);
        }
        Grid::from_values(self.size, digits)
    }
}

impl<C: Cells> Search for Bitboards<C> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        while let Some(mut board) = self.waiting.pop() {
            meter.node()?;
            match self.settle(&mut board) {
                Err(at_fault) => self.blamed = at_fault,
                Ok(()) if board.open.is_empty() => {
                    self.found += 1;
                    return Ok(Some(self.solution(&board)));
                }
                Ok(()) => {
                    meter.guess();
                    self.guess(board);
                }
            }
        }
        Ok(None)
    }
}

/// The cells of each house, and each cell's surroundings.
///
/// A small puzzle takes little longer to solve than to set up. So the rows and columns, which every
/// board has, are made by shifting, and only the other houses cell by cell.
fn geometry<C: Cells>(houses: &Houses) -> (Vec<C>, Vec<Surroundings<C>>) {
    let size = houses.size();
    let line = |step: usize| (0..size).fold(C::NONE, |line, i| line | C::only(i * step));
    let (top, left) = (line(1), line(size));
    let mut members = Vec::with_capacity(houses.count());
    members.extend((0..size).map(|row| top << (row * size)));
    members.extend((0..size).map(|column| left << column));
    members.resize(houses.count(), C::NONE);

    let mut around = Vec::with_capacity(size * size);
    for row in 0..size {
        for column in 0..size {
            houses.each_besides_lines(Cell::new(row, column), |house| {
                members[houses.index(house)] |= C::only(around.len());
            });
            let peers = members[row] ^ members[size + column];
            around.push(Surroundings { peers, houses: 1 << row | 1 << (size + column) });
        }
    }
    for (index, &house) in members.iter().enumerate().skip(2 * size) {
        for cell in house.iter() {
            around[cell].peers |= house ^ C::only(cell);
            around[cell].houses |= 1 << index;
        }
    }
    (members, around)
}
