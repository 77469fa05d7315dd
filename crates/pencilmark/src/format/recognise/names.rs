//! The names of rows and columns, which spreadsheets, lists and books put round a board.

use crate::format::split::token::Token;

/// Some rows, with names taken off.
pub(super) struct Unnamed<'a> {
    pub(super) rows: Vec<Token<'a>>,
    /// Whether the names could also be cells of a Hitori.
    pub(super) are_numbers: bool,
}

/// Each way to take names off some rows. A first row that is `in_frame` names nothing.
pub(super) fn taken_off<'a>(rows: &[Token<'a>], in_frame: bool) -> Vec<Unnamed<'a>> {
    // A sheet may have empty rows round the names.
    let is_empty = |row: &&Token<'_>| row.words().next().is_none();
    let rows = &rows[rows.iter().take_while(is_empty).count()..];
    let filled = rows.len() - rows.iter().rev().take_while(is_empty).count();
    let [first, .., last] = rows[..filled] else { return Vec::new() };
    let has_corner =
        first.words().count() != last.words().count() || !first.words().all(Token::is_digits);
    let above = usize::from(is_head(first) && (!in_frame || has_corner));
    let below = usize::from(
        is_head(last) && last.symbols().map(|it| it.text).eq(first.symbols().map(|it| it.text)),
    );
    let mut trims = vec![(above, below * above), (above, 0), (0, 0)];
    trims.dedup();
    let mut ways = Vec::new();
    for (above, below) in trims {
        let body = &rows[above..if below > 0 { filled - 1 } else { rows.len() }];
        let named = without_row_names(&rows[above..filled - below]);
        // A dash may stand between a name and its row.
        ways.extend(
            named
                .as_ref()
                .and_then(|named| without_row_names(&named.rows))
                .filter(|it| !it.are_numbers),
        );
        ways.extend(
            named.map(|named| Unnamed { are_numbers: named.are_numbers && above == 0, ..named }),
        );
        ways.extend(without_last_names(&rows[above..filled - below]));
        ways.extend(
            (above > 0)
                .then(|| Unnamed { rows: body.to_vec(), are_numbers: first.words().all(is_cell) }),
        );
    }
    ways
}

fn is_cell(name: Token<'_>) -> bool {
    name.number() > Some(0)
}

/// Whether a row may be the names of the columns, perhaps after a word in the corner.
pub(super) fn is_head(row: Token<'_>) -> bool {
    let has_corner =
        row.words().next().is_some_and(|corner| corner.number().is_none_or(|it| it == 0));
    counts_up(row.words())
        || has_corner && counts_up(row.words().skip(1))
        || counts_up(row.symbols())
}

/// The rows without their first words, and without their last if those are the names again.
fn without_row_names<'a>(rows: &[Token<'a>]) -> Option<Unnamed<'a>> {
    let names: Vec<Token<'a>> = rows.iter().map(|row| row.words().next()).collect::<Option<_>>()?;
    let is_bullet = |name: &Token<'_>| name.is_blank() && name.text == names[0].text;
    (counts_up(names.iter().copied()) || names.len() >= 3 && names.iter().all(is_bullet))
        .then_some(())?;
    let after = |(row, name): (&Token<'a>, &Token<'a>)| {
        let rest = row.cut(name.end().offset - row.offset).1;
        // In a sheet, the delimiter after a name goes with it.
        rest.part(
            rest.text
                .trim_start_matches([' ', '"'])
                .strip_prefix([',', ';', '\t', '&'])
                .unwrap_or(rest.text),
        )
    };
    let rest: Vec<Token<'a>> = rows.iter().zip(&names).map(after).collect();
    let are_numbers = is_cell(names[0]) && !rest[0].text.starts_with([')', ':']);
    Some(Unnamed { rows: without_last_names(&rest).map_or(rest, |it| it.rows), are_numbers })
}

fn without_last_names<'a>(rows: &[Token<'a>]) -> Option<Unnamed<'a>> {
    let names: Vec<Token<'a>> = rows.iter().map(|row| row.words().last()).collect::<Option<_>>()?;
    let before = |(row, name): (&Token<'a>, &Token<'a>)| row.cut(name.offset - row.offset).0;
    // A short column of cells counts up too often.
    let are_names = counts_up(names.iter().copied()) && (names.len() >= 6 || !is_cell(names[0]));
    are_names.then(|| Unnamed {
        rows: rows.iter().zip(&names).map(before).collect(),
        are_numbers: is_cell(names[0]),
    })
}

/// Whether these are `0 1 2 ...`, `1. 2. 3. ...`, `A B C ...` or `r1 r2 r3 ...`. Letters may skip
/// `I`.
pub(crate) fn counts_up<'a>(names: impl Iterator<Item = Token<'a>>) -> bool {
    let rank = |name: Token<'_>| match name.text.trim_end_matches(['.', '=']) {
        letter if letter.len() == 1 && name.byte().is_ascii_alphabetic() => {
            Some((name.byte() | 32) - b'a')
        }
        name => name.trim_start_matches(|first: char| first.is_ascii_alphabetic()).parse().ok(),
    };
    names.map(rank).collect::<Option<Vec<u8>>>().is_some_and(|ranks| {
        let follows = |pair: &[u8]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [7, 9];
        ranks.len() >= 3 && ranks[0] <= 1 && ranks.windows(2).all(follows)
    })
}
