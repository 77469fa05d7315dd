//! For lines that have no reading: the nearest one, and where it fails.

use super::cut::{self, View};
use super::grid::sheet_rows;
use super::names;
use super::sheet::Sheet;
use super::spelling::{is_cell, spell};
use crate::Kind;
use crate::format::options::Hints;
use crate::format::split::line::{Line, fields};
use crate::format::split::token::Token;
use crate::format::{ReadError, Remedy};

/// Why these lines are no grid, or `None` if they hold no cells.
pub(crate) fn fault<'a>(lines: &'a [Line], hints: Hints) -> Option<ReadError> {
    let named = cut::rows(lines, true);
    let first = *named.first()?;
    let rows =
        names::taken_off(&named, false).into_iter().next().map_or(named, |unnamed| unnamed.rows);
    let (view, width) = cut::usual_width(&rows);
    let sheet = Sheet::new(&sheet_rows(lines));
    let stray = |&row: &Token<'a>| match view {
        View::Symbols if sheet.is_none() => row.symbols().find(|&cell| !is_cell(cell)),
        _ => fields(row).find(|field| !field.words().all(is_cell) || field.text.contains('/')),
    };
    if let Some(stray) = rows.iter().find_map(stray).filter(|_| rows.len() > 1) {
        return Some(stray.expected("a number or a blank"));
    } else if let Some((high, wide)) =
        sheet.map(|sheet| sheet.shape()).filter(|(high, wide)| high != wide)
    {
        return Some(first.error(format_args!(
            "expected {wide} rows of {wide} numbers or empty fields, not {high}"
        )));
    } else if is_clue_line(lines) && hints.allows(Kind::Skyscrapers) {
        return Some(first.error(
            "expected a square of cells, with each Skyscrapers clue in line with its row or column",
        ));
    }
    let (count, cells) =
        (rows.len(), rows.iter().flat_map(|&row| view.cells(row)).collect::<Vec<_>>());
    if let Some(&row) = rows.iter().find(|&&row| view.cells(row).len() != width) {
        let cells = view.cells(row);
        let place = cells.get(width).copied().unwrap_or(row.end());
        return Some(
            place.error(format_args!("expected {width} cells in this row, not {}", cells.len())),
        );
    }
    Some(match (count, view, spell(&cells, width.max(1), hints)) {
        (1, View::Words, _) => first.error(format_args!(
            "expected a grid, or a clue string of 4N numbers, not one line of {width}"
        )),
        (1, View::Symbols, _) => first.error(format_args!(
            "expected a grid, or a Sudoku of 16, 36, 81 or 256 cells, not one line of {width}"
        )),
        (.., Err(error)) => error,
        _ => first
            .error(format_args!("expected {width} rows of {width} cells, not {count}"))
            .with_remedies(hints.kind.is_none().then_some(Remedy::Kind(Kind::Hitori))),
    })
}

/// Whether the first line is a few numbers that are set in above a wider row, as clues are.
fn is_clue_line(lines: &[Line]) -> bool {
    let mut rows = lines.iter().filter(|line| line.has_cells());
    let (Some(top), Some(next)) = (rows.next(), rows.next()) else { return false };
    let is_framed = top.bars().is_empty() && !next.bars().is_empty();
    top.whole().text.starts_with(' ')
        && !top.has_blank()
        && (is_framed || top.words + 2 <= next.words && next.has_blank())
}
