//! Skyscrapers as it is typed by hand: no frame, and no corners.

use super::board::Board;
use super::frame::with_clues;
use super::names::counts_up;
use crate::format::ReadError;
use crate::format::options::Hints;
use crate::format::split::line::Line;
use crate::format::split::token::{Matrix, Token};
use crate::{Kind, Skyscrapers};

/// One way to separate some lines into a square and the clues round it.
struct Parts<'a> {
    square: Matrix<'a>,
    /// Top, bottom, left and right, with an empty token for each missing clue.
    sides: [Vec<Token<'a>>; 4],
}

pub(super) fn board(lines: &[Line], hints: Hints) -> Option<Result<Board, ReadError>> {
    let rows = lines.iter().filter(|line| line.has_cells());
    if !(3..=Skyscrapers::MAX_SIZE + 2).contains(&rows.clone().count())
        || !hints.allows(Kind::Skyscrapers) && hints.size.is_none()
    {
        return None;
    }
    let rows: Matrix<'_> = rows.map(|row| row.body().words().collect()).collect();
    let is_bare =
        |line: &Line| line.has_cells() && !line.whole().text.contains(['|', '\t', ',', ';']);
    let parts = written_out(&rows)
        .or_else(|| lines.iter().all(is_bare).then(|| lined_up(&rows, hints))?)?;
    Some(with_clues(&parts.square, parts.sides.concat().into_iter(), hints))
}

/// Every clue has a number or a blank, so where it stands does not matter.
fn written_out<'a>(rows: &Matrix<'a>) -> Option<Parts<'a>> {
    let [top, body @ .., bottom] = &rows[..] else { return None };
    let size = body.len();
    let has_width = |width: usize| body.iter().all(|row| row.len() == width);
    if size < 3
        || top.len() != size
        || bottom.len() != size
        || !(has_width(2) || has_width(size + 2))
    {
        return None;
    }
    let inner = |row: &Vec<_>| {
        if row.len() == 2 { vec![Token::end(row[0]); size] } else { row[1..=size].to_vec() }
    };
    let (left, right) = (body.iter().map(|row| row[0]), body.iter().map(|row| row[row.len() - 1]));
    let are_names =
        counts_up(left.clone()) && counts_up(top.iter().copied()) && counts_up(right.clone());
    let sides = [top.clone(), bottom.clone(), left.collect(), right.collect()];
    (!are_names).then(|| Parts { square: body.iter().map(inner).collect(), sides })
}

/// A space stands for a missing clue, so each clue is in line with its row or its column.
fn lined_up<'a>(rows: &Matrix<'a>, hints: Hints) -> Option<Parts<'a>> {
    let edges = [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter();
    let ways = edges.flat_map(|edges| [0, 1].map(|left| Parts::new(rows, edges, left)));
    // A line of clues could also be a row or a column of towers, but a square is mostly empty.
    let parts = ways.flatten().max_by_key(Parts::blanks)?;
    let has = |side: usize| parts.sides[side].iter().any(|clue| !clue.text.is_empty());
    // A Sudoku with a cell too many, or with numbered rows, must not pass for Skyscrapers.
    let is_plain = hints.kind.or(hints.leaning) == Some(Kind::Skyscrapers) && (0..4).any(has)
        || (has(0) || has(1)) && (has(2) || has(3)) && !counts_up(parts.sides[2].iter().copied());
    (is_plain && 2 * parts.blanks() > parts.square.len().pow(2)).then_some(parts)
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
