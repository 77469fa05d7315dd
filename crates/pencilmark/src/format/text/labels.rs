//! The names of rows and columns, which spreadsheets and books put round a board.

use super::square::Matrix;
use crate::format::token::Token;

/// A square without the names of its rows and columns, if it has any.
pub(super) fn without_labels(matrix: Matrix<'_>) -> Matrix<'_> {
    // A Hitori may well start 1 2 3 4, but it has no blanks and no letters.
    let is_number = |cell: &Token<'_>| cell.number().is_some_and(|number| number > 0);
    let is_plain = |row: &Vec<_>| row.len() == matrix[0].len() && row.iter().all(is_number);
    if matrix.len() <= 3 || matrix.iter().all(is_plain) {
        return matrix;
    }
    let is_head =
        |row: &[Token<'_>]| counts_up(row.iter().copied().skip_while(|c| c.text.is_empty()));
    let (count, above) = (matrix.len(), usize::from(is_head(&matrix[0])));
    let below = usize::from(is_head(&matrix[count - 1]));
    // A square that is whole as it stands keeps its first row, whatever that looks like.
    let has_corner = matrix[0].first().is_some_and(|corner| corner.text.is_empty());
    let whole = (!has_corner).then_some((0, 0));
    let mut trims = whole.into_iter().chain([(above, below), (above, 0), (0, below), (0, 0)]);
    let board = |(above, below): (usize, usize)| square(&matrix[above..count - below]);
    trims.find_map(board).unwrap_or(matrix)
}

/// The square that these rows make, once any names at their ends are taken off.
fn square<'a>(rows: &[Vec<Token<'a>>]) -> Option<Matrix<'a>> {
    let size = rows.len();
    let is_named = |row: &Vec<_>| (size + 1..=size + 2).contains(&row.len());
    if rows.iter().all(is_named) && counts_up(rows.iter().map(|row| row[0])) {
        return Some(rows.iter().map(|row| row[1..=size].to_vec()).collect());
    }
    rows.iter().all(|row| row.len() == size).then(|| rows.to_vec())
}

/// Whether these are `0 1 2 ...`, `1 2 3 ...`, `A B C ...` or `r1 r2 r3 ...`. Letters may skip `I`.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = Token<'a>>) -> bool {
    let rank = |label: Token<'_>| match label.text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a'),
        _ => label.text.trim_start_matches(|sign: char| sign.is_ascii_alphabetic()).parse().ok(),
    };
    labels.map(rank).collect::<Option<Vec<u8>>>().is_some_and(|ranks| {
        let follows = |pair: &[u8]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [7, 9];
        ranks.len() >= 3 && ranks[0] <= 1 && ranks.windows(2).all(follows)
    })
}
