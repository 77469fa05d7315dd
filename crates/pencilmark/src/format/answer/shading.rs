//! The shading of a Hitori, in each of the ways that it is written.

use crate::format::ReadError;
use crate::format::tidy::tidy;
use crate::format::token::Token;
use crate::{Cell, Entry, Grid};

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
    let bare = cell.trim_matches('\'');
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
    let spaced = line.replace(")(", ") (").replace(['[', ']', '<', '>', '"'], " ");
    let words = spaced.split([' ', '\t', ',', ';', '|', '/']).filter(|word| !word.is_empty());
    let signs = |word: &str| -> Option<Vec<Mark>> {
        Token::line(word, 0).characters().map(|sign| mark(sign.text)).collect()
    };
    let by_word = words.clone().map(mark).collect();
    let by_sign = words.clone().map(signs).collect::<Option<Vec<_>>>().map(|words| words.concat());
    // `solve` may put an id and a status beside its line of cells.
    let fields = words.filter(|_| count > 3).map(signs);
    [by_word, by_sign].into_iter().chain(fields).flatten().find(|marks| marks.len() == count)
}

pub(super) fn read(text: &str, numbers: &Grid<u16>, is_final: bool) -> Result<Grid, ReadError> {
    let (rows, columns) = (numbers.rows(), numbers.columns());
    let (mut board, mut run) = (None, Vec::new());
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let line = tidy(&reversed_as_shaded(line)).into_owned();
        // BitGrid puts the size above its board.
        let is_header = run.is_empty() && line.trim() == format!("{rows} {columns}") && rows > 1;
        match (marks(&line, columns), marks(&line, rows * columns)) {
            _ if is_header || line.contains("+-") => {}
            // Rows side by side on one line are as many words as one row has cells.
            (Some(_), Some(whole)) if rows > 2 && line.len() < 2 * whole.len() => run = whole,
            (Some(row), _) => run.extend(row),
            (None, whole) => run = whole.unwrap_or_default(),
        }
        if run.len() == rows * columns {
            board = Some(std::mem::take(&mut run));
        }
    }
    let hint = "such as 1 or # for shaded and 0 or . for white";
    let missing = || ReadError::new(format!("expected {rows} rows of {columns} cells, {hint}"));
    let marks = Grid::from_values(columns, board.ok_or_else(missing)?);
    let key = Key::new(&marks, numbers, is_final);
    let values = marks.iter().map(|(cell, mark)| key.value(mark, cell, numbers[cell].into()));
    Ok(Grid::from_values(columns, values.collect::<Result<Vec<_>, _>>()?))
}

fn reversed_as_shaded(line: &str) -> String {
    let mut parts = line.split(REVERSE);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |line, part| {
        line + " # " + part.split_once("\x1b[0m").map_or("", |(_, rest)| rest)
    })
}

/// What the marks that have more than one meaning stand for on one board.
struct Key {
    /// Whether its numbers are 0, 1 and 2 as in a solution, and not those of the puzzle.
    has_flags: bool,
    dot: u8,
    zero: u8,
    own_number: u8,
}

impl Key {
    fn new(marks: &Grid<Mark>, numbers: &Grid<u16>, is_final: bool) -> Self {
        let has = |mark: Mark| marks.values().contains(&mark);
        let shown = marks.iter().filter_map(|(cell, mark)| match mark {
            Mark::Number(number @ 1..) => Some((number, usize::from(numbers[cell]))),
            _ => None,
        });
        let largest = shown.clone().map(|(number, _)| number).max().unwrap_or(0);
        let is_copy =
            largest > 2 || largest == 2 && shown.clone().all(|(number, own)| number == own);
        let has_flags = !is_copy && !has(Mark::Shaded);
        let is_done = !has(Mark::White) && (is_final || has(Mark::Open));
        let unmarked = if is_done { Entry::WHITE } else { Entry::UNDECIDED };
        // In a copy of the grid with no other sign, the shaded cells are those that were rubbed out.
        let is_rubbed = is_copy && !has(Mark::Shaded) && !has(Mark::White);
        let dot = match (is_rubbed, has_flags && has(Mark::Number(0))) {
            (true, _) => Entry::SHADED,
            (_, true) => Entry::UNDECIDED,
            _ => unmarked,
        };
        let zero = if is_rubbed { Entry::SHADED } else { Entry::WHITE };
        Self { has_flags, dot, zero, own_number: unmarked }
    }

    fn value(&self, mark: Mark, cell: Cell, own: usize) -> Result<u8, ReadError> {
        match mark {
            Mark::Shaded => Ok(Entry::SHADED),
            Mark::White => Ok(Entry::WHITE),
            Mark::Open => Ok(Entry::UNDECIDED),
            Mark::Number(flag) if self.has_flags => Ok(flag as u8),
            Mark::Number(number) if number == own => Ok(self.own_number),
            Mark::Dot if own == 0 && self.dot == Entry::SHADED => Ok(self.own_number),
            Mark::Dot => Ok(self.dot),
            Mark::Number(0) => Ok(self.zero),
            Mark::Number(number) => Err(ReadError::new(format!(
                "expected a shading or the number {own} in {cell}, not {number}"
            ))),
        }
    }
}
