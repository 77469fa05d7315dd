//! Whether a line at the edge of a grid may be left out of it, as a title, a size or a page number.

use crate::Kind;
use crate::format::formats::puz;
use crate::format::recognise::reading::Reading;
use crate::format::split::line::{Line, Role, fields, is_date_or_size, is_number_or_blank, runs};
use crate::format::split::token::Token;

/// The cells that a line has if it is a row like `row`, strays included.
fn cells<'a>(line: Token<'a>, row: &Line) -> Vec<Token<'a>> {
    match fields(line).map(unbracketed).collect::<Vec<_>>()[..] {
        [word] if row.words == 1 => word.characters().collect(),
        ref fields => fields.to_vec(),
    }
}

fn unbracketed(field: Token<'_>) -> Token<'_> {
    field.part(field.text.trim_matches(['(', ')', '{', '}']))
}

/// Whether a line has enough numbers to be a row like `row`, which is `width` cells wide.
pub(super) fn is_like(line: &Line, row: &Line, width: usize) -> bool {
    let numbers =
        cells(line.whole(), row).into_iter().filter(|&cell| is_number_or_blank(cell)).count();
    let names_kind = line.whole().words().any(|word| word.text.parse::<Kind>().is_ok());
    let fewest = if names_kind { width } else { width.div_ceil(2) };
    numbers >= fewest.max(2) && !is_date_or_size(line.whole())
}

/// Whether a line is set in and holds only small numbers, as a line of clues does.
pub(super) fn may_be_clues(line: &Line, size: usize) -> bool {
    line.whole().text.starts_with(' ')
        && line.whole().words().all(|word| word.number().is_some_and(|clue| clue <= size))
}

/// Whether a reading would lose something without a line that touches its `row`. A grid with blanks
/// is whole or it is not square, but a Hitori that has lost a row is still a Hitori.
pub(super) fn belongs(line: &Line, row: &Line, reading: &Reading) -> bool {
    let Some(numbers) = reading.found[0].numbers().filter(|_| line.role == Role::Loose) else {
        return false;
    };
    let (high, wide) = (numbers.rows(), numbers.columns());
    if reading.found[0].record.as_ref().is_ok_and(|it| it.puzzle.kind() == Kind::Skyscrapers) {
        return may_be_clues(line, wide);
    }
    let is_above = line.whole().line < row.whole().line;
    let is_other_size = is_above
        && puz::header(line).is_some_and(|size| size != [high, wide] && size != [wide, high]);
    let widths = [line.whole(), line.body()].map(|text| cells(text, row).len());
    let is_row =
        is_like(line, row, wide) && (widths.contains(&wide) || high != wide && widths[0] >= 3);
    let holds_row = high != wide && runs(line.whole()).iter().any(|&run| run >= wide);
    !numbers.values().contains(&0) && (is_other_size || is_row || holds_row)
}

/// Whether a line that is part of no grid may be passed over without a word.
pub(super) fn is_title(line: &Line) -> bool {
    let text =
        line.whole().text.trim_matches([' ', '\t', ',', ';', '"', '(', ')', '[', ']', '-', ':']);
    let is_number = |word: Token<'_>| {
        word.text.trim_end_matches('.').parse::<u16>().is_ok_and(|it| it < 10_000)
    };
    let digits = text.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    let numbers = line.whole().words().filter(|&word| is_number_or_blank(word)).count();
    let is_words = (numbers <= 3 || text.starts_with('#') || line.words <= 3)
        && text.contains(|it: char| it.is_ascii_alphabetic() || "#~".contains(it))
        && (line.words > 1 || !line.label().is_empty() || digits <= 6);
    !line.has_cells()
        || line.is_sentence
        || line.role == Role::Loose
            && (is_words
                || is_date_or_size(line.whole())
                || line.whole().part(text).words().all(is_number))
}

/// Whether two lines that may each be a title are so alike that they are rows.
pub(super) fn are_rows(line: &Line, next: &Line) -> bool {
    let is_cells = |line: &Line| {
        line.has_cells()
            && line.body().words().all(|word| {
                is_number_or_blank(word)
                    || word.text.len() == 1 && word.byte().is_ascii_alphabetic()
            })
    };
    let label = |line: &Line| line.label().replace(|it: char| it.is_ascii_digit(), "");
    let is_as_wide = line.words == next.words && (line.words >= 3 || line.symbols == next.symbols);
    is_cells(line)
        && is_cells(next)
        && line.symbols >= 2
        && is_as_wide
        && !is_date_or_size(line.whole())
        && label(line) == label(next)
}
