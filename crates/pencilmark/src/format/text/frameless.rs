//! Skyscrapers as it is typed by hand: no frame, and spaces where clues are missing.

use super::drawing::with_clues;
use super::labels::counts_up;
use super::row::{Row, View};
use super::square::{Matrix, Reading};
use crate::format::ReadError;
use crate::format::hints::Hints;
use crate::format::token::Token;
use crate::{Kind, Skyscrapers};

/// One way to part some lines into a square and the clues round it.
struct Parts<'a> {
    square: Matrix<'a>,
    /// Top, bottom, left and right, with an empty token for each missing clue.
    sides: [Vec<Token<'a>>; 4],
}

pub(super) fn frameless(lines: &[Row], hints: Hints) -> Reading {
    let is_bare = |row: &Row| row.has_cells() && !row.token().text.contains(['|', '\t', ',', ';']);
    let is_named = hints.kind.or(hints.leaning) == Some(Kind::Skyscrapers);
    let is_other = hints.kind.is_some() && !is_named && hints.size.is_none();
    if is_other || lines.len() > Skyscrapers::MAX_SIZE + 2 || !lines.iter().all(is_bare) {
        return None;
    }
    let title = lines.first()?.title.as_deref().filter(|title| is_indented(title));
    let rows: Matrix<'_> =
        title.into_iter().chain(lines).map(|row| row.cells(View::Words)).collect();
    let edges = [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter();
    let ways = edges.flat_map(|edges| [0, 1].map(|left| Parts::new(&rows, edges, left)));
    // A line of clues could also be a row or a column of towers, but a square is mostly empty.
    let parts = ways.flatten().max_by_key(Parts::blanks)?;
    let has = |side: usize| parts.sides[side].iter().any(|clue| !clue.text.is_empty());
    // A Sudoku with a cell too many, or with numbered rows, must not pass for Skyscrapers.
    let is_plain = is_named && (0..4).any(has)
        || (has(0) || has(1)) && (has(2) || has(3)) && !counts_up(parts.sides[2].iter().copied());
    (is_plain && 2 * parts.blanks() > parts.square.len().pow(2))
        .then(|| with_clues(&parts.square, parts.sides.concat().into_iter(), hints))
}

/// Why these lines are no board, if they start as such a drawing does.
pub(super) fn fault(lines: &[Row], hints: Hints) -> Option<ReadError> {
    let [top, next, ..] = lines else { return None };
    let is_top = is_indented(top) && !top.has_blank() && top.words + 2 <= next.words;
    let may_be = hints.kind.is_none_or(|kind| kind == Kind::Skyscrapers);
    (may_be && is_top && next.has_blank() && next.bars().is_empty()).then(|| {
        let what = "a square of cells, with each Skyscrapers clue in line with its row or column";
        top.token().error(format_args!("expected {what}"))
    })
}

fn is_indented(row: &Row) -> bool {
    row.token().text.starts_with(' ')
}

/// Numbers are lined up by their last digits.
fn place(word: &Token<'_>) -> usize {
    word.end().offset
}

impl<'a> Parts<'a> {
    /// With so many lines of clues above and below, and so many full columns of them on the left.
    fn new(rows: &Matrix<'a>, (above, below): (usize, usize), left: usize) -> Option<Self> {
        let body =
            rows.get(above..rows.len().checked_sub(below)?).filter(|body| body.len() >= 3)?;
        let (size, none) = (body.len(), body[0].first()?.end());
        let is_shared =
            |at: &usize| body.iter().all(|row| row.iter().any(|word| place(word) == *at));
        let shared: Vec<usize> = body[0].iter().map(place).filter(is_shared).collect();
        let columns = shared.get(left..left + size)?;
        let mut parts = Self { square: Vec::new(), sides: [(); 4].map(|()| vec![none; size]) };
        for (side, line) in [&rows[..above], &rows[above + size..]].into_iter().enumerate() {
            for clue in line.iter().flatten() {
                parts.sides[side][columns.iter().position(|&at| at == place(clue))?] = *clue;
            }
        }
        for (index, row) in body.iter().enumerate() {
            let (before, rest) = row.split_at(row.iter().position(|w| place(w) == columns[0])?);
            let (cells, after) = rest.split_at_checked(size)?;
            if before.len().max(after.len()) > 1
                || !cells.iter().map(place).eq(columns.iter().copied())
            {
                return None;
            }
            parts.sides[2][index] = before.first().copied().unwrap_or(none);
            parts.sides[3][index] = after.first().copied().unwrap_or(none);
            parts.square.push(cells.to_vec());
        }
        Some(parts)
    }

    fn blanks(&self) -> usize {
        self.square.iter().flatten().filter(|cell| cell.is_blank() || cell.text == "0").count()
    }
}
