//! Several rows on one line: `[[1,2],[2,1]]`, `2 3 2 / 3 2 1 / 1 1 1` or `[2 3 2; 3 2 1; 1 1 1]`.

use super::line::{Line, Role, without_comment, without_label};
use super::piece::BREAK;
use super::token::Token;

/// The lines that a line stands for, if it is more than one: its label, its rows, and a break
/// wherever a grid starts or ends.
pub(crate) fn unfolded(line: Token<'_>) -> Option<Vec<Token<'_>>> {
    let line = without_comment(line);
    line.text.contains([']', '}', ')', '/', ';']).then_some(())?;
    let end = Token { text: BREAK, ..line };
    if let Some((label, rows)) = listed(line, end) {
        return Some(label.into_iter().chain(rows).collect());
    }
    let body = without_label(line);
    let rows = [b'/', b';', b','].iter().find_map(|&gap| separated(body, gap))?;
    let label = Some(line.cut(body.offset - line.offset).0).filter(|label| !label.text.is_empty());
    Some([end].into_iter().chain(label).chain(rows).chain([end]).collect())
}

/// The innermost lists, where the line has several or closes a list of lists.
fn listed<'a>(line: Token<'a>, end: Token<'a>) -> Option<(Option<Token<'a>>, Vec<Token<'a>>)> {
    let (mut rows, mut open, mut start) = (Vec::new(), None, None);
    for (index, byte) in line.text.bytes().enumerate() {
        if b"[{(".contains(&byte) {
            open = Some(index);
        } else if b"]})".contains(&byte) {
            let list = open.take().map(|open| line.part(&line.text[open..=index]));
            match list {
                // `[9]` is a size or an index, and `(0 is a blank)` an aside.
                Some(list)
                    if is_row(list)
                        && (list.symbols().count() > 1 || list.text.matches(',').count() > 1) =>
                {
                    start.get_or_insert(list.offset - line.offset);
                    rows.push(list);
                }
                Some(list)
                    if !rows.is_empty()
                        && rows.last()?.text != BREAK
                        && list.words().count() > 1 =>
                {
                    rows.push(list)
                }
                None if rows.last().is_some_and(|last| last.text != BREAK) => rows.push(end),
                _ => {}
            }
        }
    }
    // Cells outside the lists make them something else, such as a row with a cell in brackets.
    let (before, after) = line.cut(start?);
    let after = after.cut(after.text.rfind([']', '}', ')'])?).0;
    let inside: usize =
        rows.iter().filter(|row| row.text != BREAK).map(|row| row.words().count()).sum();
    let is_label = before.words().next().is_some();
    let is_nested = before.text.trim_end().ends_with(['[', '{', '(']);
    let is_many = rows.len() > 2 || rows.len() == 2 && (rows[1].text != BREAK || !is_label);
    (is_many
        && (after.words().count() == inside || is_label && is_nested)
        && (!is_label || Line::new(before).is_none_or(|it| it.role == Role::Loose)))
    .then(|| {
        (
            is_label.then_some(Token { text: before.text, ..before }),
            if is_nested { [vec![end], rows].concat() } else { rows },
        )
    })
}

fn is_row(text: Token<'_>) -> bool {
    Line::new(text).is_some_and(|line| {
        line.role != Role::Rule
            && line.label().is_empty()
            && !text.text.contains(['=', ':'])
            && (line.role != Role::Loose
                || !text.text.bytes().any(|byte| byte.is_ascii_lowercase()))
    }) || text.symbols().count() >= 60 && text.words().count() <= 4
}

fn separated(line: Token<'_>, gap: u8) -> Option<Vec<Token<'_>>> {
    let is_part = |part: &Token<'_>| part.words().next().is_some() || part.text.contains('&');
    let rows: Vec<Token<'_>> = line.split(|byte| byte == gap).filter(is_part).collect();
    let fits = |&row: &Token<'_>| {
        // Semicolons and commas also stand between cells.
        let (words, symbols) = (row.words().count(), row.symbols().count());
        let is_row = match gap {
            b'/' => (3..60).contains(&symbols) || words >= 3 || row.text.contains('&'),
            b';' => words >= 3,
            _ => {
                words == 1
                    && (4..=25).contains(&symbols)
                    && symbols == rows[0].symbols().count()
                    && row.text.contains(['"', '\''])
            }
        };
        is_row && Line::new(row).is_some()
    };
    (rows.len() >= 3 && rows.iter().all(fits)).then_some(rows)
}
