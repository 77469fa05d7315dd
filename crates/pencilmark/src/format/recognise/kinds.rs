//! The kinds of puzzle that a bare grid of numbers may be.

use super::board::Board;
use super::reading::Standing::{Doubtful, Likely, Plain};
use super::reading::{Found, Reading, Standing};
use crate::format::options::Hints;
use crate::format::record::{clockwise, is_proper};
use crate::format::{Format, Record};
use crate::ground::grid::cells;
use crate::{Cell, Kind, Puzzle, Skyscrapers, Sudoku};

/// A reading for each kind that the board may be.
pub(crate) fn readings(board: Board, format: Format, hints: Hints) -> Vec<Reading> {
    let reading = |board: &Board, format, (kind, standing)| Reading {
        is_complete: board.size().is_some(),
        ..Reading::new(
            Found { format, record: board.record(kind), board: Some(board.clone()) },
            standing,
        )
    };
    if let Some(numbers) = board.as_hex.clone() {
        let mut hex = board.clone();
        hex.numbers = numbers;
        let sudoku = (Kind::Sudoku, Likely);
        return vec![reading(&board, format, sudoku), reading(&hex, Format::Hex, sudoku)];
    }
    let kinds = kinds(&board, hints);
    if let Some(fault) = board.missing.clone().filter(|_| kinds.contains(&(Kind::Hitori, Likely))) {
        return vec![Reading::plain(format, Err(fault))];
    }
    let mut readings: Vec<Reading> =
        kinds.into_iter().map(|kind| reading(&board, format, kind)).collect();
    let has_four_sides =
        board.numbers.rows() == 4 && board.clues.is_none() && board.rim().is_none();
    readings.extend(readings.iter().filter(|_| has_four_sides).find_map(turned));
    readings
}

/// Four rows of clues, if they run clockwise.
fn turned(reading: &Reading) -> Option<Reading> {
    let Ok(record @ Record { puzzle: Puzzle::Skyscrapers(usual), .. }) = &reading.found[0].record
    else {
        return None;
    };
    let record = record.clone().with_puzzle(Skyscrapers::new(clockwise(usual.clues())).into());
    let found = Found { format: Format::Clockwise, record: Ok(record), ..reading.found[0].clone() };
    Some(Reading { found: vec![found], standing: Doubtful, ..*reading })
}

fn kinds(board: &Board, hints: Hints) -> Vec<(Kind, Standing)> {
    match (board.kind.or(hints.kind), board.size()) {
        (Some(kind), Some(_)) => vec![(kind, Plain)],
        (None, Some(size)) if board.blanks() == 0 => of_full(board, size),
        (None, Some(size)) => of_square(board, size, hints),
        (known, None) => of_oblong(board, known),
    }
}

fn has_boxes(size: usize) -> bool {
    Sudoku::default_box(size).0 > 1
}

/// A Hitori has many repeats. A finished Sudoku has none, or a few by mistake.
fn of_full(board: &Board, size: usize) -> Vec<(Kind, Standing)> {
    let may_be_sudoku = has_boxes(size) && size <= Sudoku::MAX_SIZE;
    match board.repeats() {
        0 if may_be_sudoku && board.largest() > size => vec![(Kind::Sudoku, Plain)],
        few if may_be_sudoku && board.largest() <= size && few <= size / 2 => {
            vec![(Kind::Sudoku, Likely), (Kind::Hitori, Likely)]
        }
        _ if size == 4 => vec![(Kind::Hitori, Plain), (Kind::Skyscrapers, Doubtful)],
        _ => vec![(Kind::Hitori, Plain)],
    }
}

fn of_square(board: &Board, size: usize, hints: Hints) -> Vec<(Kind, Standing)> {
    let repeats = board.repeats();
    // A Sudoku that has neither of its two largest digits cannot have just one solution.
    let clues = board.rim().map_or(0, |rim| rim.clues().iter().count());
    let may_be_hitori = repeats > 0 && (!has_boxes(size) || hints.leaning == Some(Kind::Hitori))
        || repeats > size && 2 * board.blanks() < size * size;
    match clues {
        _ if size > Sudoku::MAX_SIZE && repeats > size => vec![(Kind::Hitori, Plain)],
        1.. if !has_boxes(size) || clues >= size && repeats > 0 => vec![(Kind::Skyscrapers, Plain)],
        1.. => vec![
            (Kind::Sudoku, if clues >= size { Likely } else { Plain }),
            (Kind::Skyscrapers, Likely),
        ],
        _ if may_be_hitori => vec![(Kind::Sudoku, Likely), (Kind::Hitori, Likely)],
        _ if size == 4 && repeats > 0 => vec![(Kind::Sudoku, Plain), (Kind::Skyscrapers, Doubtful)],
        _ => vec![(Kind::Sudoku, Plain)],
    }
}

fn of_oblong(board: &Board, known: Option<Kind>) -> Vec<(Kind, Standing)> {
    let (rows, columns) = (board.numbers.rows(), board.numbers.columns());
    // A Sudoku that has lost a row has blanks, or else no repeats.
    let is_hitori = board.blanks() == 0
        && rows.min(columns) >= 2
        && rows.max(columns) <= 4 * rows.min(columns)
        && board.repeats() > 0;
    let has_sides = columns >= 3 && (rows == 4 || rows == columns + 4);
    match known {
        Some(Kind::Hitori) => vec![(Kind::Hitori, Plain)],
        Some(Kind::Skyscrapers) if has_sides => vec![(Kind::Skyscrapers, Plain)],
        Some(_) => Vec::new(),
        None => [(is_hitori, (Kind::Hitori, Plain)), (has_sides, (Kind::Skyscrapers, Doubtful))]
            .into_iter()
            .filter_map(|(fits, kind)| fits.then_some(kind))
            .collect(),
    }
}

/// The board as equal squares that stand side by side or one above another.
pub(crate) fn tiled(board: &Board, hints: Hints) -> Vec<Reading> {
    let (rows, columns) = (board.numbers.rows(), board.numbers.columns());
    let fits = |&size: &usize| rows % size == 0 && columns % size == 0 && size < rows.max(columns);
    let tiled = |size: usize| {
        let tile = |tile: Cell| {
            let tile = board.part(Cell::new(tile.row() * size, tile.column() * size), size);
            let mut readings = readings(tile, Format::Text, hints);
            readings.retain(|reading| reading.standing != Doubtful && reading.records().is_some());
            let is_proper = |reading: &Reading| {
                readings.len() > 1
                    && reading.found[0].record.as_ref().is_ok_and(|it| is_proper(&it.puzzle))
            };
            readings.iter().find(|it| is_proper(it)).or(readings.first())?.found.first().cloned()
        };
        let found = cells(rows / size, columns / size).map(tile).collect::<Option<_>>()?;
        // Rows with blanks that are twice as long as they should be have no other meaning.
        let is_plain =
            rows == size && size >= 6 && board.blanks() > 0 && board.largest() + 1 >= size;
        Some(Reading {
            found,
            standing: if is_plain { Likely } else { Doubtful },
            is_complete: rows == columns,
        })
    };
    let sizes = (board.largest().max(4)..=board.largest() + 2).filter(fits);
    sizes.filter(|_| board.marks.is_none() && board.clues.is_none()).filter_map(tiled).collect()
}
