//! How many of the lines that make no board are one error.

use super::cuts::{Cut, LINES, Lines, TRIES};
use super::edges::{are_rows, is_like, is_title, may_be_clues};
use crate::Kind;
use crate::format::Format;
use crate::format::formats::puz;
use crate::format::recognise::fault::fault;
use crate::format::recognise::grid;
use crate::format::recognise::names::counts_up;
use crate::format::recognise::reading::Found;
use crate::format::split::line::{Line, Role, runs};

/// The first lines as titles, or else as one error.
pub(super) fn first(held: Lines<'_>) -> Cut {
    let ends = held.paragraphs(0);
    let paragraph = &held.lines[..ends[0].min(LINES)];
    let width = grid::width(paragraph);
    let is_alike = |pair: &&[Line]| are_rows(&pair[0], &pair[1]);
    let row = paragraph
        .iter()
        .find(|line| line.role == Role::Row)
        .or_else(|| paragraph.windows(2).find(is_alike).map(|pair| &pair[1]));
    let is_part = |line: &Line| {
        !is_title(line)
            || row.is_some() && line.is_sentence && runs(line.whole()).contains(&width)
            || line.has_cells()
                && row.is_some_and(|row| is_like(line, row, width) || may_be_clues(line, width))
    };
    let found = |format, record| vec![Found::new(format, record)];
    let is_header = puz::header(&paragraph[0]).is_some()
        && held.hints.size.is_none()
        && held.hints.allows(Kind::Hitori);
    if is_header
        && (row.is_some() || !is_title(&paragraph[0]))
        && !paragraph
            .iter()
            .any(|line| line.has_blank() || line.body().words().any(|it| it.text == "0"))
    {
        return (0..paragraph.len(), found(Format::Puz, puz::read(paragraph)));
    }
    let is_heading = matches!(paragraph, [line] if heads_a_list(line));
    let start = paragraph.iter().take(TRIES).position(is_part);
    let Some(start) = start.filter(|_| !is_heading || held.hints.earlier.is_some()) else {
        return (paragraph.len().min(TRIES)..paragraph.len().min(TRIES), Vec::new());
    };
    let end = if held.lines[start..].iter().take(3).any(|line| held.is_puzzle(line)) {
        // A damaged line in a list must not take the next lines with it.
        start + 1
    } else {
        // The bands of one damaged board make one error.
        let fits = |&&end: &&usize| {
            end <= LINES && grid::rows(&held.lines[start..end], true).len() <= width
        };
        let end = *ends.iter().rfind(fits).unwrap_or(&paragraph.len());
        (start + 1..=end).rfind(|&end| is_part(&held.lines[end - 1])).unwrap_or(end)
    };
    let error = fault(&held.lines[start..end], held.titles.hints(held.hints));
    (start..end, error.map(|error| found(Format::Text, Err(error))).unwrap_or_default())
}

/// A list may start with the number of its puzzles. A table whose columns have no names starts with
/// their numbers: from 0 after an empty field for the index, or after a word.
fn heads_a_list(line: &Line) -> bool {
    let mut numbers = line.body().words().zip(0..);
    line.role == Role::Loose && line.body().trimmed().is_digits()
        || !line.label().is_empty() && counts_up(line.body().words())
        || line.body().text.starts_with([',', ';', '\t'])
            && numbers.all(|(word, column)| word.text.parse() == Ok(column))
}
