//! Pencilmark's own records.

use super::fields::{Fields, MISSING};
use super::{Field, Recorded, variant};
use crate::format::options::Hints;
use crate::format::{ReadError, Record};
use crate::{Kind, Puzzle, Sudoku};

impl Puzzle {
    fn from_fields(kind: Kind, fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        match kind {
            Kind::Sudoku => variant::constrained(Recorded::from_fields(fields)?, fields),
            Kind::Latin => Recorded::from_fields(fields).map(Self::Variant),
            Kind::Skyscrapers => Recorded::from_fields(fields).map(Self::Skyscrapers),
            Kind::Hitori => Recorded::from_fields(fields).map(Self::Hitori),
        }
    }

    pub(super) fn to_fields(&self) -> Vec<(&'static str, Field)> {
        match self {
            Self::Sudoku(puzzle) => puzzle.to_fields(),
            Self::Skyscrapers(puzzle) => puzzle.to_fields(),
            Self::Hitori(puzzle) => puzzle.to_fields(),
            Self::Variant(puzzle) => puzzle.to_fields(),
        }
    }
}

/// The record of this kind that the keys make.
pub(super) fn as_kind(
    kind: Kind,
    mut fields: Fields<'_>,
    hints: Hints,
) -> Result<Record, ReadError> {
    let record = Record::new(Puzzle::from_fields(kind, &mut fields)?);
    if !hints.no_other_rules {
        fields.refuse_rules()?;
    }
    Ok(record)
}

/// The record that keys with no `kind` make, if they are those of any. Each kind refuses the keys of
/// the others, so at most one takes it.
pub(super) fn as_any(fields: &Fields<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    let kinds = Kind::ALL.iter().filter(|&&kind| hints.allows(kind));
    // Other programs call any board a grid, and a Latin square has no key of its own.
    let kinds =
        kinds.filter(|&&kind| !matches!(kind, Kind::Hitori | Kind::Latin) || hints.kind.is_some());
    let is_near = |tried: &Result<_, ReadError>| !tried.as_ref().is_err_and(is_missing);
    kinds
        .map(|&kind| as_kind(kind, fields.clone(), hints))
        .filter(is_near)
        .min_by_key(Result::is_err)
}

/// Whether the fault is only that a key is missing.
pub(super) fn is_missing(error: &ReadError) -> bool {
    error.reason().starts_with(MISSING)
}

/// A puzzle in another format, with the keys beside it that mean what they do in a record.
pub(super) fn with_rules(mut record: Record, fields: &mut Fields<'_>) -> Result<Record, ReadError> {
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
        Some(struck) => {
            Some(crate::Position::new(record.puzzle.clone()).with_struck(&struck)?.unstruck())
        }
        None => marks,
    };
    Ok(record.with_work(entries, left))
}
