//! A player's answer, whole or partial, to a puzzle that is known.

use std::borrow::Cow;

use serde_json::Value;

use super::shading;
use crate::format::formats::{FORMS, ss};
use crate::format::options::Hints;
use crate::format::parser::found_in;
use crate::format::recognise::reading::Found;
use crate::format::record::Work;
use crate::format::split::json::syntax;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Cell, Entry, Grid, Kind, Position, Puzzle, Values};

/// The keys under which a JSON object may hold an answer, likeliest first.
const KEYS: [&str; 7] = ["answer", "progress", "entries", "solution", "givens", "grid", "board"];

/// Reads an answer to `puzzle`, as [`Puzzle::check`] takes it.
///
/// The text may be anything that `solve` prints, a line of cells, rows, a drawing or JSON. In
/// Hitori a shaded cell is `1`, `#`, `B` or `[5]`, a white one is `0`, `.`, `O` or its own number,
/// and an undecided one is `?`. Of several boards, the last is the answer.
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
    read_work(text, puzzle, true).map(|work| work.entries)
}

/// Reads a game in progress: the entries, as [`read_answer`] does, and the player's
/// [pencil marks](Position::with_marks) if the text has any. In Hitori, a dot or a bare number is
/// undecided unless another symbol says that.
pub fn read_progress(text: &str, puzzle: &Puzzle) -> Result<Position, ReadError> {
    read_work(text, puzzle, false)?.on(puzzle).map_err(|misfit| ReadError::from(misfit).unplaced())
}

pub(in crate::format) fn read_work(
    text: &str,
    puzzle: &Puzzle,
    is_final: bool,
) -> Result<Work, ReadError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (text, pencilled) = unwrap_json(&text)?;
    let work = match (saved_game(&text), puzzle.layout()) {
        (Some(saved), _) => saved.map(|record| work_of(&record, is_final)),
        (None, layout) => match layout.entry {
            Entry::Shading => shading::read(&text, &layout.numbers, is_final)
                .map(|entries| Work { entries, marks: None }),
            Entry::Digits(size) => digits(&text, size.into()),
        },
    };
    // The lines of a text that was made here are not the player's.
    let is_remade = matches!(text, Cow::Owned(_));
    let Work { entries, marks } =
        work.map_err(|error| if is_remade { error.unplaced() } else { error })?;
    Ok(Work { entries, marks: marks.or(pencilled) })
}

/// The text of the answer in a JSON object or array, and the candidates beside it.
fn unwrap_json(text: &str) -> Result<(Cow<'_, str>, Option<Grid<Values>>), ReadError> {
    let value = match serde_json::from_str::<Value>(text) {
        Ok(value @ (Value::Object(_) | Value::Array(_))) => value,
        Err(error) if text.trim_start().starts_with("{\"") => {
            return Err(syntax(&error));
        }
        _ => return Ok((text.into(), None)),
    };
    let inner =
        if value.is_array() { Some(&value) } else { KEYS.iter().find_map(|&key| value.get(key)) };
    let inner = inner
        .ok_or_else(|| ReadError::new("expected the key \"solution\" or \"answer\"").unplaced())?;
    Ok((
        flatten(inner).into(),
        candidates(&value["candidates"]).or_else(|| candidates(&value["marks"])),
    ))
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

/// The game of a text that a program saved, with its puzzle and its moves.
fn saved_game(text: &str) -> Option<Result<Record, ReadError>> {
    let opens =
        |line| FORMS.iter().any(|form| form.is_saved_game && (form.opens)(Token::line(line, 1)));
    let is_saved =
        text.lines().take(20).any(opens) || text.lines().next_back().is_some_and(ss::is_move);
    is_saved.then(|| found_in(text, Hints::default()).pop())?.map(|found| found.record)
}

fn work_of(record: &Record, is_final: bool) -> Work {
    let start =
        || Work { entries: Position::new(record.puzzle.clone()).entries().clone(), marks: None };
    let mut work = record.work.as_deref().cloned().unwrap_or_else(start);
    // A player who only shades leaves the white cells as they are.
    if is_final
        && record.puzzle.layout().entry == Entry::Shading
        && !work.entries.values().contains(&Entry::WHITE)
    {
        work.entries =
            work.entries.map(|entry| if entry == Entry::UNDECIDED { Entry::WHITE } else { entry });
    }
    work
}

/// The last board of this size, or else the last of any.
fn digits(text: &str, size: usize) -> Result<Work, ReadError> {
    let hints = Hints { kind: Some(Kind::Sudoku), size: Some(size), ..Hints::default() };
    let (mut boards, mut fault) = (Vec::new(), None);
    for found in found_in(text, hints) {
        match board(found, size) {
            Ok(board) => boards.push(board),
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    let board = match (boards.iter().rfind(|(work, _)| work.entries.columns() == size), fault) {
        // An earlier board, such as the puzzle, must not stand in for an answer that is damaged.
        (Some((work, line)), Some(fault))
            if work.entries.values().contains(&0) && fault.line() > *line =>
        {
            return Err(fault);
        }
        (None, Some(fault)) => return Err(fault),
        (board, _) => board.or(boards.last()),
    };
    let missing = || ReadError::new(format!("expected a board of {size}x{size} cells")).unplaced();
    board.map(|(work, _)| work.clone()).ok_or_else(missing)
}

/// What was found as a player's work, whether or not it makes a puzzle, and its line.
fn board(found: Found, size: usize) -> Result<(Work, usize), ReadError> {
    let Some(board) = found.board else {
        return found.record.map(|record| (work_of(&record, false), record.line()));
    };
    let has_rim = board.size() == Some(size + 2) && board.rim().is_some();
    let board = if has_rim { board.part(Cell::new(1, 1), size) } else { board };
    Ok((
        Work { entries: board.numbers.map(|number| number.min(255) as u8), marks: board.marks },
        board.line,
    ))
}
