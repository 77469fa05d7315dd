//! A player's answer, whole or partial, to a puzzle that is known.

mod marks;
mod prose;
mod shading;

use std::borrow::Cow;

use serde_json::Value;

use super::board::Board;
use super::found::{Content, Found};
use super::hints::Hints;
use super::scanner::Scanner;
use super::token::Token;
use super::{ReadError, sdk};
use crate::{Entry, Grid, Kind, Position, Puzzle, Values};

pub use prose::find_answer;

/// The keys under which a JSON object may hold an answer, likeliest first.
const KEYS: [&str; 7] = ["answer", "progress", "entries", "solution", "givens", "grid", "board"];

/// Reads an answer to `puzzle`, as [`Puzzle::check`] takes it.
///
/// The text may be anything that `solve` prints, a line of cells, rows, a drawing or JSON. In
/// Hitori a shaded cell is `1`, `#`, `B` or `[5]`, a white one is `0`, `.`, `O` or its own number, and an
/// undecided one is `?`. Of several boards, the last is the answer.
///
/// ```
/// use pencilmark::format::read_answer;
/// use pencilmark::{Judgement, Puzzle};
///
/// let puzzle: Puzzle = "2 3 2 / 3 2 1 / 1 1 1".parse()?;
/// assert_eq!(puzzle.check(&read_answer("#..\n...\n#.#", &puzzle)?), Judgement::Correct);
/// # Ok::<(), pencilmark::format::ReadError>(())
/// ```
pub fn read_answer(text: &str, puzzle: &Puzzle) -> Result<Grid, ReadError> {
    read_work(text, puzzle, true).map(|(entries, _)| entries)
}

/// Reads a game in progress: the entries, as [`read_answer`] does, and the player's
/// [pencil marks](Position::with_marks) if the text has any. In Hitori, a dot or a bare number is
/// undecided unless another sign says that.
pub fn read_progress(text: &str, puzzle: &Puzzle) -> Result<Position, ReadError> {
    let (entries, marks) = read_work(text, puzzle, false)?;
    let position = Position::new(puzzle.clone()).with_entries(&entries);
    let position = match marks {
        Some(marks) => position.and_then(|position| position.with_marks(&marks)),
        None => position,
    };
    position.map_err(|misfit| ReadError::from(misfit).unplaced())
}

/// The entries and pencil marks as they were written, whether or not they fit the puzzle.
type Work = (Grid, Option<Grid<Values>>);

pub(super) fn read_work(text: &str, puzzle: &Puzzle, is_final: bool) -> Result<Work, ReadError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let layout = puzzle.layout();
    let (text, pencilled) = unwrap_json(&text)?;
    let text = saved_game(&text).map_or(text, Cow::from);
    let work = match layout.entry {
        Entry::Shading => shading::read(&text, &layout.numbers, is_final).map(|it| (it, None)),
        Entry::Digits(size) => digits(&text, size.into()),
    };
    // The lines of a text that was made here are not the player's.
    let is_remade = matches!(text, Cow::Owned(_));
    let (entries, marks) =
        work.map_err(|error| if is_remade { error.unplaced() } else { error })?;
    Ok((entries, marks.or(pencilled)))
}

/// The text of the answer in a JSON object or array, and the candidates beside it.
fn unwrap_json(text: &str) -> Result<(Cow<'_, str>, Option<Grid<Values>>), ReadError> {
    let value = match serde_json::from_str::<Value>(text) {
        Ok(value @ (Value::Object(_) | Value::Array(_))) => value,
        Err(error) if text.trim_start().starts_with("{\"") => {
            return Err(super::json::syntax(&error));
        }
        _ => return Ok((text.into(), None)),
    };
    let inner =
        if value.is_array() { Some(&value) } else { KEYS.iter().find_map(|&key| value.get(key)) };
    let inner = inner
        .ok_or_else(|| ReadError::new("expected the key \"solution\" or \"answer\"").unplaced())?;
    Ok((flatten(inner).into(), candidates(&value["candidates"])))
}

/// Rows of lists of digits.
fn candidates(value: &Value) -> Option<Grid<Values>> {
    let rows: Vec<Vec<Vec<u8>>> = serde_json::from_value(value.clone()).ok()?;
    let row = |row: Vec<Vec<u8>>| row.into_iter().map(Values::from_iter).collect::<Vec<_>>();
    Grid::from_rows(&rows.into_iter().map(row).collect::<Vec<_>>()).ok()
}

/// A JSON value as lines of text.
fn flatten(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let is_row =
                |item: &Value| item.is_array() || item.as_str().is_some_and(|text| text.len() > 2);
            items.iter().map(flatten).collect::<Vec<_>>().join(if items.iter().any(is_row) {
                "\n"
            } else {
                " "
            })
        }
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(is_shaded) => u8::from(*is_shaded).to_string(),
        _ => "?".to_owned(),
    }
}

/// The player's part of an `.sdk` or pzprv3 file, as a plain grid.
fn saved_game(text: &str) -> Option<String> {
    let section = |name: &str| {
        let lines = text.lines().skip_while(|line| !sdk::is_section(line, name)).skip(1).take(9);
        Some(lines.collect::<Vec<_>>()).filter(|lines| lines.len() == 9)
    };
    if let Some(state) = section("[state]") {
        let notes = section("[pencilmarks]").unwrap_or_default();
        let row = |(index, row): (usize, &&str)| {
            let mut notes = notes.get(index).into_iter().flat_map(|line| line.trim().split(','));
            let mut cell = |sign: char| match (sign, notes.next()) {
                // One mark is still a mark, and would read as an entry.
                ('.' | '0', Some(note)) if note.len() > 1 => note.to_owned(),
                _ => sign.to_string(),
            };
            row.trim().chars().map(&mut cell).collect::<Vec<_>>().join(" ")
        };
        return Some(state.iter().enumerate().map(row).collect::<Vec<_>>().join("\n"));
    }
    let work = scan(text, Hints::default()).pzprv3?.work;
    Some(work.join("\n").replace('q', ""))
}

fn scan(text: &str, hints: Hints) -> Scanner {
    let mut scanner = Scanner::new(hints);
    (1..).zip(text.lines()).for_each(|(number, line)| scanner.line(line, number));
    scanner.close();
    scanner
}

/// The last of several boards on one line, as in `puzzle,solution`.
fn last_on_line(text: &str, cells: usize) -> Option<&str> {
    let line = Some(text.trim()).filter(|line| cells >= 16 && !line.contains('\n'))?;
    line.split([',', ';', ' ', '\t', '"']).filter(|field| field.len() == cells).skip(1).last()
}

fn digits(text: &str, size: usize) -> Result<Work, ReadError> {
    let hints = Hints { kind: Some(Kind::Sudoku), size: Some(size), ..Hints::default() };
    let text = last_on_line(text, size * size).unwrap_or(text);
    let (mut boards, mut fault) = (Vec::<Board>::new(), None);
    for finding in scan(text, hints).findings {
        match finding.found {
            Ok(Found { content: Content::Board(board), .. }) => boards.push(*board),
            Ok(Found { content: Content::Record(record), .. }) => {
                let numbers = record.puzzle.layout().numbers;
                boards.push(Board::new(numbers, 1, Token::line("", 1)));
            }
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    let board = match (boards.iter().rfind(|board| board.numbers.columns() == size), fault) {
        // An earlier board, such as the puzzle, must not stand in for an answer that is damaged.
        (Some(board), Some(fault)) if board.blanks() > 0 && fault.line() > board.line => {
            return Err(fault);
        }
        (None, Some(fault)) => return Err(fault),
        (board, _) => board.or(boards.last()),
    };
    let board = board.ok_or_else(|| {
        ReadError::new(format!("expected a board of {size}x{size} cells")).unplaced()
    })?;
    Ok((board.numbers.map(|number| number.min(255) as u8), board.marks.clone()))
}
