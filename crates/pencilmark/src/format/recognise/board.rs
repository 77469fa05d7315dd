//! A grid that has been read, and the puzzle that it is as each kind.

use super::areas::with_areas;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Cell, Clues, Grid, Hitori, Kind, Side, Skyscrapers, Sudoku, Values, Variant};

/// All that a piece of text shows of a board.
#[derive(Clone)]
pub(crate) struct Board {
    /// 0 in an empty cell.
    pub(crate) numbers: Grid<u16>,
    /// The numbers if `0` is a digit, where nothing shows whether it is.
    pub(crate) as_hex: Option<Grid<u16>>,
    /// The fault that a `NaN` or a `None` among the cells would be in a Hitori.
    pub(crate) missing: Option<ReadError>,
    pub(crate) marks: Option<Grid<Values>>,
    /// In a saved game, the numbers that are the player's. The marks are then the player's too.
    pub(crate) entered: Option<Grid>,
    /// The clues round the edge, in the order of [`Clues`].
    pub(crate) clues: Option<Vec<u8>>,
    /// The areas that its walls enclose.
    pub(crate) regions: Option<Grid>,
    /// What the layout of the text proves.
    pub(crate) kind: Option<Kind>,
    /// Whether it has Simple Sudoku's frame, in which a game is shown at up to three stages.
    pub(crate) is_clipboard: bool,
    pub(crate) line: usize,
    /// The line and column of the largest number.
    largest: (usize, usize),
}

impl Board {
    pub(crate) fn new(numbers: Grid<u16>, line: usize, largest: Token<'_>) -> Self {
        Self {
            numbers,
            as_hex: None,
            missing: None,
            marks: None,
            entered: None,
            clues: None,
            regions: None,
            kind: None,
            is_clipboard: false,
            line,
            largest: (largest.line, largest.offset + 1),
        }
    }

    /// A Sudoku of pencil marks. A cell with one mark is a given.
    pub(crate) fn pencilled(marks: Grid<Values>, start: Token<'_>) -> Self {
        let given = |marks: Values| marks.iter().next().filter(|_| marks.len() == 1).unwrap_or(0);
        let board = Self::new(marks.map(|marks| given(marks).into()), start.line, start);
        Self { marks: Some(marks), kind: Some(Kind::Sudoku), ..board }
    }

    pub(crate) fn of_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    pub(crate) fn size(&self) -> Option<usize> {
        Some(self.numbers.columns()).filter(|&columns| columns == self.numbers.rows())
    }

    pub(crate) fn blanks(&self) -> usize {
        self.numbers.values().iter().filter(|&&number| number == 0).count()
    }

    pub(crate) fn largest(&self) -> usize {
        self.numbers.values().iter().copied().max().unwrap_or(0).into()
    }

    pub(crate) fn repeats(&self) -> usize {
        repeats(&self.numbers)
    }

    /// The square of this size whose first cell is `corner`.
    pub(crate) fn part(&self, corner: Cell, size: usize) -> Self {
        let number = |cell: Cell| {
            self.numbers[Cell::new(corner.row() + cell.row(), corner.column() + cell.column())]
        };
        Self {
            numbers: Grid::from_fn(size, size, number),
            as_hex: None,
            regions: None,
            kind: None,
            ..self.clone()
        }
    }

    /// The puzzle that it is as this kind.
    pub(crate) fn record(&self, kind: Kind) -> Result<Record, ReadError> {
        let record = match kind {
            Kind::Hitori => Ok(Record::new(Hitori::new(self.numbers.clone()))),
            Kind::Skyscrapers => self.skyscrapers().map(Record::new),
            Kind::Latin => self.latin().map(Record::new),
            Kind::Sudoku => self.sudoku(),
        };
        record.map(|record| record.on_line(self.line)).map_err(|error| error.at(self.line, 1))
    }

    /// Its numbers, if none is above `most`.
    pub(crate) fn digits(&self, most: usize) -> Result<Grid, ReadError> {
        if self.largest() > most {
            let cause = format!("expected a number from 1 to {most}, or a blank");
            return Err(ReadError::new(cause).at(self.largest.0, self.largest.1));
        }
        Ok(self.numbers.map(|number| number as u8))
    }

    fn sudoku(&self) -> Result<Record, ReadError> {
        let (size, most) = (self.numbers.columns(), Sudoku::MAX_SIZE);
        if size > most && self.size().is_some() {
            let cause = format!("a {size}x{size} Sudoku is past the limit of {most}x{most}");
            return Err(ReadError::new(cause));
        }
        let mut givens = self.digits(size)?;
        for (cell, _) in self.entered.iter().flat_map(Grid::iter).filter(|entry| entry.1 != 0) {
            givens.set(cell, 0);
        }
        let sudoku = self.regions.iter().cloned().try_fold(Sudoku::new(givens)?, with_areas)?;
        Ok(match (self.marks.clone(), self.entered.clone()) {
            (marks, Some(entered)) => Record::new(sudoku).with_work(entered, marks),
            (Some(marks), None) => Record::new(sudoku.with_candidates(marks)?),
            (None, None) => Record::new(sudoku),
        })
    }

    fn latin(&self) -> Result<Variant, ReadError> {
        Ok(Variant::latin(self.digits(self.numbers.columns())?, Vec::new())?)
    }

    fn skyscrapers(&self) -> Result<Skyscrapers, ReadError> {
        let (rows, size) = (self.numbers.rows(), self.numbers.columns());
        let (clues, givens) = match (&self.clues, self.rim()) {
            (Some(clues), _) => (clues.clone(), self.digits(size)?.values().to_vec()),
            (None, Some(puzzle)) => return Ok(puzzle),
            // A row for each side, and perhaps the given towers under them.
            (None, None) if rows == 4 || rows == 4 + size => {
                let mut clues = self.digits(size)?.values().to_vec();
                clues.resize((4 + size) * size, 0);
                let givens = clues.split_off(4 * size);
                (clues, givens)
            }
            (None, None) => {
                let cause =
                    "expected Skyscrapers: four rows of clues, or a square with clues on its rim";
                return Err(ReadError::new(cause));
            }
        };
        Ok(Skyscrapers::new(Clues::new(clues)?).with_givens(Grid::new(size, size, givens)?)?)
    }

    /// The Skyscrapers that it shows, if its outer cells can be the clues.
    pub(crate) fn rim(&self) -> Option<Skyscrapers> {
        let size = self.size()?.checked_sub(2).filter(|&size| size > 0)?;
        let digits = self.digits(size).ok()?;
        let edge = |&side: &Side| (0..size + 2).filter_map(move |i| side.sight(i, size + 2).next());
        let edges: Vec<u8> = Side::ALL.iter().flat_map(edge).map(|cell| digits[cell]).collect();
        if edges.chunks(size + 2).any(|edge| edge[0] != 0 || edge[size + 1] != 0) {
            return None;
        }
        let clues = edges.chunks(size + 2).flat_map(|edge| &edge[1..=size]).copied().collect();
        let inner = |cell: Cell| digits[Cell::new(cell.row() + 1, cell.column() + 1)];
        Skyscrapers::new(Clues::new(clues).ok()?).with_givens(Grid::from_fn(size, size, inner)).ok()
    }
}

/// How many numbers follow an equal one in their row, plus how many do in their column.
pub(crate) fn repeats(grid: &Grid<u16>) -> usize {
    let (numbers, columns) = (grid.values(), grid.columns());
    let count = |(index, &number): (usize, &u16)| {
        let in_row = numbers[index - index % columns..index].contains(&number);
        let in_column =
            numbers[index % columns..index].iter().step_by(columns).any(|&above| above == number);
        usize::from(in_row) + usize::from(in_column)
    };
    numbers.iter().enumerate().filter(|&(_, &number)| number != 0).map(count).sum()
}
