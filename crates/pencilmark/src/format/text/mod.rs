//! Boards drawn as rows of text.
//!
//! Rows are held in a [`Block`] until it is clear where a board ends. Each reader in this folder is
//! then shown some whole paragraphs, and takes them or leaves them.

mod drawing;
mod frameless;
mod labels;
mod row;
mod sheet;
mod square;
mod suspect;
mod walls;
mod write;

use self::row::View;
use self::square::Reading;
use super::board::Board;
use super::found::Found;
use super::hints::Hints;
use super::token::Token;
use super::{Format, ReadError, limits, puz};
use crate::Kind;

pub(super) use row::{Row, Shape, folded_rows, shape};
pub(super) use suspect::Suspect;
pub(super) use write::write;

/// A row of a 9x9 whose blanks are spaces, which is not just an empty line.
pub(super) const EMPTY_ROW: &str = "         ";

/// A board may be spread over this many paragraphs: a header, and the five bands of a 25x25.
const PARAGRAPHS: usize = 6;

/// The most lines in a board: 100 rows, each with a rule, and some to spare.
const LINES: usize = 256;

type Finding = Result<Found, ReadError>;

/// Lines that look like parts of grids.
#[derive(Default)]
pub(super) struct Block {
    lines: Vec<Row>,
    /// The empty lines since the last of them.
    gap: usize,
    /// Their length.
    bytes: usize,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The number of signs in the last row.
    pub(super) fn width(&self) -> Option<usize> {
        self.lines.iter().rev().take(3).find(|row| row.has_cells()).map(|row| row.signs)
    }

    /// Whether a `.puz` header calls for another row as wide as this one.
    pub(super) fn awaits(&self, line: Token<'_>) -> bool {
        let Some(header) = self.lines.first().filter(|header| header.words == 2) else {
            return false;
        };
        let size: Vec<usize> = header.token().words().filter_map(Token::number).collect();
        matches!(size[..], [rows, columns] if self.len() <= rows && line.words().count() == columns)
    }

    /// Whether a suspect line is the next row of the grid that is being read.
    pub(super) fn continues_with(&self, suspect: &Suspect) -> bool {
        let last = self.lines.iter().rev().take(2).find(|row| row.has_cells());
        self.gap <= self.spacing() && last.is_some_and(|last| suspect.belongs_with(last.token()))
    }

    /// Makes a suspect line the first row, if the row after it shows that it was one.
    pub(super) fn start_with(&mut self, suspect: &Suspect, next: Token<'_>) {
        let first = suspect.token();
        // What stands before a `#` has been taken for a row.
        let is_unstarted =
            self.lines.iter().all(|row| !row.has_cells() || row.token().line == first.line);
        if is_unstarted && suspect.may_head(next) && suspect.belongs_with(next) {
            self.take(self.lines.len());
            (self.gap, self.bytes) = (0, first.text.len());
            self.lines.push(Row::new(first, Shape::Cells, None));
        }
    }

    /// Adds a line, which may complete a board.
    pub(super) fn push(&mut self, mut row: Row, hints: Hints) -> Option<Finding> {
        if hints.format != Some(Format::Puz) && self.is_title_of(&row) {
            (row.title, self.bytes) = (self.lines.pop().filter(|_| self.gap == 0).map(Box::new), 0);
            self.lines.clear();
        }
        // One frame may start right under another.
        let starts_frame = self.lines.last().is_some_and(|last| are_rules(last, &row));
        let before = if starts_frame && self.gap == 0 { self.pause(hints) } else { None };
        row.gap = std::mem::take(&mut self.gap);
        self.bytes += row.token().text.len();
        self.lines.push(row);
        before.or_else(|| self.take_plain_sudoku(hints).map(|board| Ok(Found::drawn(board))))
    }

    /// An empty line, which may end a board or only a band of it.
    pub(super) fn pause(&mut self, hints: Hints) -> Option<Finding> {
        self.gap += 1;
        if self.gap != self.spacing() + 1 || self.lines.len() > LINES {
            return None;
        }
        if self.lines.iter().all(|row| row.shape == Shape::Rule) {
            self.take(self.lines.len());
        }
        let found = whole(&self.lines, hints).filter(|_| hints.format != Some(Format::Puz));
        found.inspect(|_| self.take(self.lines.len()))
    }

    /// If it holds too much to wait any longer, how many lines it should keep: the last ones may be
    /// the start of a board whose end has not arrived.
    pub(super) fn overflow(&self) -> Option<usize> {
        let is_full = self.lines.len() > limits::BLOCK || self.bytes > limits::RECORD;
        is_full.then(|| LINES.min(self.lines.len() / 2))
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    fn take(&mut self, count: usize) {
        self.bytes -= self.lines.drain(..count).map(|row| row.token().text.len()).sum::<usize>();
    }

    /// Whether all that is held is a number or two above the first row of a grid.
    fn is_title_of(&self, next: &Row) -> bool {
        let text = next.token().text;
        // Where spaces are blanks, a row may be a single digit. So may a line of clues.
        let is_spaced = |text: &str| text.len() <= 9 && text.contains("  ");
        let may_be_row = is_spaced(text)
            || text.len() == 9 && self.lines.iter().any(|row| row.token().text.len() == 9);
        let may_be_clue =
            |row: &Row| row.token().text.starts_with("  ") && text.contains(['-', '|']);
        let is_shorter = |row: &Row| next.words >= 2 || text.trim().len() >= row.signs + 3;
        let is_title = |row: &Row| row.is_number() && is_shorter(row) && !may_be_clue(row);
        self.lines.len() <= 2 && !may_be_row && self.lines.iter().all(is_title)
    }

    /// The empty lines that follow every line, in text that is double spaced.
    fn spacing(&self) -> usize {
        self.lines.iter().skip(1).take(2).map(|row| row.gap).min().unwrap_or(0)
    }

    /// Where the first paragraphs end.
    fn ends(&self) -> Vec<usize> {
        let (spacing, length) = (self.spacing(), self.lines.len());
        let is_end = |&end: &usize| end == length || self.lines[end].gap > spacing;
        (1..=length).filter(is_end).take(PARAGRAPHS).collect()
    }

    /// A Sudoku needs no wait after its last row, if nothing about it is in doubt.
    fn take_plain_sudoku(&mut self, hints: Hints) -> Option<Board> {
        let last = self.lines.last().filter(|last| last.has_cells() && self.lines.len() < 64)?;
        let rows: Vec<&Row> = square::rows(&self.lines, true).map(|(_, row)| row).collect();
        let size = rows.len();
        if size < 4 || size != last.width(last.view()) || hints.format == Some(Format::Puz) {
            return None;
        }
        let band = rows[1..].iter().position(|row| row.gap > 0).map_or(size, |index| index + 1);
        let is_regular = |(index, row): (usize, &&Row)| {
            let has_fitting_gap = row.gap == 0 || index % band == 0 && size.is_multiple_of(band);
            has_fitting_gap && row.has_cells() && !row.is_puzzle()
        };
        let has_labels = labels::counts_up(rows[0].cells(View::Words).into_iter());
        if has_labels || !rows.iter().enumerate().all(is_regular) {
            return None;
        }
        let board = square::square(&self.lines, hints)?.ok()?;
        // Clues may follow a frame that has no boxes.
        let is_closed = board.regions.is_some() || !last.token().text.contains('|');
        let is_sudoku = hints.kind.is_none_or(|kind| kind == Kind::Sudoku)
            && board.blanks() > 0
            && board.repeats() == 0
            && board.numbers.values().iter().all(|&number| usize::from(number) <= size);
        (is_closed && is_sudoku).then(|| self.take(self.lines.len())).map(|()| board)
    }

    /// Takes the first board, or else the lines that should have been one.
    pub(super) fn take_first(&mut self, hints: Hints, is_closed: bool) -> Option<Finding> {
        let (count, found) = if hints.format == Some(Format::Puz) {
            let ends = self.ends();
            let is_list = ends.len() > 1 && puz::detect(&self.lines[ends[0]..ends[1]]).is_some();
            let first = puz::detect(&self.lines[..ends[0]]).filter(|_| is_list);
            first.map_or_else(
                || (self.lines.len(), puz::read(&self.lines)),
                |first| (ends[0], Some(first)),
            )
        } else if let Some((count, found)) = self.first_board(hints, is_closed) {
            (count, Some(found))
        } else {
            self.first_fault(hints)
        };
        self.take(count);
        found
    }

    fn first_board(&mut self, hints: Hints, is_closed: bool) -> Option<(usize, Finding)> {
        let (ends, lines) = (self.ends(), &self.lines);
        // In a sheet, an empty row is all that parts two boards.
        let is_parting = |&end: &usize| lines[end].signs == 0 && lines[end - 1].has_cells();
        let partings = (1..ends[0].min(LINES)).filter(is_parting).take(PARAGRAPHS);
        let short = ends.iter().copied().filter(|&end| end <= LINES);
        let at = |end: usize| whole(&lines[..end], hints).map(|found| (end, found));
        if let Some(found) = short.chain(partings).find_map(at) {
            return Some(found);
        }
        let is_list = lines[1..ends[0]].iter().take(3).all(Row::reads_alone)
            || lines.iter().take(2).any(Row::is_puzzle);
        if let Some(alone) = self.lines[0].alone.take_if(|_| is_list) {
            return Some((1, alone));
        }
        let paragraph = &self.lines[..ends[0]];
        if let Some((end, board)) = top_of_stack(paragraph, hints, is_closed) {
            return Some((end, Ok(Found::drawn(board))));
        }
        let readers: [fn(&[Row], Hints) -> Reading; 2] = [square::folded, square::oblong];
        let found = puz::detect(paragraph).or_else(|| {
            let reading = readers.iter().find_map(|read| read(paragraph, hints));
            reading.filter(|_| !puz::has_header(paragraph)).map(|board| board.map(Found::drawn))
        });
        found.map(|found| (ends[0], found))
    }

    fn first_fault(&self, hints: Hints) -> (usize, Option<Finding>) {
        let ends = self.ends();
        let paragraph = &self.lines[..ends[0]];
        // A damaged line in a list must not take the next lines with it.
        if let Some(next) = paragraph.iter().take(3).position(Row::is_puzzle) {
            return (next.min(1), square::fault(&paragraph[..1]).map(Err));
        }
        if let Some(fault) = frameless::fault(paragraph, hints) {
            return (ends[0], Some(Err(fault)));
        }
        let count = |end: usize| square::rows(&self.lines[..end], true).count();
        match paragraph {
            [row] if row.is_number() && (row.signs <= 3 || row.is_year() || hints.is_first) => {
                (1, None)
            }
            _ if count(ends[0]) == 0 => (ends[0], None),
            _ if puz::has_header(paragraph) => {
                let end = if ends[0] == 1 { ends.get(1).unwrap_or(&1) } else { &ends[0] };
                (*end, puz::read(&self.lines[..*end]))
            }
            _ => {
                // The bands of one damaged board make one error.
                let size = square::usual_width(paragraph).1;
                let end = ends.iter().rfind(|&&end| count(end) <= size).unwrap_or(&ends[0]);
                let lines = &self.lines[..*end];
                (*end, sheet::fault(lines).or_else(|| square::fault(lines)).map(Err))
            }
        }
    }
}

fn are_rules(one: &Row, other: &Row) -> bool {
    one.shape == Shape::Rule && other.shape == Shape::Rule
}

/// The board that all of `lines` make.
fn whole(lines: &[Row], hints: Hints) -> Option<Finding> {
    let has_givens = |row: &Row| row.token().text.contains(['1', '2', '3', '4']);
    // Sixteen one-line 4x4 puzzles are no 16x16.
    if lines.iter().all(Row::is_puzzle) && lines.iter().any(has_givens) {
        return None;
    }
    let has_two_frames =
        |three: &[Row]| three[0].has_cells() && are_rules(&three[1], &three[2]) && three[2].gap > 0;
    if lines.windows(3).any(has_two_frames) {
        return None;
    }
    // A header and eight rows would also pass for a 9x9 whose blanks are spaces.
    let is_headed = puz::has_header(lines) && hints.kind.is_none_or(|kind| kind == Kind::Hitori);
    if is_headed
        && !lines.iter().any(Row::has_empty_field)
        && let Some(Ok(found)) = puz::detect(lines)
    {
        return Some(Ok(found));
    }
    let readers: [fn(&[Row], Hints) -> Reading; 6] = [
        drawing::clued,
        sheet::sheet,
        square::square,
        drawing::spaced,
        drawing::cornerless,
        frameless::frameless,
    ];
    let reading = readers.iter().find_map(|read| read(lines, hints));
    reading.map(|board| board.map(Found::drawn)).or_else(|| puz::detect(lines))
}

/// The first of several Sudokus that follow each other with nothing between them.
fn top_of_stack(lines: &[Row], hints: Hints, is_closed: bool) -> Option<(usize, Board)> {
    let size = square::usual_width(&lines[..lines.len().min(4)]).1;
    [false, true].into_iter().find_map(|hollow| {
        let mut rows = square::rows(lines, hollow);
        let end = rows.nth(size.checked_sub(1)?)?.0 + 1;
        let board = square::square(&lines[..end], hints)?.ok()?;
        let is_stack = !is_closed || rows.count().is_multiple_of(size);
        let is_sudoku = board.blanks() > 0 || board.repeats() == 0;
        (is_stack && is_sudoku && hints.kind != Some(Kind::Hitori)).then_some((end, board))
    })
}
