//! The addresses of SudokuWiki's solver, `sudoku.htm?bd=BOARD`. A board of 81 digits is read as a
//! line.

use crate::format::error::{quoted, unsupported};
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Grid, Sudoku, Values};

/// What a pair of characters says of a cell.
enum Packed {
    Given(u8),
    Entry(u8),
    Marks(Values),
}

pub(crate) fn read(word: Token<'_>) -> Option<Result<Record, ReadError>> {
    let (page, board) =
        word.text.split_once("bd=").or(word.text.starts_with("S9B").then_some(("", word.text)))?;
    let board = board.split(['&', '#', ',']).next()?;
    let page = page.to_ascii_lowercase();
    let solver = page.split('?').next()?.rsplit('/').next()?.split('.').next()?;
    let is_site = page.contains("sudokuwiki.org");
    if is_site && !["sudoku", "sudokux", "sudokusolver", ""].contains(&solver) {
        return Some(Err(unsupported(format_args!("SudokuWiki's {}", quoted(solver)))));
    }
    let cells = match (board.strip_prefix("S9B").or(board.strip_prefix("X9B")), board.len()) {
        (Some(pairs), _) => unpacked(pairs, 36, since_version_b),
        (None, 162) if is_site => unpacked(board, 32, before_version_b),
        (None, 81) if solver == "sudokux" => board
            .chars()
            .map(|it| Some(Packed::Given(it.to_digit(10).or((it == '.').then_some(0))? as u8)))
            .collect(),
        _ => return None,
    };
    let cells = cells
        .filter(|cells| cells.len() == 81)
        .ok_or_else(|| ReadError::new("this SudokuWiki board is damaged or cut short"));
    Some(cells.and_then(|cells| record(&cells, solver == "sudokux" || board.starts_with('X'))))
}

fn unpacked(pairs: &str, radix: u32, cell: fn(u32) -> Option<Packed>) -> Option<Vec<Packed>> {
    let number = |pair: &[u8]| {
        u32::from_str_radix(str::from_utf8(pair).ok().filter(|it| it.len() == 2)?, radix).ok()
    };
    pairs.as_bytes().chunks(2).take(82).map(|pair| cell(number(pair)?)).collect()
}

fn digits(bits: u32) -> Values {
    (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect()
}

fn since_version_b(number: u32) -> Option<Packed> {
    match number {
        0..=9 => Some(Packed::Given(number as u8)),
        10..=18 => Some(Packed::Entry(number as u8 - 9)),
        19..=529 => Some(Packed::Marks(digits(number - 18))),
        _ => None,
    }
}

/// The lowest bit says that the cell is a given, and the others are its digits.
fn before_version_b(number: u32) -> Option<Packed> {
    let digits = digits(number >> 1);
    match (digits.iter().next().filter(|_| digits.len() == 1), number & 1) {
        (digit, 1) => digit.map(Packed::Given),
        (Some(digit), _) => Some(Packed::Entry(digit)),
        (None, _) => Some(Packed::Marks(digits)),
    }
}

fn record(cells: &[Packed], is_diagonal: bool) -> Result<Record, ReadError> {
    let cells = Grid::from_values(9, Vec::from_iter(cells));
    let givens = cells.map(|cell| if let Packed::Given(digit) = cell { *digit } else { 0 });
    let entries = cells.map(|cell| if let Packed::Entry(digit) = cell { *digit } else { 0 });
    let marks =
        cells.map(|cell| if let Packed::Marks(digits) = cell { *digits } else { Values::NONE });
    Ok(Record::new(Sudoku::new(givens)?.with_diagonal(is_diagonal)).with_work(entries, Some(marks)))
}
