//! Boards in which a cell is known by where it stands: spaces for blanks, clues round a frame.

use super::EMPTY_ROW;
use super::labels::counts_up;
use super::row::{Row, View};
use super::square::{Matrix, Reading, rows, walled};
use crate::Kind;
use crate::format::ReadError;
use crate::format::board::Board;
use crate::format::hints::Hints;
use crate::format::spelling::spell;
use crate::format::token::Token;

/// The columns of a board, each as wide as the others between the same two bars.
struct Columns {
    /// Where the bars stand. The first may be imaginary, before the start of the line.
    bars: Vec<isize>,
    size: usize,
}

impl Columns {
    fn new(bars: Vec<isize>, size: usize) -> Option<Self> {
        let each = size.checked_div(bars.len().checked_sub(1)?)?;
        let has_room = bars.windows(2).all(|pair| pair[1] - pair[0] > each as isize);
        (has_room && each * (bars.len() - 1) == size).then_some(Self { bars, size })
    }

    fn each(&self) -> usize {
        self.size / (self.bars.len() - 1)
    }

    /// The column that holds the middle of `cell`.
    fn of(&self, cell: Token<'_>) -> Option<usize> {
        let stack = self.bars.iter().rposition(|&bar| bar < cell.offset as isize)?;
        let (start, end) = (self.bars[stack] + 1, *self.bars.get(stack + 1)?);
        let half_steps = 2 * (cell.offset as isize - start) as usize + cell.text.len();
        let within = half_steps * self.each() / (2 * (end - start) as usize);
        (within < self.each()).then_some(stack * self.each() + within)
    }

    /// The cells of a line, empty ones included. `None` if two fall in one column.
    fn cells<'a>(&self, line: Token<'a>) -> Option<Vec<Token<'a>>> {
        let is_tight = self.bars[1] - self.bars[0] < 2 * self.each() as isize;
        let written: Vec<_> =
            if is_tight { line.signs().collect() } else { line.words().collect() };
        if written.len() == self.size {
            return Some(written);
        }
        let empty = |column: usize| {
            let offset = (self.bars[column / self.each()] + 1).max(0) as usize;
            Token { text: "", line: line.line, offset }
        };
        let mut cells: Vec<Token<'a>> = (0..self.size).map(empty).collect();
        for cell in written {
            let before = std::mem::replace(&mut cells[self.of(cell)?], cell);
            if !before.text.is_empty() || line.text.trim_end().contains('\t') {
                return None;
            }
        }
        Some(cells)
    }
}

fn bars(row: &Row) -> Vec<isize> {
    row.bars().into_iter().map(|bar| bar as isize).collect()
}

/// The lines that may be rows of a frame, even empty ones.
fn framed_rows(lines: &[Row]) -> Vec<&Row> {
    lines.iter().filter(|row| !row.is_level() && row.token().text.contains('|')).collect()
}

/// A Sudoku whose blanks are spaces.
pub(super) fn spaced(lines: &[Row], hints: Hints) -> Reading {
    let mut body = framed_rows(lines);
    if body.is_empty() {
        body.extend(lines.iter().filter(|row| row.has_cells() || row.token().text == EMPTY_ROW));
    }
    let (size, mut walls) = (body.len(), bars(body.first()?));
    let is_bare = |row: &&Row| !row.has_blank() && bars(row) == walls;
    let has_strays = lines.iter().any(|row| row.has_cells() && bars(row) != walls);
    if !(4..=25).contains(&size) || has_strays || !body.iter().all(is_bare) {
        return None;
    }
    let is_outside = |row: &&Row| !row.token().text.trim_start().starts_with('|');
    match walls[..] {
        [] if size == 9 => walls = vec![-1, 9],
        [first, second, ..] if body.iter().any(is_outside) => {
            walls.insert(0, first - (second - first));
            walls.push(walls[walls.len() - 1] + second - first);
        }
        _ => {}
    }
    let columns = Columns::new(walls, size)?;
    let matrix: Matrix<'_> =
        body.iter().map(|row| columns.cells(row.token())).collect::<Option<_>>()?;
    // Rows that are all alike are rather those of an oblong Hitori.
    let ends = |row: &Row| row.token().words().map(|word| word.end().offset).collect::<Vec<_>>();
    let starts = |row: &Row| row.token().words().map(|word| word.offset).collect::<Vec<_>>();
    let is_oblong = body.iter().all(|row| ends(row) == ends(body[0]))
        || body.iter().all(|row| starts(row) == starts(body[0]));
    let has_zero = size < 10 && matrix.iter().flatten().any(|cell| cell.text == "0");
    (!is_oblong && !has_zero).then(|| walled(lines, &matrix, hints))
}

/// Skyscrapers: a frame with clues outside it.
pub(super) fn clued<'a>(lines: &'a [Row], hints: Hints) -> Reading {
    let body = framed_rows(lines);
    let (size, first) = (body.len(), *body.first()?);
    let is_ruled = |row: &&Row| [2, size + 1].contains(&row.bars().len());
    if size > 25 || !body.iter().all(is_ruled) || hints.kind == Some(Kind::Hitori) {
        return None;
    }
    let parts: Vec<[Token<'_>; 3]> =
        body.iter().map(|row| cut(row.token())).collect::<Option<_>>()?;
    let (above, below): (Vec<&Row>, Vec<&Row>) = lines
        .iter()
        .filter(|row| row.has_cells() && row.bars().is_empty())
        .partition(|row| row.token().line < first.token().line);
    let (left, right) = (parts.iter().map(|part| part[0]), parts.iter().map(|part| part[2]));
    let is_alone = below.is_empty() && right.clone().all(|clue| clue.text.is_empty());
    let has_none = is_alone && above.is_empty() && left.clone().all(|clue| clue.text.is_empty());
    let has_labels = is_alone && size == 9 && counts_up(left.clone());
    if above.len().max(below.len()) > 1
        || (has_none || has_labels) && hints.kind != Some(Kind::Skyscrapers)
    {
        return None;
    }
    let inner = |(row, part): (&&Row, &[_; 3])| Columns::new(bars(row), size)?.cells(part[1]);
    let matrix: Matrix<'_> = body.iter().zip(&parts).map(inner).collect::<Option<_>>()?;
    let columns = Columns::new(bars(first), size)?;
    let edge = |line: Option<&&'a Row>| match line {
        Some(line) => columns.cells(line.token()).ok_or_else(|| {
            line.token().error("expected each clue to stand in line with its column")
        }),
        None => Ok(vec![first.token().end(); size]),
    };
    Some(edge(above.first()).and_then(|top| {
        let clues = top.into_iter().chain(edge(below.first())?).chain(left).chain(right);
        with_clues(&matrix, clues, hints)
    }))
}

/// A row's left clue, its frame, and its right clue.
fn cut(line: Token<'_>) -> Option<[Token<'_>; 3]> {
    let (start, end) = (line.text.find('|')?, line.text.rfind('|')? + 1);
    let [left, right] = [&line.text[..start], &line.text[end..]].map(|clue| line.part(clue.trim()));
    let is_clue = |clue: Token<'_>| {
        clue.text.is_empty() || clue.is_blank() || clue.is_digits() && clue.text.len() <= 2
    };
    (is_clue(left) && is_clue(right)).then(|| [left, line.part(&line.text[start..end]), right])
}

/// Skyscrapers with no frame: every clue is written out, and the corners are not.
pub(super) fn cornerless(lines: &[Row], hints: Hints) -> Reading {
    let size = rows(lines, false).count().checked_sub(2).filter(|size| (3..=25).contains(size))?;
    let all: Matrix<'_> = rows(lines, false).map(|(_, row)| row.cells(View::Words)).collect();
    let (top, body, bottom) = (&all[0], &all[1..=size], &all[size + 1]);
    let has_width = |width: usize| body.iter().all(|row| row.len() == width);
    if top.len() != size || bottom.len() != size || !(has_width(2) || has_width(size + 2)) {
        return None;
    }
    let inner = |row: &Vec<_>| {
        if row.len() == 2 { vec![Token::end(row[0]); size] } else { row[1..=size].to_vec() }
    };
    let (left, right) = (body.iter().map(|row| row[0]), body.iter().map(|row| row[row.len() - 1]));
    let clues = top.iter().chain(bottom).copied().chain(left).chain(right);
    Some(with_clues(&body.iter().map(inner).collect(), clues, hints))
}

pub(super) fn with_clues<'a>(
    matrix: &Matrix<'a>,
    clues: impl Iterator<Item = Token<'a>>,
    hints: Hints,
) -> Result<Board, ReadError> {
    let size = matrix.len();
    let clue = |clue: Token<'_>| match clue.number() {
        Some(number) if number <= size => Ok(number as u8),
        None if clue.text.is_empty() || clue.is_blank() => Ok(0),
        _ => Err(clue.expected(format_args!("a clue from 1 to {size}"))),
    };
    let clues = clues.map(clue).collect::<Result<_, _>>()?;
    let mut board = spell(&matrix.concat(), size, hints.with_kind(Kind::Skyscrapers))?;
    board.clues = Some(clues);
    Ok(board.of_kind(Kind::Skyscrapers))
}
