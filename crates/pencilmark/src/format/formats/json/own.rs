//! Pencilmark's own records.

use super::fields::{Fields, MISSING};
use super::{Field, Recorded, variant};
use crate::format::formats::keys::{self, Meaning};
use crate::format::options::Hints;
use crate::format::{ReadError, Record};
use crate::{Kind, Puzzle};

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

/// The record of an object that names its kind. `None` if it lacks a key of that kind, and has the
/// puzzle under another, as the results of `inspect` have.
pub(super) fn named(
    kind: Kind,
    fields: &Fields<'_>,
    hints: Hints,
) -> Option<Result<Record, ReadError>> {
    let record = as_kind(kind, fields.clone(), hints);
    (!is_incomplete(&record) || !has_puzzle(fields)).then_some(record)
}

/// The record that keys with no `kind` make, if they are those of any. Each kind refuses the keys
/// of the others, so at most one takes it.
pub(super) fn unnamed(fields: &Fields<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    // Other programs call any board a grid, and a Latin square has no key of its own.
    let kinds = hints.kind.map_or(vec![Kind::Sudoku, Kind::Skyscrapers], |kind| vec![kind]);
    let tries = kinds.into_iter().map(|kind| as_kind(kind, fields.clone(), hints));
    let record = tries.filter(|record| !is_incomplete(record)).min_by_key(Result::is_err)?;
    // A fault is this format's only if the grid is laid out its way.
    let is_nested = |value: &str| value.starts_with(['[', '{']) && value[1..].contains(['[', '{']);
    let is_laid_out = ["givens", "clues"].iter().any(|key| fields.peek(key).is_some_and(is_nested));
    (record.is_ok() || is_laid_out && !has_puzzle(fields)).then_some(record)
}

fn as_kind(kind: Kind, mut fields: Fields<'_>, hints: Hints) -> Result<Record, ReadError> {
    let record = Record::new(Puzzle::from_fields(kind, &mut fields)?);
    if !hints.no_other_rules {
        fields.refuse_rules()?;
    }
    Ok(record)
}

fn is_incomplete(record: &Result<Record, ReadError>) -> bool {
    record.as_ref().is_err_and(|error| error.reason().starts_with(MISSING))
}

/// Whether an object has a key for a whole puzzle, beside those of Pencilmark's records.
fn has_puzzle(fields: &Fields<'_>) -> bool {
    let is_whole =
        |key| keys::meaning(key) == Meaning::Puzzle && !["givens", "clues"].contains(&key);
    fields.iter().any(|(key, _)| is_whole(key))
}
