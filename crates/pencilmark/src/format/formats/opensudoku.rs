//! The games in OpenSudoku's XML: a line of cells, or a saved game of any version.

use crate::format::recognise::spelling::spell;
use crate::format::split::tidy::tidy;
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks, plain_sudoku};
use crate::format::{ReadError, Record};
use crate::{Grid, Kind, Puzzle, Values};

pub(crate) const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  \
                               <name>Pencilmark</name>\n";
pub(crate) const FOOT: &str = "</opensudoku>\n";

pub(crate) fn read(data: &str) -> Result<Record, ReadError> {
    let text = data.lines().map(tidy).collect::<Vec<_>>().join(" ");
    let data = Token::line(&text, 1);
    if !text.contains('|') {
        return sudoku(&data.symbols().collect::<Vec<_>>());
    }
    // A saved game is `version: N`, then for each cell its digit, its notes, and 0 if it is a
    // given. Versions 4 and 5 have more fields for notes. Version 2 writes a spare bar after a
    // cell's notes.
    let has_version = text.trim_start().starts_with("version");
    let version = data.words().nth(1).and_then(Token::number).filter(|_| has_version);
    let count = match version.unwrap_or(1) {
        version @ 0..=5 => version.max(3),
        version => {
            return Err(ReadError::new(format!(
                "expected a game of version 1 to 5, not {version}"
            )));
        }
    };
    let start = data.words().nth(if has_version { 2 } else { 0 }).map_or(0, |word| word.offset);
    let fields = data.cut(start).1.split(|byte| byte == b'|').map(Token::trimmed);
    let fields: Vec<Token<'_>> =
        fields.filter(|field| !field.text.is_empty()).take(81 * count).collect();
    let cells = || fields.chunks_exact(count);
    let given = |cell: &[_]| {
        if Token::byte(cell[count - 1]) == b'0' { cell[0] } else { Token::end(cell[0]) }
    };
    let record = sudoku(&cells().map(given).collect::<Vec<_>>())?;
    let entries = cells().map(|cell| cell[0].text.parse().unwrap_or(0));
    let notes = |notes: &Token<'_>| match (version, notes.number()) {
        (Some(2..), Some(bits)) => (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect(),
        _ => notes
            .words()
            .filter_map(|digit| digit.text.parse().ok())
            .filter(|digit| (1..=9).contains(digit))
            .collect::<Values>(),
    };
    let marks = cells().map(|cell| {
        cell[1..(count - 1).min(3)].iter().map(notes).fold(Values::NONE, |all, more| all | more)
    });
    Ok(record.with_work(
        Grid::from_values(9, Vec::from_iter(entries)),
        Some(Grid::from_values(9, Vec::from_iter(marks))),
    ))
}

fn sudoku(cells: &[Token<'_>]) -> Result<Record, ReadError> {
    if cells.len() != 81 {
        return Err(ReadError::new(format!("expected a game of 81 cells, not {}", cells.len())));
    }
    spell(cells, 9, Default::default())?.record(Kind::Sudoku)
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    match plain_sudoku(puzzle, false)? {
        sudoku if sudoku.size() == 9 => {
            Ok(format!("  <game data=\"{}\"/>", sudoku.givens().to_line()))
        }
        sudoku => Err(lacks(format_args!("a Sudoku of size {}", sudoku.size()))),
    }
}
