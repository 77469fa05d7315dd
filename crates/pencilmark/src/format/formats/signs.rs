//! Futoshiki, typed with signs between its cells:
//!
//! ```text
//! . < .   .
//! v
//! 2   . > .
//! ```

use crate::format::ReadError;
use crate::format::options::Hints;
use crate::format::recognise::reading::{Reading, Standing};
use crate::format::recognise::spelling::spell;
use crate::format::split::line::Line;
use crate::format::split::token::{Matrix, Token};
use crate::kinds::variant::constraints::greater::Greater;
use crate::{Cell, Constraint, Kind, Sudoku, Variant};

/// Whether a line holds only the signs between two rows.
fn is_between_rows(line: &Line) -> bool {
    let text = line.whole().text;
    text.contains(['^', 'v', 'V']) && text.bytes().all(|byte| b"^vV \t|+-.,;".contains(&byte))
}

/// The signs between the cells of a row, each with the column of the cell before it.
fn in_row(row: Token<'_>) -> impl Iterator<Item = (usize, u8)> {
    let cells = row.words().zip(row.words().skip(1));
    let sign = move |(column, (cell, next)): (usize, (Token<'_>, Token<'_>))| {
        let between = &row.text[cell.end().offset - row.offset..next.offset - row.offset];
        between.bytes().find(|byte| b"<>".contains(byte)).map(|sign| (column, sign))
    };
    cells.enumerate().filter_map(sign)
}

/// Whether a line has signs. A drawing may also point at a cell, as in `. <5> .`.
pub(super) fn are_in(line: &Line) -> bool {
    let text = line.body().text;
    let points = |(before, after): (&str, &str)| {
        before.ends_with([' ', '|'])
            && !after.starts_with(' ')
            && after.split_once('>').is_some_and(|(cell, _)| !cell.contains(' '))
    };
    is_between_rows(line)
        || text.contains(['<', '>'])
            && in_row(line.body()).next().is_some()
            && !text.split_once('<').is_some_and(points)
}

/// Whether a line compares two cells by their places, as `(1,2) > (1,3)` and `r1c2<r2c2` do. Programs
/// count places in too many ways for that to be read.
pub(crate) fn compares_places(line: &str) -> bool {
    let is_named = |place: &[u8]| {
        place.first().is_some_and(u8::is_ascii_alphabetic)
            && place.get(1).is_some_and(u8::is_ascii_digit)
    };
    line.split_once(['<', '>']).is_some_and(|(before, after)| {
        let (before, after) = (before.trim_end().as_bytes(), after.trim_start().as_bytes());
        before.ends_with(b")") && after.starts_with(b"(")
            || is_named(&before[before.len().saturating_sub(2)..]) && is_named(after)
    })
}

/// A Latin square with these signs. With boxes as well it is a Sudoku, if a title or the solver
/// says so.
pub(super) fn readings(lines: &[Line], hints: Hints) -> Result<Vec<Reading>, ReadError> {
    let (givens, signs) = read(lines, hints)?;
    let reading = |variant, standing| Reading::typed(variant, lines[0].whole().line, standing);
    let boxed =
        Sudoku::new(givens.clone()).and_then(|sudoku| Variant::sudoku(sudoku, signs.clone()));
    Ok(match hints.kind.or(hints.leaning) {
        Some(Kind::Sudoku) => vec![reading(boxed, Standing::Plain)],
        Some(Kind::Latin) => vec![reading(Variant::latin(givens, signs), Standing::Plain)],
        _ => vec![
            reading(Variant::latin(givens, signs), Standing::Plain),
            reading(boxed, Standing::Doubtful),
        ],
    })
}

fn read(lines: &[Line], hints: Hints) -> Result<(crate::Grid, Vec<Constraint>), ReadError> {
    let (mut matrix, mut signs): (Matrix<'_>, _) = (Vec::new(), Vec::new());
    let mut add = |first: Cell, second: Cell, is_first_greater: bool| {
        let cells = if is_first_greater { vec![first, second] } else { vec![second, first] };
        signs.push(Constraint::from(Greater { cells }));
    };
    let width = lines
        .iter()
        .filter(|line| line.has_cells() && !is_between_rows(line))
        .map(|line| line.words)
        .max();
    let has_dashes = lines
        .iter()
        .any(|line| line.has_cells() && !is_between_rows(line) && line.body().text.contains('-'));
    for line in lines {
        let (text, row) = (line.body(), matrix.len());
        if is_between_rows(line) {
            for sign in text.characters().filter(|it| b"^vV".contains(&it.byte())) {
                let is_under =
                    |cell: &Token<'_>| (cell.offset..cell.end().offset).contains(&sign.offset);
                let column = matrix.last().and_then(|above| above.iter().position(is_under));
                let column = column.ok_or_else(|| {
                    sign.error(
                        "expected each sign of a Futoshiki to stand in line with the cell above it",
                    )
                })?;
                add(Cell::new(row - 1, column), Cell::new(row, column), sign.byte() != b'^');
            }
        } else if line.has_cells()
            || Some(line.words) == width
                && !line.is_level()
                && (has_dashes || !text.text.contains('-'))
        {
            in_row(text).for_each(|(column, sign)| {
                add(Cell::new(row, column), Cell::new(row, column + 1), sign == b'>')
            });
            matrix.push(text.words().collect());
        }
    }
    let size = matrix.len();
    if let Some(row) = matrix.iter().find(|row| row.len() != size) {
        let cause = format_args!(
            "expected a Futoshiki of {size} rows of {size} cells, but this row has {}",
            row.len()
        );
        return Err(row.first().unwrap_or(&lines[0].whole()).error(cause));
    }
    let board = spell(&matrix.concat(), size.max(1), hints.with_kind(Kind::Hitori))?;
    Ok((board.digits(size)?, signs))
}
