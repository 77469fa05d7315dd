//! Pencilmark's JSON records. What is particular to a kind is in the file of its name.

mod fields;
mod hitori;
mod skyscrapers;
mod split;
mod stream;
mod sudoku;
mod value;
mod variant;
mod write;

pub(crate) use fields::Fields;
pub(super) use stream::{Piece, Stream, opens, syntax};
pub(crate) use write::Field;

use super::hints::Hints;
use super::reader::read_one;
use super::{Format, ReadError, Record, fpuzzles};
use crate::{Kind, Puzzle, Sudoku};

/// A kind of puzzle that has a JSON record.
pub(crate) trait Recorded: Sized {
    /// Takes the keys that it knows. The caller refuses those that are left and may be rules.
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError>;

    /// The keys that follow `id` and `kind`.
    fn to_fields(&self) -> Vec<(&'static str, Field)>;
}

impl Puzzle {
    fn from_fields(kind: Kind, fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        match kind {
            Kind::Sudoku => variant::constrained(Recorded::from_fields(fields)?, fields),
            Kind::Latin => Recorded::from_fields(fields).map(Self::Variant),
            Kind::Skyscrapers => Recorded::from_fields(fields).map(Self::Skyscrapers),
            Kind::Hitori => Recorded::from_fields(fields).map(Self::Hitori),
        }
    }

    fn to_fields(&self) -> Vec<(&'static str, Field)> {
        match self {
            Self::Sudoku(puzzle) => puzzle.to_fields(),
            Self::Skyscrapers(puzzle) => puzzle.to_fields(),
            Self::Hitori(puzzle) => puzzle.to_fields(),
            Self::Variant(puzzle) => puzzle.to_fields(),
        }
    }
}

/// The keys under which other programs keep a whole puzzle, as text or as rows.
const LOOSE_KEYS: [&str; 5] = ["puzzle", "quizzes", "question", "board", "grid"];

fn read_record(mut fields: Fields<'_>, hints: Hints) -> (Format, Result<Record, ReadError>) {
    if !fields.has("kind") && fields.peek("grid").is_some_and(|grid| grid.contains('{')) {
        return (Format::Fpuzzles, fpuzzles::read(fields.record()).map(Record::new));
    }
    let record = fields.optional("id", |value| value.id()).and_then(|id| {
        match read_puzzle(&mut fields, hints) {
            Ok(puzzle) => Ok(Record::new(puzzle).with_id(id)),
            Err(error) => Err(error.with_id(id)),
        }
    });
    (Format::Json, record)
}

fn read_puzzle(fields: &mut Fields<'_>, hints: Hints) -> Result<Puzzle, ReadError> {
    let named = fields.optional("kind", |value| {
        value.text()?.trim().parse::<Kind>().map_err(|unknown| ReadError::new(unknown.to_string()))
    })?;
    let as_kind = |kind: Kind, fields: &mut Fields<'_>| {
        Puzzle::from_fields(kind, fields).and_then(|puzzle| fields.refuse_rules().map(|()| puzzle))
    };
    let kind = named.or(hints.kind);
    match (kind, LOOSE_KEYS.into_iter().find(|key| fields.has(key))) {
        (Some(kind), _) if named.is_some() => as_kind(kind, fields),
        (_, Some(key)) => {
            let own = kind.and_then(|kind| as_kind(kind, &mut fields.clone()).ok());
            own.map_or_else(|| read_loose(fields, key, hints), Ok)
        }
        (Some(kind), None) => as_kind(kind, fields),
        // Each kind refuses the keys of the others, so at most one takes the record.
        (None, None) => {
            // A Latin square has no key of its own, so it must be named.
            let kinds = Kind::ALL.iter().filter(|&&kind| kind != Kind::Latin);
            let tries = kinds.map(|&kind| as_kind(kind, &mut fields.clone()));
            let is_near = |tried: &Result<_, ReadError>| {
                tried
                    .as_ref()
                    .err()
                    .is_none_or(|error| !error.reason().starts_with(fields::MISSING))
            };
            tries
                .filter(is_near)
                .min_by_key(Result::is_err)
                .unwrap_or_else(|| Err(fields.missing("kind")))
        }
    }
}

/// A puzzle in any other format, as the value of `key`.
fn read_loose(
    fields: &mut Fields<'_>,
    key: &'static str,
    hints: Hints,
) -> Result<Puzzle, ReadError> {
    let puzzle = fields.required(key, |value| {
        value.require_valid()?;
        let text = value.text().unwrap_or_else(|_| value.compact().into());
        if text.contains('{') {
            return Err(value.expected("a puzzle as text or as rows"));
        }
        read_one(&text, hints.for_part()).map_err(|error| ReadError::new(error.reason()))
    })?;
    let board = puzzle.layout().numbers;
    fields.require_size(board.rows(), board.columns())?;
    let puzzle = with_rules(puzzle, fields)?;
    fields.refuse_rules().map(|()| puzzle)
}

/// With the rules that stand beside it, which mean what they do in a record of its kind.
fn with_rules(puzzle: Puzzle, fields: &mut Fields<'_>) -> Result<Puzzle, ReadError> {
    let Puzzle::Sudoku(sudoku) = puzzle else {
        let spare = fields.optional("spare_shading", |value| value.flag())?;
        return Ok(spare.into_iter().fold(puzzle, Puzzle::with_spare_shading));
    };
    let sudoku = sudoku.with_regions_from(fields)?;
    let diagonal = fields.optional("diagonal", |value| value.flag())?;
    variant::constrained(diagonal.into_iter().fold(sudoku, Sudoku::with_diagonal), fields)
}
