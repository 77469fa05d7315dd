//! The boxes or jigsaw regions that a frame draws.

use super::row::Row;
use super::square::Matrix;
use crate::format::ReadError;
use crate::format::board::{areas, as_regions};
use crate::{Cell, Grid, Sudoku};

/// The regions that the walls in `lines` make of a square, if they make any.
pub(super) fn regions(lines: &[Row], cells: &Matrix<'_>) -> Result<Option<Grid>, ReadError> {
    let size = cells.len();
    if size > Sudoku::MAX_SIZE || !lines.iter().any(|row| row.token().text.contains('|')) {
        return Ok(None);
    }
    let index = |row: usize| lines.partition_point(|line| line.token().line < cells[row][0].line);
    let bars: Vec<Vec<usize>> = (0..size).map(|row| lines[index(row)].bars()).collect();
    let between = |row: usize| lines.get(index(row) + 1..index(row + 1)).unwrap_or_default();
    let rules: Vec<Option<&str>> = (0..size - 1)
        .map(|row| between(row).iter().find(|line| line.is_level()).map(|line| line.token().text))
        .collect();
    let has_bar = |cell: Cell| {
        let [left, right] = [0, 1].map(|step| cells[cell.row()][cell.column() + step].offset);
        bars[cell.row()].iter().any(|bar| (left..right).contains(bar))
    };
    // A frame may have bars between its stacks and nothing between its bands.
    let band =
        (0..size - 1).position(|column| has_bar(Cell::new(0, column))).map(|i| size / (i + 1));
    let has_rules = rules.iter().any(Option::is_some);
    let has_rule = |cell: Cell| match rules[cell.row()] {
        Some(rule) if is_broken(rule) => {
            let offset = cells[cell.row()][cell.column()].offset;
            matches!(rule.as_bytes().get(offset), Some(b'-' | b'='))
        }
        Some(_) => true,
        None => !has_rules && band.is_some_and(|band| (cell.row() + 1).is_multiple_of(band)),
    };
    let is_open = |cell: Cell, next: Cell| {
        if cell.row() == next.row() { !has_bar(cell) } else { !has_rule(cell) }
    };
    let is_jigsaw = bars.iter().any(|row| *row != bars[0])
        && rules.iter().flatten().any(|rule| is_broken(rule));
    match as_regions(&areas(size, is_open)) {
        None if is_jigsaw => {
            Err(cells[0][0].error(format_args!("expected walls round regions of {size} cells")))
        }
        // Walls round whole columns are just a ruled table.
        regions => Ok(regions.filter(|_| is_jigsaw || band.is_some_and(|band| band < size))),
    }
}

/// Whether a rule has stretches with no wall.
fn is_broken(rule: &str) -> bool {
    rule.trim().contains("  ")
}
