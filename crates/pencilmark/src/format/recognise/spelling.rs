//! What the cells of a grid stand for: numbers, letters in one of three alphabets, pencil marks.

use super::board::Board;
use crate::format::options::Hints;
use crate::format::split::token::Token;
use crate::format::{Format, ReadError};
use crate::{Grid, Kind, Values};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Blank,
    Number(u16),
    /// `A` is 0.
    Letter(u16),
}

const X: Symbol = Symbol::Letter(23);

fn symbol(cell: Token<'_>) -> Option<Symbol> {
    match cell.text.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(Symbol::Number((digit - b'0').into())),
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Symbol::Letter((letter.to_ascii_lowercase() - b'a').into()))
        }
        b"" | b"-1" | b".." | b"--" | b"__" => Some(Symbol::Blank),
        _ if cell.is_blank() || cell.is_missing() => Some(Symbol::Blank),
        _ => {
            // A spreadsheet may give whole numbers decimals, and NumPy a bare point.
            let (whole, decimals) = cell.text.split_once('.').unwrap_or((cell.text, "0"));
            whole.parse().ok().filter(|_| matches!(decimals, "" | "0" | "00")).map(Symbol::Number)
        }
    }
}

/// Whether a word can be one cell.
pub(crate) fn is_cell(word: Token<'_>) -> bool {
    symbol(word).is_some()
        || word.is_digits()
        || pointed_at(word).is_some()
        || entered(word).is_some()
        || is_placed_marks(word, 9)
}

/// The board that `cells` spell, in reading order. They fill whole rows.
pub(crate) fn spell(cells: &[Token<'_>], columns: usize, hints: Hints) -> Result<Board, ReadError> {
    let first = *cells.first().ok_or_else(|| ReadError::new("expected a grid"))?;
    let rows = cells.len() / columns;
    if let Some(board) = pencilled(cells, columns, hints) {
        return Ok(board);
    }
    let what = "a number or a blank";
    let symbols = cells.iter().map(|&cell| symbol(cell).ok_or_else(|| cell.expected(what)));
    let symbols: Vec<Symbol> = symbols.collect::<Result<_, _>>()?;
    let (alphabet, may_be_hex) = Alphabet::of(&symbols, columns, hints);
    let values: Vec<u16> = symbols.iter().map(|&symbol| alphabet.value(symbol)).collect();
    let stray = |&index: &usize| {
        matches!(symbols[index], Symbol::Letter(_))
            && usize::from(values[index]) > rows.max(columns)
    };
    if let Some(index) = (0..cells.len()).find(stray) {
        return Err(cells[index].expected(what));
    }
    let largest = (0..cells.len()).rev().max_by_key(|&index| values[index]).unwrap_or(0);
    let numbers = Grid::new(rows, columns, values).map_err(|error| first.place(error))?;
    let mut board = Board::new(numbers, first.line, cells[largest]);
    board.missing = cells.iter().find(|cell| cell.is_missing()).map(|cell| cell.expected(what));
    let from_zero = symbols.iter().map(|&symbol| Alphabet::FromZero.value(symbol));
    board.as_hex = may_be_hex.then(|| Grid::from_values(columns, Vec::from_iter(from_zero)));
    Ok(board)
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
    /// The likeliest one, and whether `0` may be a digit all the same.
    fn of(symbols: &[Symbol], size: usize, hints: Hints) -> (Self, bool) {
        let values = || symbols.iter().map(|&symbol| usize::from(Self::FromOne.value(symbol)));
        let largest = values().max().unwrap_or(0);
        if hints.format == Some(Format::Hex) {
            return (Self::FromZero, false);
        }
        if largest > size && !symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(1..))) {
            return (Self::Letters { has_x: size >= 24 }, false);
        }
        let is_sudoku = hints.allows(Kind::Sudoku);
        let zeros =
            |row: &[Symbol]| row.iter().filter(|&&symbol| symbol == Symbol::Number(0)).count();
        let may_be_digit = is_sudoku && symbols.len() == size * size && (10..=25).contains(&size);
        if !may_be_digit || largest >= size || zeros(symbols) == 0 {
            return (Self::FromOne, false);
        }
        let has_blanks = symbols.contains(&Symbol::Blank) || symbols.contains(&X);
        let has_letters = symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_)));
        let most_zeros = symbols.chunks(size).map(zeros).max().unwrap_or(0);
        let is_full = most_zeros == 1 && zeros(symbols) == size;
        if is_full || has_blanks && (has_letters || most_zeros == 1) {
            return (Self::FromZero, false);
        }
        (Self::FromOne, size == 16 && has_letters && hints.format.is_none() && hints.size.is_none())
    }

    fn value(self, symbol: Symbol) -> u16 {
        match (self, symbol) {
            (Self::Letters { has_x: true }, X) => 24,
            (_, Symbol::Blank | X) => 0,
            (Self::FromZero, Symbol::Number(number)) => number.saturating_add(1),
            (_, Symbol::Number(number)) => number,
            (Self::FromOne, Symbol::Letter(letter)) => letter + 10,
            (Self::FromZero, Symbol::Letter(letter)) => letter + 11,
            (Self::Letters { .. }, Symbol::Letter(letter)) => letter + 1,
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

/// The digits of a cell that a post on a forum points at: `*149`, `#238`, `2-38` or `149a`.
fn pointed_at(cell: Token<'_>) -> Option<String> {
    let bare = cell.text.trim_end_matches(|last: char| matches!(last, 'a'..='f' | 'A'..='F'));
    let digits = bare.replace(['*', '#', '^', '@', '-'], "");
    let rises = digits.bytes().is_sorted_by(|a, b| a < b)
        && digits.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
    (rises && !digits.is_empty() && cell.text.len() - digits.len() <= 2).then_some(digits)
}

/// Whether a word is pencil marks with a place for each digit, such as `1..4..7.9`.
pub(crate) fn is_placed_marks(word: Token<'_>, size: usize) -> bool {
    let fits = |(digit, symbol): (u8, u8)| symbol == digit || symbol == b'.';
    let has_mark = word.text.bytes().any(|symbol| symbol != b'.');
    word.text.len() == size && has_mark && (b'1'..=b'9').zip(word.text.bytes()).all(fits)
}

/// The digits of a cell such as `1479`, or of a blank, which may hold any.
fn marks(cell: Token<'_>, size: usize, is_posted: bool) -> Option<Values> {
    if cell.text.is_empty() || cell.text == "0" || cell.is_blank() {
        return Some(Values::up_to(size));
    }
    if is_placed_marks(cell, size) {
        return Some(cell.text.bytes().filter_map(|symbol| symbol.checked_sub(b'0')).collect());
    }
    let digits = cell.text.strip_prefix(['u', 'U']).filter(|_| entered(cell).is_some());
    let pointed = pointed_at(cell).filter(|_| is_posted);
    let digits = digits.or(pointed.as_deref()).unwrap_or(cell.text);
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
    let is_posted = cells.iter().any(|cell| cell.is_digits() && cell.text.len() > 1);
    let sets: Vec<Values> =
        cells.iter().map(|&cell| marks(cell, size, is_posted)).collect::<Option<_>>()?;
    let is_sure = hints.kind.is_some() || sets.iter().any(|set| set.len() > 2);
    let mut board = Board::pencilled(Grid::from_values(size, sets), cells[0]);
    let entries: Vec<u8> = cells.iter().map(|&cell| entered(cell).unwrap_or(0)).collect();
    if hints.format == Some(Format::Sdx) || entries.iter().any(|&entry| entry != 0) {
        board.entered = Some(Grid::from_values(size, entries));
    }
    (is_sure || board.repeats() <= size / 2).then_some(board)
}
