//! Grids from a spreadsheet or a ruled table, in which an empty field is an empty cell.

use std::ops::Range;

use super::labels::without_labels;
use super::row::Row;
use super::square::{Matrix, Reading};
use crate::Kind;
use crate::format::ReadError;
use crate::format::hints::Hints;
use crate::format::spelling::spell;
use crate::format::token::Token;

/// Where the empty edge of a sheet may or may not belong to the board, these sizes win.
const USUAL_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

pub(super) fn sheet(lines: &[Row], hints: Hints) -> Reading {
    let sheet = Sheet::new(without_labels(fields(lines)?))?;
    if !sheet.has_empty_cells() {
        return None;
    }
    let whole =
        (hints.kind == Some(Kind::Hitori)).then(|| (sheet.filled.clone(), sheet.columns.clone()));
    let (rows, columns) = sheet.square().or(whole)?;
    let row = |&row: &usize| {
        columns.clone().filter_map(|column| sheet.cell(row, column)).collect::<Vec<_>>()
    };
    Some(spell(&rows.iter().flat_map(row).collect::<Vec<_>>(), columns.len(), hints))
}

/// Why these lines are no board, if they are a sheet with empty cells.
pub(super) fn fault(lines: &[Row]) -> Option<ReadError> {
    let sheet = Sheet::new(fields(lines)?).filter(Sheet::has_empty_cells)?;
    let (rows, width) = (sheet.fields.len(), sheet.width);
    let cause =
        format_args!("expected {width} rows of {width} numbers or empty fields, not {rows}");
    Some(sheet.fields[0][0].error(cause))
}

struct Sheet<'a> {
    fields: Matrix<'a>,
    /// The fields in its longest row.
    width: usize,
    /// The rows that hold something.
    filled: Vec<usize>,
    /// From the first column that holds something to the last.
    columns: Range<usize>,
}

/// The rows and the columns of a sheet that are the board.
type Area = (Vec<usize>, Range<usize>);

impl<'a> Sheet<'a> {
    fn new(fields: Matrix<'a>) -> Option<Self> {
        let width = fields.iter().map(Vec::len).max()?;
        let filled = (0..fields.len()).filter(|&row| used(&fields[row]).next().is_some()).collect();
        let columns = || fields.iter().flat_map(|row| used(row));
        let columns = columns().min()?..columns().max()? + 1;
        Some(Self { fields, width, filled, columns })
    }

    /// Whether its empty fields are more than padding, which is the same in every row.
    fn has_empty_cells(&self) -> bool {
        let row = |index: usize| used(&self.fields[index]);
        self.filled.len() == 1
            || self.filled.iter().any(|&other| !row(other).eq(row(self.filled[0])))
    }

    /// A row may have lost the empty fields at its end.
    fn cell(&self, row: usize, column: usize) -> Option<Token<'a>> {
        let row = &self.fields[row];
        row.get(column).copied().or(row.last().map(|last| last.end()))
    }

    fn square(&self) -> Option<Area> {
        // Every row may end in a delimiter.
        let trimmed = (self.columns.end < self.width).then(|| self.width - 1);
        let sizes = [Some(self.width), trimmed, Some(self.columns.len())].into_iter().flatten();
        let areas = sizes.filter(|&size| size >= 3).filter_map(|size| self.area(size));
        areas.min_by_key(|(rows, _)| !USUAL_SIZES.contains(&rows.len()))
    }

    /// The one place where a board of this size can be.
    fn area(&self, size: usize) -> Option<Area> {
        let (first, last) = (*self.filled.first()?, *self.filled.last()?);
        // Empty rows may trail a board whose own last rows are empty, so it is counted from its top.
        let is_top_sure = first == 0 || self.fields[0].first().is_some_and(|field| field.line == 1);
        let from_top =
            if is_top_sure && (last + 1..self.fields.len()).contains(&size) { size } else { 0 };
        let choices = [
            (0..self.fields.len()).collect(),
            (first..=last).collect(),
            (0..from_top).collect(),
            self.filled.clone(),
        ];
        let rows = choices.into_iter().find(|rows: &Vec<usize>| rows.len() == size)?;
        Some((rows, if size == self.columns.len() { self.columns.clone() } else { 0..size }))
    }
}

/// The columns in which a row holds something.
fn used(row: &[Token<'_>]) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(|&column| !row[column].text.is_empty())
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
    let matrix: Matrix<'_> =
        rows.clone().map(|row| split(row, delimiter)).collect::<Option<_>>()?;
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
            // Such a field is a cell that is wrong, and its error should say so.
            let is_junk =
                delimiter != '|' && field.text.contains(['+', '/']) && !field.text.contains(' ');
            let mut words = field.words();
            let word = words.next().unwrap_or(field.part(&field.text[..0]));
            if words.next().is_none() { Some(word) } else { is_junk.then_some(field) }
        })
        .collect()
}
