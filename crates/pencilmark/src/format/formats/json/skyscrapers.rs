//! The JSON record of a Skyscrapers puzzle.

use super::{Field, Fields, Recorded};
use crate::format::ReadError;
use crate::{Clues, Side, Skyscrapers};

impl Recorded for Skyscrapers {
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        let clues = fields.required("clues", |value| read_clues(value.object()?))?;
        fields.require_size(clues.size(), clues.size())?;
        match fields.optional("givens", |value| value.grid())? {
            Some(givens) => Ok(Self::new(clues).with_givens(givens)?),
            None => Ok(Self::new(clues)),
        }
    }

    fn to_fields(&self) -> Vec<(&'static str, Field)> {
        let side = |&side: &Side| (side.name(), Field::list(self.clues().side(side).to_vec()));
        let clues = Field::Object(Side::ALL.iter().map(side).collect());
        let mut fields = vec![("size", self.size().into()), ("clues", clues)];
        if self.givens().values().iter().any(|&height| height != 0) {
            fields.push(("givens", self.givens().into()));
        }
        fields
    }
}

fn read_clues(mut sides: Fields<'_>) -> Result<Clues, ReadError> {
    let mut numbers = Vec::with_capacity(4 * Skyscrapers::MAX_SIZE);
    let mut size = None;
    for side in Side::ALL {
        sides.required(side.name(), |value| {
            let found = value.list(&mut numbers)?;
            match *size.get_or_insert(found) {
                size if size == found => Ok(()),
                size => Err(value.expected(format_args!("{size} clues, as on top, not {found}"))),
            }
        })?;
    }
    sides.refuse_rules()?;
    Ok(Clues::new(numbers)?)
}
