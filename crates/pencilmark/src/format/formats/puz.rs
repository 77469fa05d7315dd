//! BitGrid's `.puz`: the rows, the columns, and then every number of a Hitori.

use crate::format::recognise::reading::Reading;
use crate::format::split::line::{Line, fields, is_number_or_blank};
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, joined, lacks};
use crate::format::{Format, ReadError, Record};
use crate::ground::grid::MAX_SIDE;
use crate::{Grid, Hitori, Puzzle};

fn words(lines: &[Line]) -> impl Iterator<Item = Token<'_>> + Clone {
    lines.iter().filter(|line| line.has_cells()).flat_map(|line| line.body().words())
}

/// Whether a line has cells that its words do not show, as a row of a sheet or of a frame may.
fn has_gap(line: &Line) -> bool {
    let text = line.body().text.trim_end_matches([',', ';', '\t', ' ']);
    text.starts_with([',', ';', '\t'])
        || [",,", ";;", "\t\t", "|", "&"].iter().any(|gap| text.contains(gap))
}

/// The two numbers that are all of a line.
pub(crate) fn header(line: &Line) -> Option<[usize; 2]> {
    let is_pair = line.words == 2
        && fields(line.whole()).filter(|&it| is_number_or_blank(it)).count() == 2
        && line.label().is_empty()
        && !has_gap(line)
        && !line.body().text.contains(['/', ':', '[']);
    let mut numbers = line.body().words().map_while(Token::number);
    is_pair.then(|| Some([numbers.next()?, numbers.next()?]))?
}

/// The Hitori in `lines`, if they hold as many numbers as the first two call for.
pub(crate) fn readings(lines: &[Line]) -> Vec<Reading> {
    let mut numbers = words(lines).map(Token::number);
    let (Some(Some(rows)), Some(Some(columns))) = (numbers.next(), numbers.next()) else {
        return Vec::new();
    };
    let cells = rows.saturating_mul(columns);
    let fits = (lines.len() == 1 || lines[0].words <= 2)
        && (cells > 1 || lines.len() == 2)
        && numbers.count() == cells
        && (lines[0].label().is_empty() || cells > 3)
        && !lines.iter().any(has_gap);
    let Some(Ok(record)) = fits.then(|| read(lines)) else { return Vec::new() };
    let mut readings = vec![Reading::plain(Format::Puz, Ok(record.clone()))];
    // Some programs put the width first.
    if let Puzzle::Hitori(hitori) = &record.puzzle
        && rows.min(columns) > 1
        && lines[1..].iter().filter(|line| line.words == rows).count() == columns
    {
        let turned = Hitori::new(Grid::from_values(rows, hitori.grid().values()));
        readings
            .insert(0, Reading::plain(Format::Text, Ok(record.clone().with_puzzle(turned.into()))));
    }
    readings
}

/// The Hitori in `lines`, which must hold nothing else.
pub(crate) fn read(lines: &[Line]) -> Result<Record, ReadError> {
    let (Some(first), Some(last)) = (words(lines).next(), words(lines).last()) else {
        return Err(ReadError::new("expected the size of a Hitori"));
    };
    Ok(Record::new(parse(words(lines), last.end())?).on_line(first.line))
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

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let Puzzle::Hitori(hitori) = puzzle else { return Err(lacks(puzzle.kind())) };
    let grid = hitori.grid();
    if grid.values().contains(&0) {
        return Err(lacks("cells with no number"));
    }
    // One row of two under its header would look like a 2x2 grid.
    let gap = if (grid.rows(), grid.columns()) == (1, 2) { "\n" } else { " " };
    let row = |row: &[u16]| joined(row, gap);
    let rows: Vec<String> = grid.iter_rows().map(row).collect();
    Ok(format!("{} {}\n{}", grid.rows(), grid.columns(), rows.join("\n")))
}
