//! The shading of a Hitori, in each of the ways that it is written.

use super::marks::{self, Mark, marks};
use crate::format::ReadError;
use crate::format::split::tidy::tidy;
use crate::format::split::token::Token;
use crate::{Cell, Entry, Grid};

/// A terminal shows a shaded cell in reverse.
const REVERSE: &str = "\x1b[7";

/// Rows that follow each other, each mark with its line.
type Run = Vec<(Mark, usize)>;

pub(super) fn read(text: &str, numbers: &Grid<u16>, is_final: bool) -> Result<Grid, ReadError> {
    let board = last_board(text, numbers.rows(), numbers.columns())?;
    let marks = board.iter().map(|&(mark, _)| mark).collect::<Vec<_>>();
    let is_framed = text.lines().any(|line| tidy(line).contains("+-"));
    let marks = Grid::from_values(numbers.columns(), without_emphasis(marks, is_framed));
    let key = Key::new(&marks, numbers, is_final);
    let value = |((cell, mark), &(_, line))| {
        key.value(mark, cell, numbers[cell].into()).map_err(|error| error.at(line, 1))
    };
    let values = marks.iter().zip(&board).map(value).collect::<Result<Vec<_>, _>>()?;
    Ok(Grid::from_values(numbers.columns(), values))
}

/// An earlier board, such as the puzzle, must not stand in for a later one that is damaged.
fn last_board(text: &str, rows: usize, columns: usize) -> Result<Run, ReadError> {
    let (mut board, mut run, mut fault) = (None, Run::new(), None);
    let cut_short = |run: &Run| {
        let cause = format_args!("expected {rows} rows here, not {}", run.len() / columns);
        // Empty rows may trail a sheet, and a row of dashes may be a rule.
        let is_marked = run.iter().any(|&(mark, _)| mark != Mark::Dot);
        is_marked.then(|| Token::line("", run[0].1).error(cause))
    };
    for (number, line) in (1..).zip(text.lines()) {
        let text = tidy(&reversed_as_shaded(line)).into_owned();
        let line = Token::line(&text, number);
        // BitGrid puts the size above its board.
        let is_header = run.is_empty() && text.trim() == format!("{rows} {columns}") && rows > 1;
        let is_table_rule = ["|---", "| ---", "|:-", "| :-"].iter().any(|it| text.starts_with(it));
        if is_header || is_table_rule || text.contains("+-") || text.trim_matches(' ').is_empty() {
            continue;
        }
        let placed = |marks: Vec<Mark>| marks.into_iter().map(|mark| (mark, number));
        match (marks(line, columns), marks(line, rows * columns)) {
            // Rows side by side on one line are as many words as one row has cells.
            (Some(_), Some(whole)) if rows > 2 && text.len() < 2 * whole.len() => {
                run = placed(whole).collect()
            }
            (Some(row), _) => run.extend(placed(row)),
            (None, Some(whole)) => run = placed(whole).collect(),
            (None, None) => {
                let found = marks::fault(line, columns).or_else(|| cut_short(&run));
                fault = fault.or(found);
                run.clear();
            }
        }
        if run.len() == rows * columns {
            let is_padding = board.is_some() && text.trim_matches([',', ';', '\t']).is_empty();
            if !is_padding || cut_short(&run).is_some() {
                (board, fault) = (Some(run.clone()), None);
            }
            run.clear();
        }
    }
    match fault.or_else(|| cut_short(&run)) {
        Some(fault) => Err(fault),
        None => board.ok_or_else(|| marks::missing(rows, columns)),
    }
}

/// Takes off the brackets that say nothing of the shading: those round every cell, and those with
/// which a framed drawing points at cells.
fn without_emphasis(marks: Vec<Mark>, is_framed: bool) -> Vec<Mark> {
    let is_drawing =
        is_framed && marks.iter().any(|mark| matches!(mark, Mark::Shaded | Mark::Pointed(_)));
    let is_all_boxed = marks.iter().all(|mark| matches!(mark, Mark::Boxed(_)));
    let plain = |mark| match mark {
        Mark::Boxed(number) | Mark::Pointed(number) if is_drawing || is_all_boxed => {
            Mark::Number(number)
        }
        Mark::Boxed(_) => Mark::Shaded,
        _ => mark,
    };
    marks.into_iter().map(plain).collect()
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
        // In a copy of the grid with no other symbol, the shaded cells are those that were rubbed
        // out.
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
            Mark::Shaded | Mark::Boxed(_) => Ok(Entry::SHADED),
            Mark::Pointed(number) => Err(ReadError::new(format!(
                "expected [{number}] for a shaded cell or ({number}) for a white one in {cell}"
            ))),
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
