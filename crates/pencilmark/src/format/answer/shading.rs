//! The shading of a Hitori, in each of the ways that it is written.

use crate::format::ReadError;
use crate::format::tidy::tidy;
use crate::format::token::Token;
use crate::{Grid, Hitori};

/// A terminal shows a shaded cell in reverse.
const REVERSE: &str = "\x1b[7";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Shaded,
    White,
    Open,
    /// White or undecided, as the other marks show.
    Dot,
    /// A flag, or the number in the cell.
    Number(usize),
}

fn mark(cell: &str) -> Option<Mark> {
    let bare = cell.trim_matches(['[', ']', '<', '>', '"', '\'']);
    if bare.starts_with('(') && bare.ends_with(')') {
        return Some(Mark::White);
    }
    match bare.trim_matches(|sign: char| sign.is_ascii_digit()).as_bytes() {
        [] => bare.parse().ok().map(Mark::Number),
        [b'#' | b'B' | b'b' | b'X' | b'x' | b'*' | b'@'] => Some(Mark::Shaded),
        [b'O' | b'o' | b'W' | b'w' | b'+'] => Some(Mark::White),
        [b'?' | b'U' | b'u'] => Some(Mark::Open),
        [b'.' | b'-' | b'_'] => Some(Mark::Dot),
        _ => None,
    }
}

/// The marks of a line, if it has `count` of them, as words or as characters.
fn marks(line: &str, count: usize) -> Option<Vec<Mark>> {
    let is_frame = line.contains("--") && line.contains('+');
    let spaced = line.replace(")(", ") (").replace("][", "] [");
    let words = spaced
        .split([' ', '\t', ',', ';', '|', '/'])
        .filter(|word| !word.trim_matches(['[', ']']).is_empty());
    let is_whole = |marks: &Vec<Mark>| marks.len() == count && !is_frame;
    let signs = |word: &str| -> Option<Vec<Mark>> {
        Token::line(word.trim_matches(['"', '[', ']']), 0)
            .characters()
            .map(|sign| mark(sign.text))
            .collect()
    };
    let all_signs = || Some(words.clone().map(signs).collect::<Option<Vec<_>>>()?.concat());
    // `solve` may put an id and a status beside its line of cells.
    let field = || words.clone().filter_map(signs).find(|marks| count > 3 && is_whole(marks));
    words
        .clone()
        .map(mark)
        .collect::<Option<_>>()
        .filter(is_whole)
        .or_else(|| all_signs().filter(is_whole))
        .or_else(field)
}

pub(super) fn read(text: &str, numbers: &Grid<u16>, is_final: bool) -> Result<Grid, ReadError> {
    let (rows, columns) = (numbers.rows(), numbers.columns());
    let (mut boards, mut run) = (Vec::new(), Vec::new());
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    // BitGrid puts the size above its board.
    let header = format!("{rows} {columns}");
    while let Some(line) = lines.next() {
        let line = tidy(&reversed_as_shaded(line)).into_owned();
        let is_header =
            run.is_empty() && line.trim() == header && lines.peek().is_some() && rows * columns > 2;
        match (marks(&line, columns), marks(&line, rows * columns)) {
            _ if is_header || line.contains("+-") => {}
            (Some(row), _) => run.extend(row),
            (None, Some(whole)) => run = whole,
            (None, None) => run.clear(),
        }
        if run.len() == rows * columns {
            boards.push(std::mem::take(&mut run));
        }
    }
    let board = boards.pop().ok_or_else(|| {
        ReadError::new(format!("expected {rows} rows of {columns} cells, such as 1 or # for shaded and 0 or . for white"))
    })?;
    Ok(Grid::from_values(columns, resolve(&board, numbers, is_final)?))
}

fn reversed_as_shaded(line: &str) -> String {
    let mut parts = line.split(REVERSE);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |line, part| {
        line + " # " + part.split_once("\x1b[0m").map_or("", |(_, rest)| rest)
    })
}

fn resolve(marks: &[Mark], numbers: &Grid<u16>, is_final: bool) -> Result<Vec<u8>, ReadError> {
    let has = |mark: Mark| marks.contains(&mark);
    let pairs =
        || marks.iter().copied().zip(numbers.values().iter().map(|&number| usize::from(number)));
    let is_copy = pairs().all(|(mark, own)| !matches!(mark, Mark::Number(n) if n != own && n != 0));
    let is_flags =
        !has(Mark::Shaded) && !marks.iter().any(|mark| matches!(mark, Mark::Number(3..)));
    // A copy of the grid that has no 0 and no number but 1 is as likely to be flags.
    let is_flags = is_flags && !(is_copy && has(Mark::Number(2)));
    let is_done = !has(Mark::White) && (is_final || has(Mark::Open));
    let unmarked = if is_done { Hitori::WHITE } else { Hitori::UNDECIDED };
    let value = |(index, (mark, own)): (usize, (Mark, usize))| match mark {
        Mark::Shaded => Ok(Hitori::SHADED),
        Mark::White => Ok(Hitori::WHITE),
        Mark::Open => Ok(Hitori::UNDECIDED),
        Mark::Number(flag) if is_flags => Ok(flag as u8),
        Mark::Dot if is_flags && has(Mark::Number(0)) => Ok(Hitori::UNDECIDED),
        Mark::Dot
            if is_copy
                && own != 0
                && pairs().any(|(m, own)| m == Mark::Number(own))
                && !is_flags
                && !has(Mark::Shaded) =>
        {
            Ok(Hitori::SHADED)
        }
        Mark::Dot => Ok(unmarked),
        Mark::Number(0) if has(Mark::Shaded) => Ok(Hitori::WHITE),
        Mark::Number(number) if number == own => Ok(unmarked),
        Mark::Number(0) => Ok(Hitori::SHADED),
        Mark::Number(number) => {
            let cell = crate::Cell::from_index(index, numbers.columns());
            Err(ReadError::new(format!(
                "expected a shading or the number {own} in {cell}, not {number}"
            )))
        }
    };
    pairs().enumerate().map(value).collect()
}
