//! HoDoKu's library lines: `:TECHNIQUE:DIGITS:CELLS:STRUCK:...`. A plus sign marks a player's
//! digit, and each struck candidate is its digit, its row and its column.

use crate::format::recognise::reading::{Found, Reading, Standing};
use crate::format::split::token::Token;
use crate::format::{Format, ReadError, Record};
use crate::{Cell, Grid, Sudoku, Values};

/// The givens, with the rest as the player's work. Where candidates are struck, the puzzle may
/// instead be one that has pencil marks of its own.
pub(crate) fn readings(line: Token<'_>) -> Vec<Reading> {
    let fields: Vec<Token<'_>> = line.trimmed().split(|byte| byte == b':').take(5).collect();
    let [start, technique, _, cells, ref struck @ ..] = fields[..] else { return Vec::new() };
    if !start.text.is_empty() || !technique.byte().is_ascii_digit() || cells.text.len() < 60 {
        return Vec::new();
    }
    let reading = |record: Result<Record, ReadError>, standing| {
        let record =
            record.map(|record| record.on_line(line.line)).map_err(|error| cells.place(error));
        Reading::new(Found::new(Format::Line, record), standing)
    };
    match position(cells, struck.first().copied().unwrap_or(cells.end())) {
        Ok((sudoku, entries, marks)) => {
            let only = |cell: Cell| {
                if entries[cell] == 0 { marks[cell] } else { Values::only(entries[cell]) }
            };
            let marked =
                sudoku.with_givens(entries.clone()).with_candidates(Grid::from_fn(9, 9, only));
            let game = Record::new(sudoku).with_work(entries, Some(marks));
            let marked = struck.first().filter(|it| !it.text.is_empty()).and(marked.ok());
            let marked = marked.map(|marked| reading(Ok(Record::new(marked)), Standing::Doubtful));
            [reading(Ok(game), Standing::Plain)].into_iter().chain(marked).collect()
        }
        Err(error) => vec![reading(Err(error), Standing::Plain)],
    }
}

/// The givens, all the digits, and the candidates that are not struck.
fn position(
    cells: Token<'_>,
    struck: Token<'_>,
) -> Result<(Sudoku, Grid, Grid<Values>), ReadError> {
    let (mut givens, mut entries, mut is_placed) = (Vec::new(), Vec::new(), false);
    for symbol in cells.characters() {
        let digit = match symbol.byte() {
            b'+' => None,
            b'.' => Some(0),
            digit @ b'0'..=b'9' => Some(digit - b'0'),
            _ => return Err(symbol.expected("a digit, a dot or a plus sign")),
        };
        givens.extend(digit.map(|digit| if is_placed { 0 } else { digit }));
        entries.extend(digit);
        is_placed = digit.is_none();
    }
    let mut marks = Grid::filled(9, 9, Values::up_to(9));
    for candidate in struck.words() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
            candidate.text.as_bytes()
        else {
            return Err(candidate.expected("a digit, a row and a column"));
        };
        let cell = Cell::new((row - b'1').into(), (column - b'1').into());
        marks.set(cell, marks[cell] - Values::only(digit - b'0'));
    }
    Ok((Sudoku::new(Grid::new(9, 9, givens)?)?, Grid::new(9, 9, entries)?, marks))
}
