//! Grids whose rows are objects, as a data frame's records are, or stand under keys that count.

use crate::format::ReadError;
use crate::format::recognise::names::counts_up;
use crate::format::split::object::split;
use crate::format::split::token::Token;

/// The first key and the values of an object whose keys are `0 1 2 ...`, `A B C ...` or the like.
fn counted(raw: &str) -> Option<(String, Vec<&str>)> {
    // A record is told from these by its first key, without being split.
    let first = raw.strip_prefix('{')?.split('"').nth(1)?;
    (first.len() == 1 || first.ends_with(['0', '1'])).then_some(())?;
    let entries = split(raw).ok()?;
    counts_up(entries.iter().map(|(key, _)| Token::line(key, 0)))
        .then(|| (first.to_ascii_lowercase(), entries.iter().map(|entry| entry.1).collect()))
}

/// An object that holds the cells of one row, as a list of them.
pub(crate) fn row(raw: &str) -> Option<String> {
    let (_, cells) = counted(raw)?;
    cells.iter().all(|cell| cell.len() <= 5).then(|| format!("[{}]", cells.join(", ")))
}

/// The text of a grid whose lines stand under counting keys.
pub(super) fn grid(raw: &str) -> Option<Result<String, ReadError>> {
    let (first, lines) = counted(raw)?;
    let is_flat = |line: &str| line.starts_with('[') && line.matches('[').count() == 1;
    let is_as_long = |line: &String| line.matches(',').count() + 1 == lines.len();
    let list =
        |line: &&str| row(line).or_else(|| is_flat(line).then(|| line.replace(['\n', '\r'], "")));
    let rows: Vec<String> =
        lines.iter().map(|line| list(line).filter(is_as_long)).collect::<Option<_>>()?;
    Some(match first.starts_with('r') {
        true => Ok(rows.join("\n")),
        false => Err(ReadError::new(
            "this is ambiguous: these keys may be a grid's rows or its columns; save a list of rows, \
             as pandas does with orient=\"values\"",
        )),
    })
}
