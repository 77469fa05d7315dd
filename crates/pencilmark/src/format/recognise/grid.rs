//! The boards that some lines of text may draw.

use super::board::Board;
use super::cut::{self, View};
use super::reading::{Found, Reading, Standing};
use super::sheet::Sheet;
use super::spelling::spell;
use super::{frame, frameless, kinds, names, walls};
use crate::Kind;
use crate::format::options::Hints;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::{Matrix, Token};
use crate::format::{Format, ReadError};

pub(crate) use cut::rows;

/// The readings in which every one of these lines has a part.
pub(crate) fn readings(lines: &[Line], hints: Hints) -> Vec<Reading> {
    let clued = |board: Result<Board, ReadError>| match board {
        Ok(board) => kinds::readings(board, Format::Text, hints),
        Err(_) => Vec::new(),
    };
    let framed = match frame::clued(lines, hints) {
        Some((board @ Ok(_), Standing::Plain)) => return clued(board),
        framed => framed.map(|(board, _)| clued(board)).unwrap_or_default(),
    };
    let grid = Grid { lines, hints };
    // Where every cell is written out, a sheet's only empty field may be the corner above its
    // names.
    let (rows, is_sheet) = (sheet_rows(lines), Sheet::new(&sheet_rows(lines)).is_some());
    let sheet = |rows: &[_]| grid.sheet(rows).or_else(|| is_sheet.then(|| grid.even(rows))?);
    let mut readings = grid.with_names(&rows, sheet).unwrap_or_else(|| grid.written());
    if readings.iter().all(|reading| !reading.is_complete) {
        let spaced = frame::spaced(lines).map(|matrix| grid.boards(&matrix, Standing::Plain));
        readings.extend(spaced.into_iter().flatten());
    }
    readings.extend(frameless::board(lines, hints).into_iter().flat_map(clued));
    readings.extend(framed.into_iter().map(|reading| reading.at_most(Standing::Likely)));
    readings
}

/// The number of cells in most of these lines.
pub(crate) fn width(lines: &[Line]) -> usize {
    cut::usual_width(&cut::rows(lines, false)).1
}

/// Whether the first row may be the names of the columns, so that one more row is to come.
pub(crate) fn may_be_named(lines: &[Line]) -> bool {
    lines
        .iter()
        .find(|line| line.role == Role::Row)
        .is_some_and(|first| names::is_head(first.body()))
}

/// The lines that are rows if the text is a spreadsheet's.
pub(super) fn sheet_rows(lines: &[Line]) -> Vec<Token<'_>> {
    let is_empty_row = |line: &Line| {
        line.role == Role::Hollow
            && line.symbols == 0
            && (!line.body().text.contains(['[', ']', '{', '}', '(', ')'])
                || line.body().text.matches(',').count() > 2)
    };
    // The empty header of a Markdown table is no row.
    let has_header = matches!(lines, [first, rule, ..] if is_empty_row(first) && rule.is_level())
        && lines.iter().filter(|line| line.is_level()).count() == 1;
    let rows =
        || lines.iter().filter(|line| line.has_cells() || is_empty_row(line)).map(Line::body);
    let is_one_too_many = has_header && rows().count() == lines[0].bars().len();
    rows().skip(is_one_too_many.into()).collect()
}

#[derive(Clone, Copy)]
struct Grid<'a> {
    lines: &'a [Line],
    hints: Hints,
}

impl<'a> Grid<'a> {
    /// What `cut` makes of the rows, with and without names. `None` if it makes nothing of them.
    fn with_names(
        self,
        rows: &[Token<'a>],
        cut: impl Fn(&[Token<'a>]) -> Option<Vec<Reading>>,
    ) -> Option<Vec<Reading>> {
        let (mut readings, mut is_cut) = (Vec::new(), false);
        for unnamed in names::taken_off(rows, self.lines.first().is_some_and(Line::is_level)) {
            let found = cut(&unnamed.rows);
            is_cut |= found.is_some();
            // An oblong Hitori keeps a row or a column that happens to count up.
            let is_whole = |reading: &Reading| {
                reading.found[0].board.as_ref().is_some_and(|it| it.size().is_some())
            };
            readings.extend(
                found.into_iter().flatten().filter(|it| is_whole(it) || !unnamed.are_numbers),
            );
        }
        let standing = if readings.is_empty() { Standing::Plain } else { Standing::Doubtful };
        let whole = cut(rows);
        is_cut |= whole.is_some();
        readings.extend(whole.into_iter().flatten().map(|reading| reading.at_most(standing)));
        is_cut.then_some(readings)
    }

    fn sheet(self, rows: &[Token<'a>]) -> Option<Vec<Reading>> {
        let sheet = Sheet::new(rows)?;
        // A scrap of a sheet is too often a tiny puzzle by chance.
        let is_tiny = |reading: &Reading| {
            reading.found[0].record.as_ref().is_ok_and(|it| it.puzzle.layout().numbers.rows() < 4)
        };
        let readings = sheet.cuts().into_iter().flat_map(|(matrix, standing)| {
            let is_whole = (matrix.len(), matrix[0].len()) == sheet.shape();
            self.boards(&matrix, standing).into_iter().filter(move |it| is_whole || !is_tiny(it))
        });
        Some(readings.map(|it| if sheet.is_trimmed { it.incomplete() } else { it }).collect())
    }

    /// The readings of a grid in which every cell is written out.
    fn written(self) -> Vec<Reading> {
        let mut ways = vec![cut::rows(self.lines, false), cut::rows(self.lines, true)];
        ways.dedup_by_key(|rows| rows.len());
        let has_dashes = ways.len() > 1;
        let readings = ways.iter().enumerate().flat_map(|(index, rows)| {
            let readings =
                self.with_names(rows, |rows| self.even(rows)).unwrap_or_default().into_iter();
            // Only a square may leave out a line that looks like its rows of blanks.
            readings.filter(move |reading| reading.is_complete || index > 0 || !has_dashes)
        });
        readings.collect()
    }

    fn even(self, rows: &[Token<'a>]) -> Option<Vec<Reading>> {
        let cut = |view: &View| {
            let matrix: Matrix<'a> = rows.iter().map(|&row| view.cells(row)).collect();
            let is_even = matrix.iter().all(|row| row.len() == matrix[0].len());
            let is_grid = rows.len() > 1
                || self.hints.kind == Some(Kind::Hitori)
                || self.lines.len() > 1 && rows.first()?.text.contains('|');
            let mut readings =
                if is_even && is_grid { self.boards(&matrix, Standing::Plain) } else { Vec::new() };
            readings.extend(self.wrapped(&matrix, is_even));
            Some(readings).filter(|readings| !readings.is_empty())
        };
        // `12 34` is two numbers, unless only four make a square.
        let is_square =
            |readings: &Vec<Reading>| readings.iter().any(|reading| reading.is_complete);
        View::of(rows).iter().filter_map(cut).min_by_key(|readings| !is_square(readings))
    }

    /// A 9x9 Sudoku in lines that are not its rows.
    fn wrapped(self, matrix: &Matrix<'a>, is_even: bool) -> Vec<Reading> {
        if matrix.len() == 9
            || matrix.first().is_some_and(|row| row.len() == 9)
            || matrix.len() == 1
            || matrix.iter().map(Vec::len).sum::<usize>() != 81
            || !self.hints.allows(Kind::Sudoku)
        {
            return Vec::new();
        }
        let board = spell(&matrix.concat(), 9, self.hints)
            .ok()
            .filter(|it| it.blanks() > 0 || it.repeats() == 0);
        let standing = if is_even { Standing::Plain } else { Standing::Doubtful };
        let readings = board.into_iter().flat_map(|board| {
            kinds::readings(board.of_kind(Kind::Sudoku), Format::Text, self.hints)
        });
        readings.map(|reading| reading.at_most(standing).incomplete()).collect()
    }

    /// The readings of a matrix of cells, with what the frame adds.
    fn boards(self, matrix: &Matrix<'a>, standing: Standing) -> Vec<Reading> {
        let columns = matrix.first().map_or(0, Vec::len);
        let Some(Ok(mut board)) =
            (columns > 0).then(|| spell(&matrix.concat(), columns, self.hints))
        else {
            return Vec::new();
        };
        if board.size().is_some() {
            board.regions = match walls::regions(self.lines, matrix) {
                Ok(regions) => regions,
                Err(error) => {
                    return vec![Reading::new(Found::new(Format::Text, Err(error)), standing)];
                }
            };
            let kind = self.hints.kind.unwrap_or(Kind::Sudoku);
            board.kind = board.kind.or(board.regions.as_ref().map(|_| kind));
            board.is_clipboard =
                self.lines.iter().any(|line| line.whole().text.trim_start().starts_with("*--"));
        }
        let may_be_tiled = self.hints.size.is_none() && !walls::are_irregular(self.lines);
        let tiled = if may_be_tiled { kinds::tiled(&board, self.hints) } else { Vec::new() };
        let readings = kinds::readings(board, Format::Text, self.hints).into_iter().chain(tiled);
        // A few short words are too often an oblong of letters by chance.
        let are_words = matrix.len() != columns
            && self.hints.kind.is_none()
            && matrix[0].iter().all(|cell| {
                cell.text.len() == 1
                    && cell.byte().is_ascii_alphabetic()
                    && cell.byte() | 32 != b'x'
            });
        readings.filter(|_| !are_words).map(|reading| reading.at_most(standing)).collect()
    }
}
