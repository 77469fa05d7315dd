//! Cutting rows in which every cell is written out.

use super::spelling::is_cell;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::Token;

/// A way to cut a row into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    /// `12 . 3` is three cells.
    Words,
    /// `12 . 3` is four cells.
    Symbols,
}

impl View {
    /// The views to try on some rows, likeliest first.
    pub(super) fn of(rows: &[Token<'_>]) -> &'static [Self] {
        match rows.iter().take(3).any(|&row| Self::invited_by(row) == Self::Words) {
            true => &[Self::Words, Self::Symbols],
            false => &[Self::Symbols],
        }
    }

    /// Groups such as `53. .7. ...` are boxes, not numbers.
    fn invited_by(row: Token<'_>) -> Self {
        let (words, symbols) = (row.words().count(), row.symbols().count());
        let length = symbols / words.max(1);
        let is_grouped = length > 1
            && words <= length + 1
            && symbols <= 25
            && row.words().all(|word| word.text.len() == length);
        let strays = row.words().filter(|&word| !is_cell(word)).count();
        if is_grouped || words == 1 || 3 * strays > words { Self::Symbols } else { Self::Words }
    }

    pub(super) fn cells(self, row: Token<'_>) -> Vec<Token<'_>> {
        match self {
            Self::Words => row.words().collect(),
            Self::Symbols => row.symbols().collect(),
        }
    }
}

/// The lines that are rows. With `hollow`, those include a line such as `--- --- ---` where it is
/// as wide as a row, and the other rows use its symbol for a blank.
pub(crate) fn rows(lines: &[Line], hollow: bool) -> Vec<Token<'_>> {
    let is_blank_row = |line: &Line| {
        let blank = line.body().symbols().next().map(|symbol| symbol.text);
        let is_like = |row: &Line| {
            row.symbols == line.symbols
                && blank.is_some_and(|blank| row.body().text.contains(blank))
        };
        hollow
            && line.role == Role::Hollow
            && lines.iter().filter(|row| row.has_cells()).take(25).any(is_like)
    };
    lines.iter().filter(|line| line.has_cells() || is_blank_row(line)).map(Line::body).collect()
}

/// The number of cells that most of these rows have, and the view that gives it.
pub(super) fn usual_width(rows: &[Token<'_>]) -> (View, usize) {
    let view = View::of(rows)[0];
    let widths: Vec<usize> = rows.iter().take(100).map(|&row| view.cells(row).len()).collect();
    let count = |&&width: &&usize| widths.iter().filter(|&&other| other == width).count();
    (view, widths.iter().rev().max_by_key(count).copied().unwrap_or(0))
}
