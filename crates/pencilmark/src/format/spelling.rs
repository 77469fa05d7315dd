//! What the cells of a grid stand for: numbers, letters in one of three alphabets, pencil marks.

use super::board::Board;
use super::hints::Hints;
use super::token::Token;
use super::{Format, ReadError};
use crate::{Grid, Kind, Values};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Blank,
    Number(u16),
    /// `A` is 0.
    Letter(u16),
}

const X: Sign = Sign::Letter(23);

fn sign(cell: Token<'_>) -> Option<Sign> {
    match cell.text.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(Sign::Number((digit - b'0').into())),
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Sign::Letter((letter.to_ascii_lowercase() - b'a').into()))
        }
        b"" | b"-1" | b".." | b"--" | b"__" => Some(Sign::Blank),
        _ if cell.is_blank() => Some(Sign::Blank),
        _ => {
            // A spreadsheet may give whole numbers decimals.
            let (whole, decimals) = cell.text.split_once('.').unwrap_or((cell.text, "0"));
            whole.parse().ok().filter(|_| matches!(decimals, "0" | "00")).map(Sign::Number)
        }
    }
}

/// Whether a word can be one cell.
pub(super) fn is_cell(word: Token<'_>) -> bool {
    sign(word).is_some() || word.is_digits() || entered(word).is_some() || is_placed_marks(word, 9)
}

/// The board that `cells` spell, in reading order. They fill whole rows.
pub(super) fn spell(cells: &[Token<'_>], columns: usize, hints: Hints) -> Result<Board, ReadError> {
    let first = *cells.first().ok_or_else(|| ReadError::new("expected a grid"))?;
    let rows = cells.len() / columns;
    if let Some(board) = pencilled(cells, columns, hints) {
        return Ok(board);
    }
    let what = "a number or a blank";
    let signs = cells.iter().map(|&cell| sign(cell).ok_or_else(|| cell.expected(what)));
    let signs: Vec<Sign> = signs.collect::<Result<_, _>>()?;
    let alphabet = Alphabet::of(&signs, columns, hints).map_err(|error| first.place(error))?;
    let values: Vec<u16> = signs.iter().map(|&sign| alphabet.value(sign)).collect();
    let stray = |&index: &usize| {
        matches!(signs[index], Sign::Letter(_)) && usize::from(values[index]) > rows.max(columns)
    };
    if let Some(index) = (0..cells.len()).find(stray) {
        return Err(cells[index].expected(what));
    }
    let largest = (0..cells.len()).rev().max_by_key(|&index| values[index]).unwrap_or(0);
    let numbers = Grid::new(rows, columns, values).map_err(|error| first.place(error))?;
    Ok(Board::new(numbers, first.line, cells[largest]))
}

#[derive(Clone, Copy)]
enum Alphabet {
    /// `1` to `9`, then `A` for 10. `0` is a blank.
    FromOne,
    /// `0` for 1 up to `9` for 10, then `A` for 11.
    FromZero,
    /// `A` for 1. `X` is a letter only on a board that needs it.
    Letters { has_x: bool },
}

impl Alphabet {
    fn of(signs: &[Sign], size: usize, hints: Hints) -> Result<Self, ReadError> {
        let values = || signs.iter().map(|&sign| usize::from(Self::FromOne.value(sign)));
        let largest = values().max().unwrap_or(0);
        if hints.format == Some(Format::Hex) {
            return Ok(Self::FromZero);
        }
        if largest > size && !signs.iter().any(|sign| matches!(sign, Sign::Number(1..))) {
            return Ok(Self::Letters { has_x: size >= 24 });
        }
        let is_sudoku = hints.kind.is_none_or(|kind| kind == Kind::Sudoku);
        let zeros = |row: &[Sign]| row.iter().filter(|&&sign| sign == Sign::Number(0)).count();
        let may_be_digit = is_sudoku && signs.len() == size * size && (10..=25).contains(&size);
        if !may_be_digit || largest >= size || zeros(signs) == 0 {
            return Ok(Self::FromOne);
        }
        let has_blanks = signs.contains(&Sign::Blank) || signs.contains(&X);
        let has_letters = signs.iter().any(|sign| matches!(sign, Sign::Letter(_)));
        let most_zeros = signs.chunks(size).map(zeros).max().unwrap_or(0);
        let is_full = most_zeros == 1 && zeros(signs) == size;
        if is_full || has_blanks && (has_letters || most_zeros == 1) {
            Ok(Self::FromZero)
        } else if size == 16 && has_letters && hints.format.is_none() && hints.size.is_none() {
            Err(ReadError::new(
                "this grid is ambiguous: it has 0 but no G and no other blank. Use --from hex if \
                 0 is a hexadecimal digit, or --from text if it is a blank",
            ))
        } else {
            Ok(Self::FromOne)
        }
    }

    fn value(self, sign: Sign) -> u16 {
        match (self, sign) {
            (Self::Letters { has_x: true }, X) => 24,
            (_, Sign::Blank | X) => 0,
            (Self::FromZero, Sign::Number(number)) => number.saturating_add(1),
            (_, Sign::Number(number)) => number,
            (Self::FromOne, Sign::Letter(letter)) => letter + 10,
            (Self::FromZero, Sign::Letter(letter)) => letter + 11,
            (Self::Letters { .. }, Sign::Letter(letter)) => letter + 1,
        }
    }
}

/// SudoCue writes `u5` for a 5 that the player has entered.
fn entered(cell: Token<'_>) -> Option<u8> {
    match cell.text.as_bytes() {
        [b'u' | b'U', digit @ b'1'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

/// Whether a word is pencil marks with a place for each digit, such as `1..4..7.9`.
pub(super) fn is_placed_marks(word: Token<'_>, size: usize) -> bool {
    let fits = |(digit, sign): (u8, u8)| sign == digit || sign == b'.';
    let has_mark = word.text.bytes().any(|sign| sign != b'.');
    word.text.len() == size && has_mark && (b'1'..=b'9').zip(word.text.bytes()).all(fits)
}

/// The digits of a cell such as `1479`, or of a blank, which may hold any.
fn marks(cell: Token<'_>, size: usize) -> Option<Values> {
    if cell.text.is_empty() || cell.text == "0" || cell.is_blank() {
        return Some(Values::up_to(size));
    }
    if is_placed_marks(cell, size) {
        return Some(cell.text.bytes().filter_map(|sign| sign.checked_sub(b'0')).collect());
    }
    let digits = cell.text.strip_prefix(['u', 'U']).filter(|_| entered(cell).is_some());
    let digits = digits.unwrap_or(cell.text);
    let marks: Values = digits.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    (marks.len() == digits.len() && (marks - Values::up_to(size)).is_empty()).then_some(marks)
}

/// A grid of groups of digits, unless those are rather the numbers of a Hitori.
fn pencilled(cells: &[Token<'_>], size: usize, hints: Hints) -> Option<Board> {
    let is_group = |cell: &Token<'_>| cell.text.len() > 1 && !cell.is_blank();
    let fits = (4..=9).contains(&size) && cells.len() == size * size;
    if !fits || hints.kind == Some(Kind::Hitori) || !cells.iter().any(is_group) {
        return None;
    }
    let sets: Vec<Values> = cells.iter().map(|&cell| marks(cell, size)).collect::<Option<_>>()?;
    let is_sure = hints.kind.is_some() || sets.iter().any(|set| set.len() > 2);
    let mut board = Board::pencilled(Grid::from_values(size, sets), cells[0]);
    let entries: Vec<u8> = cells.iter().map(|&cell| entered(cell).unwrap_or(0)).collect();
    if hints.format == Some(Format::Sdx) || entries.iter().any(|&entry| entry != 0) {
        board.entered = Some(Grid::from_values(size, entries));
    }
    (is_sure || board.repeats() <= size / 2).then_some(board)
}
