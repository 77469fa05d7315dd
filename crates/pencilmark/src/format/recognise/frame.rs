//! Boards in which a cell is known by where it stands between the bars of a frame.

use super::board::Board;
use super::names::counts_up;
use super::reading::Standing;
use super::spelling::spell;
use crate::Kind;
use crate::format::ReadError;
use crate::format::options::Hints;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::{Matrix, Token};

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
            if is_tight { line.symbols().collect() } else { line.words().collect() };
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

fn bars(row: &Line) -> Vec<isize> {
    row.bars().into_iter().map(|bar| bar as isize).collect()
}

/// The lines that may be rows of a frame, even empty ones.
fn framed_rows(lines: &[Line]) -> Vec<&Line> {
    lines.iter().filter(|row| !row.is_level() && row.whole().text.contains('|')).collect()
}

/// The cells of a Sudoku whose blanks are spaces.
pub(super) fn spaced(lines: &[Line]) -> Option<Matrix<'_>> {
    let mut body = framed_rows(lines);
    if body.is_empty() {
        body.extend(lines.iter().filter(|line| line.has_cells() || line.role == Role::Hollow));
    }
    let (size, mut walls) = (body.len(), bars(body.first()?));
    let is_bare = |row: &&Line| !row.has_blank() && bars(row) == walls;
    let has_strays = lines.iter().any(|row| row.has_cells() && bars(row) != walls);
    if !(4..=25).contains(&size) || has_strays || !body.iter().all(is_bare) {
        return None;
    }
    let is_outside = |row: &&Line| !row.whole().text.trim_start().starts_with('|');
    let width = body.iter().map(|row| row.whole().text.trim_end().len()).max()?;
    match walls[..] {
        [] if size == 9 && width <= 18 => walls = vec![-1, if width <= 9 { 9 } else { 18 }],
        [first, second, ..] if body.iter().any(is_outside) => {
            walls.insert(0, first - (second - first));
            walls.push(walls[walls.len() - 1] + second - first);
        }
        _ => {}
    }
    let columns = Columns::new(walls, size)?;
    let matrix: Matrix<'_> =
        body.iter().map(|row| columns.cells(row.whole())).collect::<Option<_>>()?;
    // Rows that are all alike, or all but one, are rather those of an oblong or a damaged grid.
    let empties =
        |row: &Vec<Token<'_>>| row.iter().map(|cell| cell.text.is_empty()).collect::<Vec<_>>();
    let changes = matrix.windows(2).filter(|pair| empties(&pair[0]) != empties(&pair[1])).count();
    let is_stray = |cell: &Token<'_>| {
        cell.number().is_some_and(|number| number > size || number == 0 && size < 10)
    };
    let ends = |row: &Line| row.whole().words().map(|word| word.end().offset).collect::<Vec<_>>();
    let is_oblong = body.iter().all(|row| ends(row) == ends(body[0]));
    (changes > 2 && !is_oblong && !matrix.iter().flatten().any(is_stray)).then_some(matrix)
}

/// Skyscrapers: a frame with clues outside it.
pub(super) fn clued<'a>(
    lines: &'a [Line],
    hints: Hints,
) -> Option<(Result<Board, ReadError>, Standing)> {
    let body = framed_rows(lines);
    let (size, first) = (body.len(), *body.first()?);
    let is_ruled = |row: &&Line| [2, size + 1].contains(&row.bars().len());
    if size > 25 || !body.iter().all(is_ruled) || hints.kind == Some(Kind::Hitori) {
        return None;
    }
    let parts: Vec<[Token<'_>; 3]> =
        body.iter().map(|row| cut(row.whole())).collect::<Option<_>>()?;
    let edges = lines.iter().filter(|row| row.has_cells() && row.bars().is_empty());
    let (above, below): (Vec<&Line>, Vec<&Line>) =
        edges.partition(|row| row.whole().line < first.whole().line);
    let (left, right) = (parts.iter().map(|part| part[0]), parts.iter().map(|part| part[2]));
    let is_alone = below.is_empty() && right.clone().all(|clue| clue.text.is_empty());
    let has_none = is_alone && above.is_empty() && left.clone().all(|clue| clue.text.is_empty());
    let is_named = hints.kind == Some(Kind::Skyscrapers);
    if above.len().max(below.len()) > 1 || has_none && !is_named {
        return None;
    }
    let inner = |(row, part): (&&Line, &[_; 3])| Columns::new(bars(row), size)?.cells(part[1]);
    let matrix: Matrix<'_> = body.iter().zip(&parts).map(inner).collect::<Option<_>>()?;
    let columns = Columns::new(bars(first), size)?;
    let edge = |line: Option<&&'a Line>| match line {
        Some(line) => columns.cells(line.whole()),
        None => Some(vec![first.whole().end(); size]),
    };
    let (top, bottom) = (edge(above.first())?, edge(below.first())?);
    // Clues that count up may be the names of the rows or the columns.
    let are_names =
        !is_named && (counts_up(left.clone()) || counts_up(top.iter().copied()) && is_alone);
    let standing = if are_names { Standing::Likely } else { Standing::Plain };
    Some((
        with_clues(&matrix, top.into_iter().chain(bottom).chain(left).chain(right), hints),
        standing,
    ))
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

/// A square, with its clues in the order of [`Clues`](crate::Clues).
pub(super) fn with_clues<'a>(
    matrix: &Matrix<'a>,
    clues: impl Iterator<Item = Token<'a>>,
    hints: Hints,
) -> Result<Board, ReadError> {
    let size = matrix.len();
    let clue = |clue: Token<'_>| match clue.number() {
        Some(number) if number <= size => Ok(number as u8),
        None if clue.text.is_empty() || clue.is_blank() || clue.is_missing() => Ok(0),
        _ => Err(clue.expected(format_args!("a clue from 1 to {size}"))),
    };
    let clues = clues.map(clue).collect::<Result<_, _>>()?;
    let mut board = spell(&matrix.concat(), size, hints.with_kind(Kind::Skyscrapers))?;
    board.clues = Some(clues);
    Ok(board.of_kind(Kind::Skyscrapers))
}
