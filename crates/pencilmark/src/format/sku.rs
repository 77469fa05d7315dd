//! sudoku_cruncher's `.sku`: 16 or 81 characters in any layout, where any non-digit is a blank.

use super::board::Board;
use super::token::Token;
use crate::{Grid, Kind};

/// The lines of a file, held back while they may still be a `.sku` grid.
#[derive(Default)]
pub(super) struct File {
    lines: Vec<(String, usize)>,
    signs: usize,
}

impl File {
    /// Adds a tidied line, and returns whether the file still has few enough characters.
    pub(super) fn push(&mut self, line: Token<'_>) -> bool {
        self.signs += cells(line).count();
        if !line.text.trim().is_empty() {
            self.lines.push((line.text.to_owned(), line.line));
        }
        self.signs <= 81
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Token<'_>> {
        self.lines.iter().map(|(text, line)| Token::line(text, *line))
    }

    pub(super) fn board(&self) -> Option<Board> {
        let cells: Vec<Token<'_>> = self.lines().flat_map(cells).collect();
        let size = [4, 9].into_iter().find(|size| size * size == cells.len())?;
        let numbers: Vec<u16> =
            cells.iter().map(|cell| cell.number().unwrap_or(0) as u16).collect();
        let largest = *cells.iter().rev().max_by_key(|cell| cell.number())?;
        Some(
            Board::new(Grid::from_values(size, numbers), cells[0].line, largest)
                .of_kind(Kind::Sudoku),
        )
    }
}

fn cells(line: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    line.characters().filter(|sign| !sign.byte().is_ascii_whitespace())
}
