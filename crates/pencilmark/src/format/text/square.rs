//! Grids in which every cell is written out.

use super::labels::without_labels;
use super::row::{Row, Shape, View};
use super::walls;
use crate::Kind;
use crate::format::ReadError;
use crate::format::board::Board;
use crate::format::hints::Hints;
use crate::format::spelling::{is_cell, spell};
use crate::format::token::Token;

/// What a reader makes of some lines: nothing if they are not laid out its way.
pub(super) type Reading = Option<Result<Board, ReadError>>;

pub(super) type Matrix<'a> = Vec<Vec<Token<'a>>>;

/// The lines that are rows. With `hollow`, those include a line such as `--- --- ---` where it is
/// as wide as a row, and the other rows use its sign for a blank.
pub(super) fn rows(lines: &[Row], hollow: bool) -> impl Iterator<Item = (usize, &Row)> + Clone {
    let full = lines.iter().filter(|row| row.has_cells()).take(25);
    let is_blank_row = move |row: &Row| {
        let sign = row.token().signs().next().map(|sign| sign.text);
        let is_like = |other: &Row| {
            other.signs == row.signs && sign.is_some_and(|sign| other.token().text.contains(sign))
        };
        hollow && row.shape == Shape::Hollow && full.clone().any(is_like)
    };
    lines.iter().enumerate().filter(move |(_, row)| row.has_cells() || is_blank_row(row))
}

/// The views to try, likeliest first.
fn views(lines: &[Row]) -> &'static [View] {
    let mut rows = lines.iter().filter(|row| row.has_cells()).take(3).map(Row::view);
    if rows.any(|view| view == View::Words) { &[View::Words, View::Signs] } else { &[View::Signs] }
}

fn matrix(lines: &[Row], view: View, hollow: bool) -> Matrix<'_> {
    rows(lines, hollow).map(|(_, row)| row.cells(view)).collect()
}

/// As many rows as columns.
pub(super) fn square(lines: &[Row], hints: Hints) -> Reading {
    let ways = views(lines).iter().flat_map(|&view| [(view, false), (view, true)]);
    ways.into_iter().find_map(|(view, hollow)| {
        let (count, last) = (rows(lines, hollow).count(), rows(lines, hollow).last()?.1);
        // Labels add a row or two, and a column or two.
        let is_grid = count > 1 || last.bars().len() == 2;
        if !is_grid || count.abs_diff(last.width(view)) > 2 {
            return None;
        }
        let matrix = without_labels(matrix(lines, view, hollow));
        let is_square = matrix.iter().all(|row| row.len() == matrix.len());
        is_square.then(|| walled(lines, &matrix, hints))
    })
}

/// The board that a square matrix spells, with what the frame in `lines` adds.
pub(super) fn walled(lines: &[Row], matrix: &Matrix<'_>, hints: Hints) -> Result<Board, ReadError> {
    let mut board = spell(&matrix.concat(), matrix.len(), hints)?;
    board.regions = walls::regions(lines, matrix)?;
    board.kind = board.kind.or(board.regions.as_ref().and(hints.kind.or(Some(Kind::Sudoku))));
    board.is_clipboard = lines.iter().any(|row| row.token().text.trim_start().starts_with("*--"));
    Ok(board)
}

/// A Hitori that is not square, or four rows of Skyscrapers clues.
pub(super) fn oblong(lines: &[Row], hints: Hints) -> Reading {
    let view = if hints.kind.is_some() && lines.iter().any(|row| row.has_cells() && row.words > 1) {
        View::Words
    } else {
        views(lines)[0]
    };
    let matrix = matrix(lines, view, false);
    let (high, wide) = (matrix.len(), matrix.first()?.len());
    if matrix.iter().any(|row| row.len() != wide) || hints.kind == Some(Kind::Sudoku) {
        return None;
    }
    let board = spell(&matrix.concat(), wide, hints);
    // A Sudoku that has lost a row has blanks, or else no repeats.
    let is_hitori = |board: &Board| board.blanks() == 0 && board.repeats() > 0;
    let is_likely = high.min(wide) >= 2 && high.max(wide) <= 4 * high.min(wide);
    (hints.kind.is_some() || is_likely && board.as_ref().map_or(high.max(wide) > 100, is_hitori))
        .then_some(board)
}

/// A 9x9 Sudoku folded into lines of 1, 3 or 27 cells.
pub(super) fn folded(lines: &[Row], hints: Hints) -> Reading {
    let matrix = matrix(lines, View::Signs, false);
    let (cells, width) = (matrix.concat(), matrix.first()?.len());
    let fits = cells.len() == 81 && matrix.iter().all(|row| row.len() == width);
    let is_sudoku = |board: &Board| board.blanks() > 0 || board.repeats() == 0;
    fits.then(|| spell(&cells, 9, hints)).filter(|board| board.as_ref().is_ok_and(is_sudoku))
}

/// The number of cells that most of these rows have, and the view that gives it.
pub(super) fn usual_width(lines: &[Row]) -> (View, usize) {
    let view = views(lines)[0];
    let widths: Vec<usize> = rows(lines, false).take(100).map(|(_, row)| row.width(view)).collect();
    let count = |&&width: &&usize| widths.iter().filter(|&&other| other == width).count();
    (view, widths.iter().rev().max_by_key(count).copied().unwrap_or(0))
}

/// Why these lines are no grid, or `None` if they hold no cells.
pub(super) fn fault(lines: &[Row]) -> Option<ReadError> {
    let ((view, width), count) = (usual_width(lines), rows(lines, true).count());
    let first = rows(lines, false).next()?.1.token();
    let mut cells = rows(lines, false).flat_map(|(_, row)| row.cells(view));
    if let Some(stray) = cells.find(|&cell| !is_cell(cell)).filter(|_| count > 1) {
        return Some(stray.expected("a number or a blank"));
    }
    Some(match rows(lines, false).find(|(_, row)| row.width(view) != width) {
        Some((_, row)) => {
            let place = row.cells(view).get(width).copied().unwrap_or(row.token().end());
            place.error(format_args!("expected {width} cells in this row, not {}", row.width(view)))
        }
        None if count > 1 => first.error(format_args!(
            "expected {width} rows of {width} cells, not {count}; if this is a Hitori, use \
             --kind hitori"
        )),
        None if view == View::Words => first.error(format_args!(
            "expected a grid, or a clue string of 4N numbers, not one line of {width}"
        )),
        None => first.error(format_args!(
            "expected a grid, or a Sudoku of 16, 36, 81 or 256 cells, not one line of {width}"
        )),
    })
}
