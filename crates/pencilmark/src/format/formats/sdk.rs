//! SadMan's and SudoCue's `.sdk`: a plain grid, with sections after it for the player's work.

use crate::format::options::Hints;
use crate::format::recognise::fault::fault;
use crate::format::recognise::grid;
use crate::format::split::line::Line;
use crate::format::split::token::Token;
use crate::format::unwritable::{Reread, Unwritable, lacks, plain_sudoku, symbols};
use crate::format::{ReadError, Record};
use crate::{Grid, Kind, Puzzle, Values};

const SECTIONS: [&str; 5] = ["[puzzle]", "[state]", "[pencilmarks]", "[colours]", "[colors]"];

fn section(line: Token<'_>) -> Option<&'static str> {
    let name = line.text.trim_matches([' ', '\t', '"', ',', ';']);
    SECTIONS.into_iter().find(|section| name.eq_ignore_ascii_case(section))
}

pub(crate) fn opens(line: Token<'_>) -> bool {
    section(line) == Some("[puzzle]")
}

/// Each section is as many rows as the puzzle's first has cells.
pub(crate) fn continues(lines: &[Line], next: &Line) -> bool {
    let is_row = |line: &&Line| !line.is_level();
    let size = grid::width(&lines[1..lines.len().min(3)]);
    let rows = lines
        .iter()
        .rev()
        .take_while(|line| section(line.whole()).is_none())
        .filter(is_row)
        .count();
    let is_setting = !next.is_level() && next.whole().text.contains(" = ");
    lines.len() < 200
        && !is_setting
        && section(next.whole()).map_or(size <= 25 && rows < size.max(1), |name| name != "[puzzle]")
}

pub(crate) fn read(lines: &[Line], hints: Hints) -> Result<Record, ReadError> {
    let rows = |name: &str| {
        let rest = &lines[lines.iter().position(|line| section(line.whole()) == Some(name))? + 1..];
        Some(&rest[..rest.iter().take_while(|line| section(line.whole()).is_none()).count()])
    };
    let hints = hints.with_kind(Kind::Sudoku);
    let found = |rows: &[Line]| {
        let readings = match rows {
            [row] => {
                super::line::read(row.whole(), hints).map(|lone| lone.readings).unwrap_or_default()
            }
            _ => grid::readings(rows, hints),
        };
        let found = readings.into_iter().next().and_then(|mut reading| reading.found.pop());
        found.ok_or_else(|| fault(rows, hints).unwrap_or_else(|| ReadError::new("expected a grid")))
    };
    let record = found(rows("[puzzle]").unwrap_or_default())?.record?;
    let Some(Ok(Some(state))) =
        rows("[state]").map(|rows| found(rows).map(|state| state.numbers()))
    else {
        return Ok(record);
    };
    Ok(record.with_work(
        state.map(|number| number.min(255) as u8),
        rows("[pencilmarks]").and_then(marks),
    ))
}

/// Rows of lists of digits, with commas between the cells.
fn marks(rows: &[Line]) -> Option<Grid<Values>> {
    let cell = |cell: &str| {
        cell.bytes()
            .filter(|digit| matches!(digit, b'1'..=b'9'))
            .map(|digit| digit - b'0')
            .collect()
    };
    let row =
        |row: &Line| row.whole().text.split(',').take(rows.len()).map(cell).collect::<Vec<_>>();
    Grid::from_rows(&rows.iter().map(row).collect::<Vec<_>>()).ok()
}

pub(crate) fn write(puzzle: &Puzzle, reread: Reread) -> Result<String, Unwritable> {
    let givens = plain_sudoku(puzzle, false)?.givens();
    if givens.rows() < 4 {
        return Err(lacks("a Sudoku smaller than 4x4"));
    }
    let grid = givens.iter_rows().map(symbols).collect::<Vec<_>>().join("\n");
    // With no section line, a full grid or one with many clashes would pass for something else.
    let bare = givens.values().contains(&0).then(|| grid.clone());
    let mut texts = bare.into_iter().chain([format!("[Puzzle]\n{grid}")]);
    texts.find(|text| reread(text).as_ref() == Some(puzzle)).ok_or_else(|| lacks("so many clashes"))
}
