//! What the other keys of someone else's object say of the puzzle under one of them.

use super::fields::Fields;
use super::variant;
use crate::format::formats::keys::{self, Meaning};
use crate::format::options::Hints;
use crate::format::recognise::reading::Unwrap;
use crate::format::{ReadError, Record};
use crate::{Position, Puzzle, Sudoku};

/// The record with what these keys add, unless one may be a rule that was not read.
pub(super) fn applied(
    record: Record,
    mut fields: Fields<'_>,
    hints: Hints,
    unwrap: Unwrap,
) -> Result<Record, ReadError> {
    let record = with_rules(record, &mut fields)?;
    require_fit(&record, &fields, hints, unwrap)?;
    fields.retain(|key, _| !hints.no_other_rules && keys::meaning(key) != Meaning::Solution);
    fields.refuse_rules().map(|()| record)
}

/// Refuses a record if a solution among these keys shows other rules.
pub(super) fn require_fit(
    record: &Record,
    fields: &Fields<'_>,
    hints: Hints,
    unwrap: Unwrap,
) -> Result<(), ReadError> {
    let solutions = fields.iter().filter(|(key, _)| keys::meaning(key) == Meaning::Solution);
    let mut solutions = solutions.filter_map(|(_, value)| keys::text(value));
    solutions.try_for_each(|solution| keys::require_fit(&solution, record, hints, unwrap))
}

/// With the keys that mean what they do in a record.
fn with_rules(mut record: Record, fields: &mut Fields<'_>) -> Result<Record, ReadError> {
    let board = record.puzzle.layout().numbers;
    // Others may give the size of a box, or words.
    if fields.peek("size").is_some_and(|size| {
        !size.starts_with('"')
            && size.parse().ok().is_none_or(|side: usize| side.saturating_mul(side) != board.rows())
    }) {
        fields.require_size(board.rows(), board.columns())?;
    }
    record.puzzle = match record.puzzle {
        Puzzle::Sudoku(sudoku) => {
            let sudoku = sudoku.with_regions_from(fields)?;
            let diagonal = fields.optional("diagonal", |value| value.flag())?;
            variant::constrained(diagonal.into_iter().fold(sudoku, Sudoku::with_diagonal), fields)?
        }
        puzzle => {
            let spare = fields.optional("spare_shading", |value| value.flag())?;
            spare.into_iter().fold(puzzle, Puzzle::with_spare_shading)
        }
    };
    with_work(record, fields)
}

/// With the game that the page or a [`Position`](crate::Position) has saved beside the puzzle.
fn with_work(record: Record, fields: &mut Fields<'_>) -> Result<Record, ReadError> {
    let Some(entries) = fields.optional("entries", |value| value.grid())? else {
        return Ok(record);
    };
    let marks = fields.optional("marks", |value| value.candidates())?;
    let left = match fields.optional("struck", |value| value.candidates())? {
        Some(struck) => Some(Position::new(record.puzzle.clone()).with_struck(&struck)?.unstruck()),
        None => marks,
    };
    Ok(record.with_work(entries, left))
}
