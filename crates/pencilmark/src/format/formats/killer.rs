//! Killer Sudoku on one line: the numbers of SumoCue and JSudoku, and the 81 characters of the
//! Enjoy Sudoku forum.

use super::variants::types::Cage;
use super::variants::{Place, assemble, cell_at, groups, place};
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Cell, Grid, Sudoku};

const SIZE: usize = 9;

/// The characters by which a cell points to another of its cage.
const POINTERS: [(u8, Place); 8] = [
    (b'<', [0, -1]),
    (b'>', [0, 1]),
    (b'^', [-1, 0]),
    (b'`', [-1, -1]),
    (b'v', [1, 0]),
    (b'\'', [-1, 1]),
    (b',', [1, -1]),
    (b'.', [1, 1]),
];

fn killer(cages: impl Iterator<Item = Cage>, is_diagonal: bool) -> Result<Record, ReadError> {
    let sudoku = Sudoku::new(Grid::filled(SIZE, SIZE, 0))?.with_diagonal(is_diagonal);
    Ok(Record::new(assemble(sudoku, true, cages.map(Into::into).collect())?))
}

/// `3x3::k:`, and for each cell 256 times its cage's sum plus the cage's number.
pub(super) fn read_numbers(word: Token<'_>) -> Option<Result<Record, ReadError>> {
    let (rule, numbers) = word.text.strip_prefix("3x3:")?.split_once(':')?;
    let numbers = word.part(numbers.strip_prefix(['k', 'K'])?.strip_prefix(':')?);
    let read = || {
        if !["", "d", "D"].contains(&rule) {
            return Err(word.part(rule).expected("nothing, or d for the diagonals"));
        }
        let fields = word.part(numbers.text.trim_end_matches([':', ','])).split(|it| it == b':');
        let numbers = fields.map(|field| field.number().ok_or_else(|| field.expected("a number")));
        let numbers = Grid::new(SIZE, SIZE, numbers.collect::<Result<_, _>>()?)?;
        let cages = groups(&numbers).into_iter().filter(|&(number, _)| number >= 256);
        let cage = |(number, cells)| Cage { cells, sum: Some((number / 256) as u32) };
        killer(cages.map(cage), !rule.is_empty())
    };
    Some(read())
}

/// One cell of each cage holds its sum, and the others point the way to that one.
pub(super) fn read_pointers(word: Token<'_>) -> Option<Result<Record, ReadError>> {
    // The other four pointers are common in a line of plain Sudoku.
    let is_telling = |byte: &u8| POINTERS[..4].iter().any(|pointer| pointer.0 == *byte);
    let is_known = |byte: u8| sum(byte).is_some() || pointer(byte).is_some();
    let bytes = || word.text.bytes();
    (bytes().len() == SIZE * SIZE
        && bytes().filter(is_telling).count() >= SIZE
        && bytes().all(is_known))
    .then(|| {
        let symbols = Grid::new(SIZE, SIZE, bytes().collect())?;
        let heads = word.characters().zip(symbols.iter()).map(|(symbol, (cell, _))| {
            head(cell, &symbols).ok_or_else(|| symbol.error("this cell points to no sum"))
        });
        let cages = groups(&Grid::new(SIZE, SIZE, heads.collect::<Result<_, _>>()?)?);
        let cage =
            |(head, cells): (Cell, _)| Cage { cells, sum: sum(symbols[head]).filter(|&it| it > 0) };
        killer(
            cages.into_iter().map(cage).filter(|it| it.sum.is_some() || it.cells.len() > 1),
            false,
        )
    })
}

fn pointer(symbol: u8) -> Option<Place> {
    POINTERS.iter().find(|pointer| pointer.0 == symbol).map(|pointer| pointer.1)
}

/// Capitals run from 10 to 35, and small letters from 36 to 45.
fn sum(symbol: u8) -> Option<u32> {
    let number =
        char::from(symbol).to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
    Some(number).filter(|&number| number <= 45)
}

/// Where the pointers lead from a cell, unless it is off the board or round in a ring.
fn head(start: Cell, symbols: &Grid) -> Option<Cell> {
    let next = |&cell: &Cell| {
        let step = pointer(symbols[cell])?;
        cell_at([0, 1].map(|axis| place(cell)[axis] + step[axis]), SIZE)
    };
    let mut trail = std::iter::successors(Some(start), next).take(SIZE * SIZE);
    trail.find(|&cell| pointer(symbols[cell]).is_none())
}
