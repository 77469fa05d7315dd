//! From what is seen of a grid to a puzzle of some kind.

use super::board::Board;
use super::entries::{separations, weigh_handwriting};
use super::mend::proper_givens;
use super::picture::brightness;
use super::rank::median;
use super::sight::{LARGEST_NUMBER, Sight};
use super::slot::{DOUBT, SURE, Slot};
use crate::ground::error::require;
use crate::{Cell, Clue, Clues, Grid, Hitori, Kind, Malformed, Puzzle, Side, Skyscrapers, Sudoku};

pub(super) struct Reading {
    pub(super) puzzle: Puzzle,
    pub(super) entries: Grid,
    pub(super) doubtful: Vec<Clue>,
    pub(super) is_proper: bool,
}

pub(super) fn read(board: &Board<'_>, kind: Option<Kind>) -> Result<Reading, Malformed> {
    match kind {
        Some(Kind::Sudoku) => sudoku(board),
        Some(Kind::Skyscrapers) => skyscrapers(board),
        Some(Kind::Hitori) => hitori(board),
        Some(kind) => Err(Malformed(format!("{kind} puzzles are not read from pictures"))),
        None if board.walls.boxes().is_some() => sudoku(board),
        None if is_full_of_repeats(board) => hitori(board),
        None => match (skyscrapers(board), sudoku(board)) {
            (Ok(towers), Ok(sudoku)) if sudoku.is_proper && !towers.is_proper => Ok(sudoku),
            (towers, sudoku) => towers.or(sudoku),
        },
    }
}

/// Only in Hitori are numbers printed twice in a line.
fn is_full_of_repeats(board: &Board<'_>) -> bool {
    let numbers = board.cells.map(|sight| sight.number());
    let repeats = |&(cell, number): &(Cell, u8)| {
        let is_in_line =
            |other: Cell| (other.row() == cell.row()) != (other.column() == cell.column());
        number != 0 && numbers.iter().any(|other| other.1 == number && is_in_line(other.0))
    };
    let (all, filled) = (numbers.values().len(), numbers.iter().filter(|it| it.1 != 0).count());
    filled > all * 6 / 10 && numbers.iter().filter(repeats).count() > all * 3 / 10
}

fn hitori(board: &Board<'_>) -> Result<Reading, Malformed> {
    let ground = |sight: &Sight| brightness(sight.look.ground);
    let paper = median(board.cells.values().iter().map(ground));
    let mut slots = Vec::new();
    for (cell, sight) in board.cells.iter() {
        let mut guesses = sight.guesses(LARGEST_NUMBER, 1);
        let is_hidden =
            guesses[0].number == 0 && (guesses[1].cost > DOUBT || ground(&sight) < paper / 2.0);
        require!(!is_hidden, "this looks like a Hitori, but no number can be seen in {cell}");
        guesses.retain(|guess| guess.number != 0);
        slots.push(Slot { entry: -SURE, ..Slot::new(Clue::Given(cell), &sight, guesses) });
    }
    let columns = board.cells.columns();
    let build =
        |numbers: &[u8]| Hitori::new(Grid::from_values(columns, numbers).map(u16::from)).into();
    Ok(settled(board, vec![slots], build))
}

/// The cells of a Latin square.
fn square(board: &Board<'_>) -> Result<Vec<Slot>, Malformed> {
    let (size, columns) = (board.cells.rows(), board.cells.columns());
    let not_whole =
        format!("found {size} rows of {columns} cells; is the whole grid in the picture?");
    require!(size == columns && size >= 4, "{not_whole}");
    require!(size <= 16, "a {size}x{size} grid is past the limit of 16x16 for pictures");
    // A 16x16 may count from 0 to F.
    let zeros = board.cells.values().iter().filter(|sight| sight.zero() > 2.0).count();
    let one = usize::from(size < 16 || zeros < 2);
    let is_too_large = |sight: &&Sight| {
        let fitting = |number: u8| usize::from(number) <= size;
        let cost = sight.guesses(size.max(9), 1).into_iter().find(|it| fitting(it.number));
        sight.by_hand < 0.0 && cost.is_some_and(|it| it.cost > DOUBT)
    };
    require!(board.cells.values().iter().filter(is_too_large).count() == 0, "{not_whole}");
    let slot = |(cell, sight): (Cell, Sight)| {
        Slot::new(Clue::Given(cell), &sight, sight.guesses(size, one))
    };
    Ok(board.cells.iter().map(slot).collect())
}

fn sudoku(board: &Board<'_>) -> Result<Reading, Malformed> {
    let (slots, size) = (square(board)?, board.cells.rows());
    let (rows, columns) = board.walls.boxes().unwrap_or(Sudoku::default_box(size));
    require!(rows > 1, "found a {size}x{size} grid with no boxes and no clues round it");
    require!(
        slots.iter().any(|slot| slot.number() != 0),
        "found a {size}x{size} grid, but no digit in it"
    );
    let empty = Sudoku::new(Grid::filled(size, size, 0))?.with_box(rows, columns)?;
    let build = |givens: &[u8]| empty.with_givens(Grid::from_values(size, givens)).into();
    Ok(settled(board, with_entries(slots), build))
}

fn skyscrapers(board: &Board<'_>) -> Result<Reading, Malformed> {
    let (mut slots, size) = (square(board)?, board.cells.rows());
    for &side in Side::ALL {
        let slot =
            |(index, sight)| Slot::new(Clue::Edge(side, index), sight, sight.guesses(size, 1));
        slots.extend(board.rim(side).iter().enumerate().map(slot));
    }
    let clues = slots[size * size..].iter().filter(|it| it.number() != 0 && !it.is_doubtful());
    require!(clues.count() >= 2, "found a {size}x{size} grid with no clues round it");
    let build = |numbers: &[u8]| {
        let (givens, clues) = numbers.split_at(size * size);
        let towers = Skyscrapers::new(Clues::from_checked(clues.to_vec()));
        towers
            .with_givens(Grid::from_values(size, givens))
            .expect("the guesses fit the size")
            .into()
    };
    Ok(settled(board, with_entries(slots), build))
}

/// The ways to part the numbers into givens and entries. The last goes by handwriting alone.
fn with_entries(mut slots: Vec<Slot>) -> Vec<Vec<Slot>> {
    weigh_handwriting(&mut slots);
    separations(&slots).into_iter().chain([slots]).collect()
}

/// The first of the ways that gives a proper puzzle, or else the last as it was read.
fn settled(board: &Board<'_>, ways: Vec<Vec<Slot>>, build: impl Fn(&[u8]) -> Puzzle) -> Reading {
    let proper = ways.iter().find_map(|slots| Some((slots, proper_givens(slots, &build)?)));
    let is_proper = proper.is_some();
    let (slots, givens) = proper.unwrap_or_else(|| {
        let slots = &ways[ways.len() - 1];
        (slots, slots.iter().map(Slot::given).collect())
    });
    let entry = |(slot, &given): (&Slot, &u8)| {
        if given == 0 && slot.entry > -DOUBT { slot.number() } else { 0 }
    };
    let entries =
        Vec::from_iter(slots.iter().zip(&givens).map(entry).take(board.cells.values().len()));
    Reading {
        is_proper,
        puzzle: build(&givens),
        entries: Grid::from_values(board.cells.columns(), entries),
        doubtful: slots.iter().filter(|slot| slot.is_doubtful()).map(|slot| slot.place).collect(),
    }
}
