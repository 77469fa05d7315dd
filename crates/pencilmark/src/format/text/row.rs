//! One line of a grid, and how it differs from a line of prose.

use crate::format::found::Found;
use crate::format::spelling::is_cell;
use crate::format::token::{BLANKS, Token, is_separator};
use crate::format::{ReadError, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Shape {
    /// It holds cells.
    Cells,
    /// Only its neighbours can tell whether it is a row of blanks: `--- --- ---` or `,,,,,,,,`.
    Hollow,
    /// Part of a frame.
    Rule,
}

/// A way to cut a row into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    /// `12 . 3` is three cells.
    Words,
    /// `12 . 3` is four cells.
    Signs,
}

pub(in crate::format) struct Row {
    text: String,
    line: usize,
    offset: usize,
    pub(super) shape: Shape,
    pub(super) words: usize,
    pub(super) signs: usize,
    /// The empty lines just before it.
    pub(super) gap: usize,
    /// The number on the line above, which was taken for a title and may yet be a clue.
    pub(super) title: Option<Box<Row>>,
    /// What it is if it proves to be no part of a grid.
    pub(super) alone: Option<Result<Found, ReadError>>,
}

impl Row {
    pub(in crate::format) fn new(
        line: Token<'_>,
        shape: Shape,
        alone: Option<Result<Found, ReadError>>,
    ) -> Self {
        let (words, signs) = (line.words().count(), line.signs().count());
        let Token { text, line, offset } = line;
        Self {
            text: text.to_owned(),
            line,
            offset,
            shape,
            words,
            signs,
            gap: 0,
            title: None,
            alone,
        }
    }

    pub(in crate::format) fn token(&self) -> Token<'_> {
        Token { text: &self.text, line: self.line, offset: self.offset }
    }

    pub(in crate::format) fn has_cells(&self) -> bool {
        self.shape == Shape::Cells
    }

    /// Whether it would be a good puzzle by itself. `0 0 0 1` would, but is more likely a row.
    pub(super) fn is_puzzle(&self) -> bool {
        self.signs >= 12 && self.reads_alone()
    }

    pub(super) fn reads_alone(&self) -> bool {
        self.alone.as_ref().is_some_and(Result::is_ok)
    }

    /// Whether it is a line of a frame, or looks like one.
    pub(super) fn is_level(&self) -> bool {
        self.shape == Shape::Rule || self.shape == Shape::Hollow && self.text.contains("--")
    }

    pub(super) fn cells(&self, view: View) -> Vec<Token<'_>> {
        match view {
            View::Words => self.token().words().collect(),
            View::Signs => self.token().signs().collect(),
        }
    }

    pub(super) fn width(&self, view: View) -> usize {
        if view == View::Words { self.words } else { self.signs }
    }

    /// The view that it invites. Groups such as `53. .7. ...` are boxes, not numbers.
    pub(super) fn view(&self) -> View {
        let words = self.token().words();
        let length = self.signs / self.words.max(1);
        let is_grouped = length > 1
            && self.words <= length + 1
            && self.signs <= 25
            && words.clone().all(|word| word.text.len() == length);
        let strays = words.filter(|&word| !is_cell(word)).count();
        if is_grouped || self.words == 1 || 3 * strays > self.words {
            View::Signs
        } else {
            View::Words
        }
    }

    /// Where its upright bars stand.
    pub(super) fn bars(&self) -> Vec<usize> {
        self.text.match_indices(['|', '!']).map(|(index, _)| index + self.offset).collect()
    }

    /// Whether it has a sign for an empty cell. A zero does not count.
    pub(super) fn has_blank(&self) -> bool {
        let is_blank = |word: Token<'_>| {
            !word.text.ends_with(".0") && word.text.bytes().any(|byte| BLANKS.contains(&byte))
        };
        self.token().words().any(is_blank)
    }

    /// Whether a spreadsheet has left a field empty before its last number.
    pub(super) fn has_empty_field(&self) -> bool {
        let text = self.text.trim_end_matches([',', ';', ' ']);
        text.starts_with([',', ';']) || text.contains(",,") || text.contains(";;")
    }

    pub(super) fn is_year(&self) -> bool {
        is_year(self.text.trim())
    }

    /// Whether it is a bare number such as `12` or `3.`, which may be a title.
    pub(super) fn is_number(&self) -> bool {
        let word = self.text.trim_matches([' ', '"', '(', ')', ':']);
        let digits = word.strip_suffix('.').unwrap_or(word);
        (1..=8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The part that a line can play in a grid, or `None` for prose. `width` is the number of signs in
/// the row before it, if there is one.
pub(in crate::format) fn shape(line: Token<'_>, width: Option<usize>) -> Option<Shape> {
    let text = line.text;
    let signs: Vec<u8> = text.bytes().filter(|&byte| !is_separator(byte)).collect();
    if !signs.iter().any(u8::is_ascii_alphanumeric) {
        return empty_shape(text, &signs);
    }
    let is_plain =
        |sign: &&u8| sign.is_ascii_digit() || BLANKS.contains(sign) || b"xX".contains(sign);
    let others: Vec<u8> = signs.iter().filter(|sign| !is_plain(sign)).copied().collect();
    let continues = width == Some(signs.len());
    if is_page_mark(text.trim_matches([' ', ',', ';', '\t', '"']), continues) {
        return None;
    }
    let is_row = if others.is_empty() {
        !is_caption(text.trim_matches(|sign| is_separator(sign as u8)))
    } else {
        // One or two strays are damage, which must be reported.
        let is_damaged =
            others.len() <= 2 && signs.len() >= if continues { 2 } else { 4 * others.len() };
        is_damaged && (continues || !is_logged_move(&signs) && !has_word(line))
            || is_lettered(line, &others, continues)
    };
    is_row.then_some(Shape::Cells)
}

fn empty_shape(text: &str, signs: &[u8]) -> Option<Shape> {
    let only = |allowed: &[u8]| signs.iter().all(|sign| allowed.contains(sign));
    if text.contains(['+', '=']) || text.contains("--") && text.contains(['*', '.', ':', '\'']) {
        only(b"-=*._").then_some(Shape::Rule)
    } else if only(b"-_*") {
        Some(Shape::Hollow)
    } else {
        (only(BLANKS) && text.trim() != "...").then_some(Shape::Cells)
    }
}

fn is_year(text: &str) -> bool {
    text.len() == 4 && text.parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
}

/// What stands at the head or foot of a page: `p. 12`, `No. 12`, `(c) 2024`, `- 1 -`, `[1]`.
fn is_page_mark(text: &str, continues: bool) -> bool {
    if text.len() > 8 {
        return false;
    }
    let text = text.to_ascii_lowercase();
    let marks = [("p. ", ""), ("no. ", ""), ("nr. ", ""), ("(c) ", ""), ("- ", " -"), ("[", "]")];
    // The last two may also be a very short row.
    marks[..if continues { 4 } else { 6 }].iter().any(|(before, after)| {
        let number = text.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        number.is_some_and(|it| it.len() <= 4 - after.len() && it.parse::<u16>().is_ok())
    })
}

/// A date or a size: `2024-01-31`, `31.01.2024 09:30`, `9x9`.
pub(super) fn is_caption(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let date = if first.contains(['-', '.', '/']) { first } else { text };
    let parts: Vec<&str> = date.split(['-', '.', '/', ' ']).collect();
    let is_short = |part: &str| part.len() == 2 || part.len() == 1 && first.contains('/');
    let is_date = matches!(parts[..], [a, b, c]
        if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)));
    let sides = text.split_once(['x', 'X']).map(|(a, b)| (a.trim_end(), b.trim_start()));
    is_date || sides.is_some_and(|(a, b)| a == b && a.len() <= 2 && a.parse::<u8>().is_ok())
}

/// Simple Sudoku logs a move as `I455` or `E290023`.
fn is_logged_move(signs: &[u8]) -> bool {
    matches!(signs, [b'I' | b'E', digits @ ..]
        if digits.len() <= 7 && digits.iter().all(u8::is_ascii_digit))
}

/// Whether two letters make a word of their own, as in `No. 1234567`.
fn has_word(line: Token<'_>) -> bool {
    line.words().any(|word| {
        let letters = word.text.trim_end_matches('.');
        letters.len() == 2 && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
    })
}

/// Whether `letters`, which are all that is not a digit or a blank in `line`, are cells.
fn is_lettered(line: Token<'_>, letters: &[u8], continues: bool) -> bool {
    let (signs, words) = (line.signs().count(), line.words().count());
    let is_saved_game = letters.iter().all(|letter| b"uU".contains(letter)) && words >= 4;
    let is_spaced = signs == words && (words >= 4 || line.text.contains('|'));
    let is_one_case =
        letters.iter().all(u8::is_ascii_lowercase) || letters.iter().all(u8::is_ascii_uppercase);
    let fits = |letter: &u8| usize::from(letter.to_ascii_lowercase() - b'a') < signs;
    let is_rare = |letter: &u8| letters.iter().filter(|&other| other == letter).count() <= 3;
    let is_dense = signs >= 12 || signs >= 4 && line.text.bytes().any(|b| BLANKS.contains(&b));
    (letters.len() <= 100 && letters.iter().all(u8::is_ascii_alphabetic))
        && (is_saved_game && line.words().all(is_cell)
            || is_spaced
            || letters.iter().all(fits)
                && (continues || is_one_case && is_dense && letters.iter().all(is_rare)))
}

/// The rows of a grid that is written on one line: `[[1,2],[2,1]]` or `2 3 2 / 3 2 1 / 1 1 1`.
pub(in crate::format) fn folded_rows(line: Token<'_>) -> Option<Vec<Token<'_>>> {
    let is_nested = line.text.trim_start().starts_with('[');
    let gap = if is_nested { b']' } else { b'/' };
    let parts = line.split(|byte| byte == gap).filter(|part| part.words().next().is_some());
    let rows: Vec<Token<'_>> = parts.take(limits::BLOCK).collect();
    let is_row = |&row: &Token<'_>| {
        shape(row, None).is_some() && (is_nested || (3..60).contains(&row.signs().count()))
    };
    let is_whole = rows.len() < limits::BLOCK && rows.len() >= if is_nested { 2 } else { 3 };
    (is_whole && rows.iter().all(is_row)).then_some(rows)
}
