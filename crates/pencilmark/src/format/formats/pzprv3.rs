//! The files that puzz.link saves: a header, the puzzle, and then the player's work.

use super::puzzlink::{kind, question_mark, side, sudoku};
use crate::format::error::unsupported;
use crate::format::options::Hints;
use crate::format::recognise::board::Board;
use crate::format::split::line::Line;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record, limits};
use crate::{Cell, Entry, Grid, Hitori, Kind};

fn is_header(line: Token<'_>) -> bool {
    line.words()
        .next()
        .and_then(|word| word.text.get(..6))
        .is_some_and(|it| it.eq_ignore_ascii_case("pzprv3"))
}

/// The line before the header that says that other rules apply.
fn is_variant(line: Token<'_>) -> bool {
    line.text.starts_with("v:") && !line.text.trim_end().contains(' ')
}

pub(crate) fn opens(line: Token<'_>) -> bool {
    is_header(line) || is_variant(line)
}

pub(crate) fn continues(lines: &[Line], next: &Line) -> bool {
    let text = without_notes(next.whole().text);
    let line = Token::line(&text, 0);
    let is_long = lines.iter().take(5).any(|line| line.whole().text.len() > limits::ROW);
    if opens(line) || is_long || lines[0].whole().text.contains('/') {
        return matches!(lines, [only] if is_variant(only.whole()));
    }
    // After the grids come drawn lines, and notes in JSON.
    let is_drawn = line.words().all(|word| matches!(word.text, "0" | "1" | "-1"));
    let is_note = ["info:", "history:"].iter().any(|start| text.trim_start().starts_with(start));
    is_note
        || match Shape::new(&parts(&lines[..lines.len().min(5)])) {
            Ok(shape) if lines.len() < shape.start + shape.rows => true,
            Ok(shape)
                if lines.len() < shape.start + 2 * shape.rows
                    && shape.kind != Kind::Skyscrapers =>
            {
                line.words().all(|word| word.text.len() <= 3)
            }
            Ok(_) => is_drawn,
            Err(_) => lines.len() < 4 || line.words().all(|word| word.text.len() <= 15),
        }
}

/// A file may be written on one line, with a slash for each line end.
fn parts(lines: &[Line]) -> Vec<Token<'_>> {
    let parts = lines.iter().flat_map(|line| line.whole().split(|byte| byte == b'/'));
    parts.filter(|part| !part.text.trim().is_empty()).collect()
}

/// What the header says of the first grid.
struct Shape {
    kind: Kind,
    rows: usize,
    columns: usize,
    /// The lines before it.
    start: usize,
}

impl Shape {
    fn new(lines: &[Token<'_>]) -> Result<Self, ReadError> {
        if is_variant(lines[0]) {
            return Err(lines[0].place(unsupported("a variant (\"v:\")")));
        }
        let word = |index: usize| {
            lines.get(index).and_then(|line| line.words().next()).ok_or_else(cut_short)
        };
        let (kind, rows) = (kind(word(1)?)?, side(word(2)?)?);
        Ok(match kind {
            Kind::Sudoku => Self { kind, rows, columns: rows, start: 3 },
            Kind::Skyscrapers => {
                Self { kind, rows: rows + 2, columns: side(word(3)?)? + 2, start: 4 }
            }
            _ => Self { kind, rows, columns: side(word(3)?)?, start: 4 },
        })
    }

    /// The grid that starts `lines`, with each word made a number by `cell`.
    fn grid(
        &self,
        lines: &[Token<'_>],
        cell: impl Fn(Token<'_>, Cell) -> Result<u16, ReadError>,
    ) -> Result<Grid<u16>, ReadError> {
        let mut numbers = Vec::new();
        for (row, line) in lines.get(..self.rows).ok_or_else(cut_short)?.iter().enumerate() {
            let text = without_notes(line.text);
            let line = Token { text: &text, ..*line };
            // A white cell of Hitori is a plus sign, which elsewhere only separates.
            let words =
                line.split(|byte| b" \t,;\"".contains(&byte)).filter(|word| !word.text.is_empty());
            let (wanted, found) = (self.columns, words.clone().count());
            if found != wanted {
                return Err(
                    line.error(format_args!("expected {wanted} cells in this row, not {found}"))
                );
            }
            for (column, word) in words.enumerate() {
                numbers.push(cell(word, Cell::new(row, column))?);
            }
        }
        Ok(Grid::new(self.rows, self.columns, numbers)?)
    }
}

fn cut_short() -> ReadError {
    ReadError::new("this pzprv3 file ends before its last row")
}

pub(crate) fn read(lines: &[Line], _: Hints) -> Result<Record, ReadError> {
    let lines = parts(lines);
    let shape = Shape::new(&lines)?;
    let (kind, lines) = (shape.kind, &lines[shape.start..]);
    let is_inside = |at: Cell| {
        (1..shape.rows - 1).contains(&at.row()) && (1..shape.columns - 1).contains(&at.column())
    };
    let numbers =
        shape.grid(lines, |word, at| given(word, kind == Kind::Skyscrapers && is_inside(at)))?;
    let work = if kind == Kind::Skyscrapers { lines } else { &lines[shape.rows..] };
    let work = shape.grid(work, |word, _| Ok(entry(word, kind).into())).ok();
    let (record, work) = match kind {
        Kind::Hitori => (Record::new(Hitori::new(numbers)), work),
        Kind::Sudoku => (Record::new(sudoku(numbers.map(|number| number.min(255) as u8))?), work),
        _ => {
            let board = |numbers| Board::new(numbers, 1, lines[0]);
            let cause = "expected a square board, with no clue or tower above its size";
            let puzzle = board(numbers).rim().ok_or_else(|| ReadError::new(cause))?;
            let inside = work.map(|work| board(work).part(Cell::new(1, 1), puzzle.size()).numbers);
            (Record::new(puzzle), inside)
        }
    };
    Ok(work
        .into_iter()
        .fold(record, |record, work| record.with_work(work.map(|entry| entry as u8), None)))
}

fn entry(word: Token<'_>, kind: Kind) -> u8 {
    match (kind, word.text) {
        (Kind::Hitori, "#") => Entry::SHADED,
        (Kind::Hitori, "+") => Entry::WHITE,
        (Kind::Hitori, _) => Entry::UNDECIDED,
        (_, digits) => digits.parse().unwrap_or(0),
    }
}

/// Inside a Skyscrapers board, `q3` is a given and a bare number is the player's.
fn given(word: Token<'_>, is_shared: bool) -> Result<u16, ReadError> {
    let digits = match word.text.strip_prefix(['q', 'Q']) {
        Some(digits) => digits,
        None if is_shared => return Ok(0),
        None => word.text,
    };
    match (digits, digits.parse()) {
        (".", _) => Ok(0),
        ("-", _) => Err(question_mark(word)),
        (_, Ok(0)) => Err(word.place(unsupported("a 0 or a park"))),
        (_, number) => number.map_err(|_| word.expected("a number or a dot")),
    }
}

/// The words of a row, in which notes such as `[1,2,,]` are passed over.
fn without_notes(line: &str) -> String {
    let mut in_note = false;
    let mask = |symbol: char| {
        let was_in_note = in_note;
        in_note = symbol == '[' || in_note && symbol != ']';
        if in_note || was_in_note { ' ' } else { symbol }
    };
    line.chars().map(mask).collect()
}
