//! BitGrid's `.puz`: the rows, the columns, and then every number of a Hitori.

use super::found::Found;
use super::text::Row;
use super::token::Token;
use super::writer::{Unwritable, lacks};
use super::{Format, ReadError};
use crate::ground::grid::MAX_SIDE;
use crate::{Grid, Hitori, Puzzle};

fn words(lines: &[Row]) -> impl Iterator<Item = Token<'_>> + Clone {
    lines.iter().filter(|row| row.has_cells()).flat_map(|row| row.token().words())
}

/// Whether the first line is two numbers, and the next is not.
pub(super) fn has_header(lines: &[Row]) -> bool {
    let is_pair = |row: &Row| row.token().words().count() == 2 && !row.token().text.contains('|');
    matches!(lines, [first, rest @ ..]
        if is_pair(first) && first.token().words().all(Token::is_digits) && !rest.first().is_some_and(is_pair))
}

/// The Hitori in `lines`, if they hold as many numbers as the first two call for.
pub(super) fn detect(lines: &[Row]) -> Option<Result<Found, ReadError>> {
    let mut words = words(lines);
    let cells = words.next()?.number()?.checked_mul(words.next()?.number()?)?;
    let is_loose = lines.len() == 1 || lines[0].token().words().count() <= 2;
    let is_bare = !lines.iter().any(|row| row.token().text.contains('|'));
    (is_loose && is_bare && cells > 1 && words.count() == cells).then(|| read(lines))?
}

/// The Hitori in `lines`, which must hold nothing else.
pub(super) fn read(lines: &[Row]) -> Option<Result<Found, ReadError>> {
    let (first, last) = (words(lines).next()?, words(lines).last()?);
    let hitori = parse(words(lines), last.end());
    Some(hitori.map(|hitori| Found::puzzle(Format::Puz, hitori, first.line)))
}

fn parse<'a>(
    mut words: impl Iterator<Item = Token<'a>>,
    end: Token<'a>,
) -> Result<Hitori, ReadError> {
    let mut number = |what: &dyn std::fmt::Display, most: usize| {
        let word = words.next().unwrap_or(end);
        let number = word.number().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| word.expected(format_args!("{what}, from 1 to {most}")))
    };
    let rows = number(&"the number of rows", MAX_SIDE)?;
    let columns = number(&"the number of columns", MAX_SIDE)?;
    let mut numbers = Vec::new();
    for index in 1..=rows * columns {
        let what = format_args!("number {index} of the {rows}x{columns} grid");
        numbers.push(number(&what, u16::MAX.into())? as u16);
    }
    match words.next() {
        Some(extra) => Err(extra.expected(format_args!("nothing after the {rows}x{columns} grid"))),
        None => Ok(Hitori::new(Grid::from_values(columns, numbers))),
    }
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let Puzzle::Hitori(hitori) = puzzle else { return Err(lacks(puzzle.kind())) };
    let grid = hitori.grid();
    if grid.values().contains(&0) {
        return Err(lacks("cells with no number"));
    }
    // One row of two under its header would look like a 2x2 grid.
    let gap = if (grid.rows(), grid.columns()) == (1, 2) { "\n" } else { " " };
    let row = |row: &[u16]| super::writer::joined(row, gap);
    let rows: Vec<String> = grid.iter_rows().map(row).collect();
    Ok(format!("{} {}\n{}", grid.rows(), grid.columns(), rows.join("\n")))
}
