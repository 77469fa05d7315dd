//! The JSON record of a Latin square, and the constraints that it or a Sudoku may have.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};

use super::value::Value;
use super::{Field, Fields, Recorded};
use crate::format::ReadError;
use crate::shared::latin::{Houses, Latin};
use crate::{Constraint, Puzzle, Sudoku, Variant};

/// The Sudoku as it is if the record lists no constraints, and otherwise a variant of it.
pub(super) fn constrained(sudoku: Sudoku, fields: &mut Fields<'_>) -> Result<Puzzle, ReadError> {
    match constraints(fields)? {
        constraints if constraints.is_empty() => Ok(sudoku.into()),
        constraints => Ok(Variant::sudoku(sudoku, constraints)?.into()),
    }
}

impl Recorded for Variant {
    /// Of the kind `latin`.
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        if let Some(key) = ["box", "regions"]
            .into_iter()
            .find(|key| fields.peek(key).is_some_and(|it| it != "null"))
        {
            return Err(ReadError::new(format!("a Latin square has no \"{key}\"; a sudoku has")));
        }
        let square = Sudoku::from_fields(fields)?.into_latin();
        let houses = Houses::lines(square.size()).with_diagonals(square.houses().has_diagonals());
        Ok(Self::new(square.with_houses(houses), constraints(fields)?)?)
    }

    fn to_fields(&self) -> Vec<(&'static str, Field)> {
        let mut fields = Latin::to_fields(self.square());
        fields.push(("constraints", Field::Constraints(self.constraints().to_vec())));
        fields
    }
}

fn constraints(fields: &mut Fields<'_>) -> Result<Vec<Constraint>, ReadError> {
    let read = |value: Value<'_>| {
        if !value.json().starts_with('[') {
            return Err(value.expected("a list"));
        }
        let (mut list, mut json) = (Vec::new(), serde_json::Deserializer::from_str(value.json()));
        match json.deserialize_seq(Collector(&mut list)).and_then(|()| json.end()) {
            Ok(()) => Ok(list),
            Err(error) => {
                let message = error.to_string();
                let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
                let cause: String = cause.chars().filter(|it| !it.is_control()).take(500).collect();
                Err(ReadError::new(format!("constraint {}: {cause}", list.len() + 1)))
            }
        }
    };
    fields.optional("constraints", read).map(Option::unwrap_or_default)
}

/// Keeps what it has read, so that the number of a bad constraint is known.
struct Collector<'a>(&'a mut Vec<Constraint>);

impl<'de> Visitor<'de> for Collector<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of constraints")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(constraint) = list.next_element()? {
            self.0.push(constraint);
        }
        Ok(())
    }
}
