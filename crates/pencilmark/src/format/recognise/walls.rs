//! The boxes or jigsaw regions that a frame draws.

use super::areas::{areas, as_regions};
use crate::format::ReadError;
use crate::format::split::line::Line;
use crate::format::split::token::{Matrix, Token};
use crate::{Cell, Grid, Sudoku};

/// The regions that the walls in `lines` make of a square, if they make any.
pub(super) fn regions(lines: &[Line], cells: &Matrix<'_>) -> Result<Option<Grid>, ReadError> {
    let size = cells.len();
    if size > Sudoku::MAX_SIZE || !lines.iter().any(|row| row.whole().text.contains('|')) {
        return Ok(None);
    }
    let walls = Walls::new(lines, cells);
    let is_open = |cell: Cell, next: Cell| match cell.row() == next.row() {
        true => !walls.has_bar(cell),
        false => !walls.has_rule(cell),
    };
    match as_regions(&areas(size, is_open)) {
        None if walls.is_jigsaw() => {
            Err(cells[0][0].error(format_args!("expected walls round regions of {size} cells")))
        }
        // Walls round whole columns are just a ruled table.
        regions => {
            Ok(regions
                .filter(|_| walls.is_jigsaw() || walls.band().is_some_and(|band| band < size)))
        }
    }
}

struct Walls<'a> {
    cells: &'a Matrix<'a>,
    /// Where the bars of each row stand.
    bars: Vec<Vec<usize>>,
    /// The rule under each row but the last.
    rules: Vec<Option<&'a str>>,
}

impl<'a> Walls<'a> {
    fn new(lines: &'a [Line], cells: &'a Matrix<'a>) -> Self {
        let index =
            |row: &Vec<Token<'_>>| lines.partition_point(|line| line.whole().line < row[0].line);
        let indexes: Vec<usize> = cells.iter().map(index).collect();
        let rule = |pair: &[usize]| {
            let between = lines.get(pair[0] + 1..pair[1])?;
            between.iter().find(|line| line.is_level()).map(|line| line.whole().text)
        };
        let bars = indexes.iter().map(|&index| lines[index.min(lines.len() - 1)].bars()).collect();
        Self { cells, bars, rules: indexes.windows(2).map(rule).collect() }
    }

    /// Whether a wall stands to the right of a cell.
    fn has_bar(&self, cell: Cell) -> bool {
        let [left, right] = [0, 1].map(|step| self.cells[cell.row()][cell.column() + step].offset);
        self.bars[cell.row()].iter().any(|bar| (left..right).contains(bar))
    }

    /// Whether a wall runs under a cell.
    fn has_rule(&self, cell: Cell) -> bool {
        let offset = self.cells[cell.row()][cell.column()].offset;
        match self.rules[cell.row()] {
            Some(rule) => {
                !is_broken(rule) || matches!(rule.as_bytes().get(offset), Some(b'-' | b'='))
            }
            // A frame may have bars between its stacks and nothing between its bands.
            None if self.rules.iter().all(Option::is_none) => {
                self.band().is_some_and(|band| (cell.row() + 1).is_multiple_of(band))
            }
            None => false,
        }
    }

    /// The height of a box that is as wide as the first stack.
    fn band(&self) -> Option<usize> {
        let size = self.cells.len();
        (1..size).find(|&wide| self.has_bar(Cell::new(0, wide - 1))).map(|wide| size / wide)
    }

    fn is_jigsaw(&self) -> bool {
        self.bars.iter().any(|row| *row != self.bars[0])
            && self.rules.iter().flatten().any(|rule| is_broken(rule))
    }
}

/// Whether some lines draw walls that are not those of boxes.
pub(super) fn are_irregular(lines: &[Line]) -> bool {
    let mut bars = lines.iter().filter(|line| line.has_cells()).map(Line::bars);
    let first = bars.next();
    bars.any(|row| Some(row) != first)
        && lines.iter().any(|line| line.is_level() && is_broken(line.whole().text))
}

/// Whether a rule has stretches with no wall.
fn is_broken(rule: &str) -> bool {
    rule.trim().contains("  ")
}
