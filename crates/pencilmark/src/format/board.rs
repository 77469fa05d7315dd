//! A grid that has been read, and the choice of the kind of puzzle that it shows.

use super::ReadError;
use super::hints::Hints;
use super::token::Token;
use crate::{Cell, Clues, Grid, Hitori, Kind, Puzzle, Side, Skyscrapers, Sudoku, Values};

/// All that a piece of text shows of a board.
#[derive(Clone)]
pub(super) struct Board {
    /// 0 in an empty cell.
    pub(super) numbers: Grid<u16>,
    pub(super) marks: Option<Grid<Values>>,
    /// In a saved game, the numbers that are the player's. The marks are then the player's too.
    pub(super) entered: Option<Grid>,
    /// The clues round the edge, in the order of [`Clues`].
    pub(super) clues: Option<Vec<u8>>,
    /// The areas that its walls enclose.
    pub(super) regions: Option<Grid>,
    /// What the layout of the text proves.
    pub(super) kind: Option<Kind>,
    /// Whether it has Simple Sudoku's frame, in which a game is shown at up to three stages.
    pub(super) is_clipboard: bool,
    pub(super) line: usize,
    /// The line and column of the largest number.
    largest: (usize, usize),
}

impl Board {
    pub(super) fn new(numbers: Grid<u16>, line: usize, largest: Token<'_>) -> Self {
        Self {
            numbers,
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
    pub(super) fn pencilled(marks: Grid<Values>, start: Token<'_>) -> Self {
        let given = |marks: Values| marks.iter().next().filter(|_| marks.len() == 1).unwrap_or(0);
        let board = Self::new(marks.map(|marks| given(marks).into()), start.line, start);
        Self { marks: Some(marks), kind: Some(Kind::Sudoku), ..board }
    }

    pub(super) fn of_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    pub(super) fn blanks(&self) -> usize {
        self.numbers.values().iter().filter(|&&number| number == 0).count()
    }

    /// How many numbers follow an equal one in their row, plus how many do in their column.
    pub(super) fn repeats(&self) -> usize {
        let (numbers, columns) = (self.numbers.values(), self.numbers.columns());
        let count = |(index, &number): (usize, &u16)| {
            let in_row = numbers[index - index % columns..index].contains(&number);
            let in_column = numbers[index % columns..index]
                .iter()
                .step_by(columns)
                .any(|&above| above == number);
            usize::from(in_row) + usize::from(in_column)
        };
        numbers.iter().enumerate().filter(|&(_, &number)| number != 0).map(count).sum()
    }

    /// Whether it shows the game of `earlier` at a later stage, and so is no puzzle of its own.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let mut pairs = earlier.numbers.values().iter().zip(self.numbers.values());
        let is_later = self.blanks() < earlier.blanks() || self.marks.is_some();
        let is_sequel = self.blanks() == 0 && self.repeats() == 0
            || self.is_clipboard && earlier.is_clipboard && earlier.marks.is_none();
        (is_later && is_sequel && self.numbers.has_size_of(&earlier.numbers))
            && (self.clues.is_none() || self.clues == earlier.clues)
            && pairs.all(|(&given, &number)| given == 0 || given == number)
    }

    /// The puzzle that it shows.
    pub(super) fn puzzle(&self, hints: Hints) -> Result<Puzzle, ReadError> {
        let kind = self.kind.or(hints.kind).map_or_else(|| self.guess_kind(hints.leaning), Ok);
        let puzzle = kind.and_then(|kind| {
            if kind == Kind::Hitori {
                let hitori = Hitori::new(self.numbers.clone());
                Ok(hitori.with_spare_shading(!hints.no_spare_shading).into())
            } else if kind == Kind::Skyscrapers {
                Ok(self.skyscrapers()?.into())
            } else if kind == Kind::Sudoku {
                hints.variant.apply(self.sudoku()?.into())
            } else {
                Err(super::unsupported(format_args!("{kind} as a plain grid")))
            }
        });
        puzzle.map_err(|error| error.at(self.line, 1))
    }

    fn guess_kind(&self, leaning: Option<Kind>) -> Result<Kind, ReadError> {
        let (size, blanks, repeats) = (self.numbers.columns(), self.blanks(), self.repeats());
        let has_boxes = Sudoku::default_box(size).0 > 1;
        let ambiguous = |other: Kind| {
            let cause = format!(
                "this {size}x{size} grid is ambiguous: use --kind sudoku or --kind {other}"
            );
            leaning
                .filter(|&kind| kind == Kind::Sudoku || kind == other)
                .ok_or(ReadError::new(cause))
        };
        if self.numbers.rows() != size || size > Sudoku::MAX_SIZE {
            return Ok(Kind::Hitori);
        }
        if blanks == 0 {
            // A Hitori has many repeats; a finished Sudoku has none, or a few by mistake.
            return match self.sudoku() {
                Ok(_) if !has_boxes || repeats > size / 2 => Ok(Kind::Hitori),
                Ok(sudoku) if size > 4 && obeys_rules(sudoku.clone()) => Ok(Kind::Sudoku),
                Ok(_) => ambiguous(Kind::Hitori),
                Err(_) if has_boxes && repeats == 0 => Ok(Kind::Sudoku),
                Err(_) => Ok(Kind::Hitori),
            };
        }
        // A Sudoku that has neither of its two largest digits cannot have just one solution.
        let rim = self.rim().filter(|_| self.regions.is_none());
        match rim.map_or(0, |rim| rim.clues().iter().count()) {
            1.. if !has_boxes => Ok(Kind::Skyscrapers),
            clues if clues >= size && repeats > 0 => Ok(Kind::Skyscrapers),
            clues if clues >= size => ambiguous(Kind::Skyscrapers),
            _ if repeats > 0 && (!has_boxes || leaning == Some(Kind::Hitori)) => {
                ambiguous(Kind::Hitori)
            }
            _ if repeats > size && 2 * blanks < size * size => ambiguous(Kind::Hitori),
            _ => Ok(Kind::Sudoku),
        }
    }

    /// Its numbers, if none is above `most`.
    fn digits(&self, most: usize) -> Result<Grid, ReadError> {
        match self.numbers.values().iter().find(|&&number| usize::from(number) > most) {
            Some(_) => {
                let cause = format!("expected a number from 1 to {most}, or a blank");
                Err(ReadError::new(cause).at(self.largest.0, self.largest.1))
            }
            None => Ok(self.numbers.map(|number| number as u8)),
        }
    }

    fn sudoku(&self) -> Result<Sudoku, ReadError> {
        let size = self.numbers.columns();
        let mut givens = self.digits(size)?;
        for (cell, _) in self.entered.iter().flat_map(Grid::iter).filter(|entry| entry.1 != 0) {
            givens.set(cell, 0);
        }
        let mut sudoku = Sudoku::new(givens)?;
        if let Some(regions) = &self.regions {
            sudoku = with_areas(sudoku, regions.clone())?;
        }
        match (&self.marks, &self.entered) {
            (Some(marks), None) => Ok(sudoku.with_candidates(marks.clone())?),
            _ => Ok(sudoku),
        }
    }

    fn skyscrapers(&self) -> Result<Skyscrapers, ReadError> {
        let (rows, size) = (self.numbers.rows(), self.numbers.columns());
        match (&self.clues, self.rim()) {
            (Some(clues), _) => {
                Ok(Skyscrapers::new(Clues::new(clues.clone())?).with_givens(self.digits(size)?)?)
            }
            (None, Some(puzzle)) => Ok(puzzle),
            (None, None) if rows == 4 => {
                Ok(Skyscrapers::new(Clues::new(self.digits(size)?.values().to_vec())?))
            }
            (None, None) => Err(ReadError::new(
                "expected Skyscrapers: four rows of clues, or a square with clues on its rim",
            )),
        }
    }

    /// The Skyscrapers that it shows, if its outer cells can be the clues.
    pub(super) fn rim(&self) -> Option<Skyscrapers> {
        let size = self.numbers.columns().checked_sub(2).filter(|&size| size > 0)?;
        let digits = self.digits(size).ok().filter(|digits| digits.rows() == size + 2)?;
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

/// Whether no givens clash.
pub(super) fn obeys_rules(sudoku: Sudoku) -> bool {
    Puzzle::from(sudoku).reason().violations().is_empty()
}

/// A Sudoku with these areas: as boxes if they are boxes, or else as jigsaw regions.
pub(super) fn with_areas(sudoku: Sudoku, areas: Grid) -> Result<Sudoku, ReadError> {
    let (size, first) = (sudoku.size(), areas.values()[0]);
    let wide = areas.values().iter().take(size).take_while(|&&area| area == first).count();
    let matches = |boxed: &Sudoku| {
        areas.iter().all(|(cell, area)| boxed.region_of(cell) == usize::from(area))
    };
    match sudoku.clone().with_box(size / wide, wide).ok().filter(matches) {
        Some(boxed) => Ok(boxed),
        None => Ok(sudoku.with_regions(areas)?),
    }
}

/// The areas of a square, numbered in reading order. `is_open` says whether no wall stands between
/// a cell and its neighbour to the right or below.
pub(super) fn areas(size: usize, is_open: impl Fn(Cell, Cell) -> bool) -> Grid<u16> {
    const UNSEEN: u16 = u16::MAX;
    let (mut areas, mut count) = (Grid::filled(size, size, UNSEEN), 0);
    for start in crate::ground::grid::cells(size, size) {
        let is_new = areas[start] == UNSEEN;
        let mut frontier = Vec::from_iter(is_new.then_some(start));
        while let Some(cell) = frontier.pop() {
            areas.set(cell, count);
            frontier.extend(cell.beside().filter(|&next| {
                areas.get(next) == Some(UNSEEN) && is_open(cell.min(next), cell.max(next))
            }));
        }
        count += u16::from(is_new);
    }
    areas
}

/// The same areas as regions, if each has as many cells as a row.
pub(super) fn as_regions(areas: &Grid<u16>) -> Option<Grid> {
    let size = areas.columns();
    let count = |area: usize| areas.values().iter().filter(|&&a| usize::from(a) == area).count();
    (0..size).all(|area| count(area) == size).then(|| areas.map(|area| area as u8))
}
