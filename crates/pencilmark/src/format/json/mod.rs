//! Pencilmark's JSON records. What is particular to a kind is in that kind's `record.rs`.

mod fields;
mod stream;
mod value;
mod write;

pub(crate) use fields::Fields;
pub(super) use stream::{Stream, opens};
pub(crate) use write::Field;

use super::{ReadError, ReadOptions, Record};
use crate::{Kind, Puzzle};

/// A kind of puzzle that has a JSON record.
pub(crate) trait Recorded: Sized {
    /// Takes the keys that it knows. The caller refuses those that are left and may be rules.
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError>;

    /// The keys that follow `id` and `kind`.
    fn to_fields(&self) -> Vec<(&'static str, Field)>;
}

/// Makes [`Puzzle`] hand its record to its kind.
macro_rules! dispatch_records {
    ($($kind:ident),+) => {
        impl Puzzle {
            pub(crate) fn from_fields(
                kind: Kind,
                fields: &mut $crate::format::Fields<'_>,
            ) -> Result<Self, $crate::format::ReadError> {
                match kind {
                    $(Kind::$kind => $crate::format::Recorded::from_fields(fields).map(Self::$kind)),+
                }
            }

            pub(crate) fn to_fields(&self) -> Vec<(&'static str, $crate::format::Field)> {
                match self {
                    $(Self::$kind(puzzle) => $crate::format::Recorded::to_fields(puzzle)),+
                }
            }
        }
    };
}
pub(crate) use dispatch_records;

fn read_record(mut fields: Fields<'_>, options: &ReadOptions) -> Result<Record, ReadError> {
    let id = fields.optional("id", |value| value.id())?;
    match read_puzzle(&mut fields, options) {
        Ok(puzzle) => Ok(Record::new(puzzle).with_id(id)),
        Err(error) => Err(error.with_id(id)),
    }
}

fn read_puzzle(fields: &mut Fields<'_>, options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let named = fields.optional("kind", |value| {
        value.text()?.trim().parse::<Kind>().map_err(|unknown| ReadError::new(unknown.to_string()))
    })?;
    let kind = named.or(options.kind).ok_or_else(|| fields.missing("kind"))?;
    let puzzle = Puzzle::from_fields(kind, fields)?;
    fields.refuse_rules()?;
    Ok(puzzle)
}
