//! Grids from a spreadsheet or a ruled table, in which an empty field is an empty cell.

use std::ops::Range;

use super::row::Row;
use super::square::{Matrix, Reading, without_labels};
use crate::Kind;
use crate::format::scanner::Hints;
use crate::format::spelling::spell;
use crate::format::token::Token;

/// Where the empty edge of a sheet may or may not belong to the board, these sizes win.
const USUAL_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

pub(super) fn sheet(lines: &[Row], hints: Hints) -> Reading {
    let matrix = without_labels(fields(lines)?);
    let is_used = |cell: &Token<'_>| !cell.text.is_empty();
    let used_rows = span(matrix.iter().map(|row| row.iter().any(is_used)))?;
    let width = matrix.iter().map(Vec::len).max()?;
    let column = |index: usize| matrix.iter().any(|row| row.get(index).is_some_and(is_used));
    let used_columns = span((0..width).map(column))?;
    let pattern = |row: &[Token<'_>]| row.iter().map(is_used).collect::<Vec<_>>();
    let mut patterns = matrix.iter().filter(|row| row.iter().any(is_used)).map(|row| pattern(row));
    let first = patterns.next()?;
    if patterns.all(|pattern| pattern == first) && used_rows.len() > 1 {
        return None;
    }
    let filled: Vec<usize> = used_rows.clone().filter(|&r| matrix[r].iter().any(is_used)).collect();
    // Every row may end in a delimiter.
    let sizes =
        [Some(width), (used_columns.end < width).then(|| width - 1), Some(used_columns.len())];
    let fit = |size: usize| {
        let columns = if size + 1 >= width && size > used_columns.len() {
            0..size
        } else {
            used_columns.clone()
        };
        let rows: Vec<usize> = if size == matrix.len() {
            (0..size).collect()
        } else if size == used_rows.len() {
            used_rows.clone().collect()
        } else {
            filled.clone()
        };
        (size >= 3 && rows.len() == size && columns.len() == size).then_some((rows, columns))
    };
    let fits = sizes.into_iter().flatten().filter_map(fit);
    let whole = (hints.kind == Some(Kind::Hitori)).then(|| (filled.clone(), used_columns.clone()));
    let (rows, columns) = fits.min_by_key(|fit| !USUAL_SIZES.contains(&fit.0.len())).or(whole)?;
    let cell = |row: usize, column: usize| {
        matrix[row].get(column).copied().or(matrix[row].last().map(|last| last.end()))
    };
    let cells = rows.iter().flat_map(|&row| columns.clone().map(move |column| (row, column)));
    let cells: Vec<Token<'_>> = cells.filter_map(|(row, column)| cell(row, column)).collect();
    Some(spell(&cells, columns.len(), hints))
}

/// The fields of each row, if the rows have a delimiter and no field holds more than one word.
fn fields(lines: &[Row]) -> Option<Matrix<'_>> {
    let rows = lines.iter().filter(|row| row.has_cells() || row.signs == 0 && !row.is_level());
    let first = lines.iter().find(|row| row.has_cells())?.token().text;
    let delimiter =
        "\t;,|".chars().find(|&sign| first.trim_matches(' ').matches(sign).count() > 1)?;
    if rows.clone().count() > 200 {
        return None;
    }
    let split = |row| split(row, delimiter);
    let matrix: Matrix<'_> = rows.clone().map(split).collect::<Option<_>>()?;
    // Where blanks have a sign, a short row has lost a cell.
    let is_ragged = matrix.iter().any(|row| row.len() != matrix[0].len());
    let has_zero =
        matrix.iter().skip(1).flat_map(|row| row.iter().skip(1)).any(|cell| cell.text == "0");
    let has_gaps = matrix.iter().any(|row| row.iter().rev().skip(1).any(|c| c.text.is_empty()));
    let is_signed = has_zero || rows.clone().any(Row::has_blank);
    (!is_ragged || has_gaps && !is_signed && delimiter != '|').then_some(matrix)
}

fn split(row: &Row, delimiter: char) -> Option<Vec<Token<'_>>> {
    let line = row.token();
    let inner = match delimiter {
        '|' => line.text.trim().strip_prefix('|')?.strip_suffix('|')?,
        _ => line.text,
    };
    let fields = line.part(inner).split(|byte| char::from(byte) == delimiter);
    fields
        .map(|field| {
            let mut words = field.words();
            let word = words.next().unwrap_or(field.part(&field.text[..0]));
            words.next().is_none().then_some(word)
        })
        .collect()
}

/// From the first that is true to the last.
fn span(
    mut used: impl DoubleEndedIterator<Item = bool> + ExactSizeIterator + Clone,
) -> Option<Range<usize>> {
    Some(used.clone().position(|used| used)?..used.rposition(|used| used)? + 1)
}
