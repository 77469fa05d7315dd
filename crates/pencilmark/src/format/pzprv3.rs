//! The files that puzz.link saves: a header, the puzzle, and then the player's work.

use super::board::Board;
use super::puzzlink::{kind, question_mark, side, sudoku};
use super::token::Token;
use super::{ReadError, unsupported};
use crate::{Grid, Hitori, Kind, Puzzle};

pub(super) fn is_header(line: Token<'_>) -> bool {
    line.words().next().is_some_and(|word| word.text.to_ascii_lowercase().starts_with("pzprv3"))
}

/// A file that is being read, line by line.
pub(super) struct File {
    pub(super) line: usize,
    kind: Option<Kind>,
    sides: Vec<usize>,
    cells: Vec<u16>,
    /// The rows of the player's grid, and for Skyscrapers of the board that holds both.
    pub(super) work: Vec<String>,
    /// How many braces are open in the notes at the end.
    depth: usize,
    has_failed: bool,
}

/// What a line was to a [`File`].
pub(super) enum Progress {
    Used,
    Completed(Result<Puzzle, ReadError>),
    /// The file ended before it.
    Foreign,
}

impl File {
    pub(super) fn new(line: usize) -> Self {
        let (sides, cells, work) = (Vec::new(), Vec::new(), Vec::new());
        Self { line, kind: None, sides, cells, work, depth: 0, has_failed: false }
    }

    /// The rows and columns of its first grid.
    fn shape(&self) -> Option<(usize, usize)> {
        match (self.kind?, &self.sides[..]) {
            (Kind::Sudoku, &[size]) => Some((size, size)),
            (Kind::Skyscrapers, &[rows, columns]) => Some((rows + 2, columns + 2)),
            (_, &[rows, columns]) => Some((rows, columns)),
            _ => None,
        }
    }

    fn is_complete(&self) -> bool {
        self.shape().is_some_and(|(rows, columns)| self.cells.len() == rows * columns)
    }

    pub(super) fn is_in_notes(&self) -> bool {
        self.depth > 0
    }

    /// The error of a file that ends here.
    pub(super) fn cut_short(&self) -> Option<ReadError> {
        let cause = "this pzprv3 file ends before its last row";
        (!self.has_failed && !self.is_complete()).then(|| ReadError::new(cause).at(self.line, 1))
    }

    pub(super) fn read(&mut self, line: Token<'_>) -> Progress {
        if is_header(line) {
            return Progress::Foreign;
        }
        if self.has_failed || self.is_complete() {
            return self.pass(line);
        }
        match self.add(line) {
            Ok(()) if self.is_complete() => {
                Progress::Completed(self.puzzle().map_err(|e| e.at(self.line, 1)))
            }
            Ok(()) => Progress::Used,
            Err(error) => {
                self.has_failed = true;
                Progress::Completed(Err(error))
            }
        }
    }

    /// Goes past what follows the puzzle: the player's grid, drawn lines, and notes in JSON.
    fn pass(&mut self, line: Token<'_>) -> Progress {
        let text = line.text.trim();
        if self.depth > 0 || text.starts_with("info:") || text.starts_with("history:") {
            let depth = self.depth + text.matches('{').count();
            self.depth = depth.saturating_sub(text.matches('}').count());
            return Progress::Used;
        }
        let has_work = self.kind != Some(Kind::Skyscrapers);
        if has_work
            && self.shape().is_some_and(|(rows, _)| self.work.len() < rows)
            && text.len() < 4096
        {
            let is_work = line.words().all(|word| word.text.len() <= 3);
            self.work.extend(is_work.then(|| text.to_owned()));
            return if is_work { Progress::Used } else { Progress::Foreign };
        }
        let is_drawn =
            |word: &str| matches!(word, "0" | "1" | "-1") || self.has_failed && word.len() <= 15;
        if line.words().all(|word| is_drawn(word.text)) {
            Progress::Used
        } else {
            Progress::Foreign
        }
    }

    fn add(&mut self, line: Token<'_>) -> Result<(), ReadError> {
        let first = line.words().next().unwrap_or(line);
        match (self.kind, self.shape()) {
            (None, _) => self.kind = Some(kind(first)?),
            (_, None) => self.sides.push(side(first)?),
            (Some(kind), Some((rows, columns))) => {
                let found = line.words().count();
                if found != columns {
                    return Err(line
                        .error(format_args!("expected {columns} cells in this row, not {found}")));
                }
                let is_rim = [0, rows - 1].contains(&(self.cells.len() / columns));
                for (column, word) in line.words().enumerate() {
                    let is_inside = !is_rim && column != 0 && column != columns - 1;
                    self.cells.push(cell(word, kind == Kind::Skyscrapers && is_inside)?);
                }
                if kind == Kind::Skyscrapers && !is_rim {
                    let inside = line.words().skip(1).take(columns - 2);
                    self.work.push(inside.map(|word| word.text).collect::<Vec<_>>().join(" "));
                }
            }
        }
        Ok(())
    }

    fn puzzle(&self) -> Result<Puzzle, ReadError> {
        let (rows, columns) = self.shape().unwrap_or_default();
        let numbers = Grid::new(rows, columns, self.cells.clone())?;
        match self.kind {
            Some(Kind::Hitori) => Ok(Hitori::new(numbers).into()),
            Some(Kind::Sudoku) => Ok(sudoku(numbers.map(|number| number.min(255) as u8))?.into()),
            _ => Board::new(numbers, self.line, Token::line("", self.line))
                .rim()
                .map(Into::into)
                .ok_or_else(|| {
                    ReadError::new("expected a square board, with no clue or tower above its size")
                }),
        }
    }
}

/// Inside a Skyscrapers board, `q3` is a given and a bare number is the player's.
fn cell(word: Token<'_>, is_shared: bool) -> Result<u16, ReadError> {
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
pub(super) fn without_notes(line: &str) -> String {
    let mut in_note = false;
    let mask = |sign: char| {
        let was_in_note = in_note;
        in_note = sign == '[' || in_note && sign != ']';
        if in_note || was_in_note { ' ' } else { sign }
    };
    line.chars().map(mask).collect()
}
