//! sudoku_cruncher's `.sku`: 16 or 81 characters in any layout, where any non-digit is a blank.

use crate::format::Format;
use crate::format::recognise::board::Board;
use crate::format::recognise::reading::Reading;
use crate::format::split::line::Line;
use crate::format::split::token::Token;
use crate::{Grid, Kind};

/// The puzzle of a whole file, if it has the right number of characters.
pub(crate) fn reading(lines: &[Line]) -> Option<Reading> {
    let cells = lines.iter().flat_map(|line| line.whole().characters());
    let cells: Vec<Token<'_>> =
        cells.filter(|cell| !cell.byte().is_ascii_whitespace()).take(82).collect();
    let size = [4, 9].into_iter().find(|size| size * size == cells.len())?;
    let numbers: Vec<u16> = cells.iter().map(|cell| cell.number().unwrap_or(0) as u16).collect();
    let largest = *cells.iter().rev().max_by_key(|cell| cell.number())?;
    let board = Board::new(Grid::from_values(size, numbers), cells[0].line, largest);
    Some(Reading::plain(Format::Sku, board.record(Kind::Sudoku)))
}
