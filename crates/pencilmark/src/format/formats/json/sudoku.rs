//! The JSON record of a Sudoku.

use super::{Field, Fields, Recorded};
use crate::format::ReadError;
use crate::shared::latin::Latin;
use crate::{Sudoku, Values};

impl Sudoku {
    /// With the `box` or the `regions` of a record, if it has any.
    pub(crate) fn with_regions_from(mut self, fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        if let Some((rows, columns)) = fields.optional("box", |value| value.pair())? {
            self = self.with_box(rows, columns)?;
        }
        if let Some(regions) = fields.optional("regions", |value| value.grid())? {
            self = self.with_regions(regions)?;
        }
        Ok(self)
    }
}

impl Recorded for Sudoku {
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        let candidates = fields.optional("candidates", |value| value.candidates())?;
        let givens = match (fields.optional("givens", |value| value.grid())?, &candidates) {
            (Some(givens), _) => givens,
            (None, Some(candidates)) => candidates.map(|_| 0),
            (None, None) => return Err(fields.missing("givens")),
        };
        let mut sudoku = Self::new(givens)?;
        fields.require_size(sudoku.size(), sudoku.size())?;
        sudoku = sudoku.with_regions_from(fields)?;
        if let Some(candidates) = candidates {
            sudoku = sudoku.with_candidates(candidates)?;
        }
        Ok(sudoku.with_diagonal(fields.optional("diagonal", |value| value.flag())? == Some(true)))
    }

    fn to_fields(&self) -> Vec<(&'static str, Field)> {
        self.latin().to_fields()
    }
}

impl Latin {
    pub(super) fn to_fields(&self) -> Vec<(&'static str, Field)> {
        let houses = self.houses();
        let mut fields = vec![("size", self.size().into()), ("givens", self.givens().into())];
        let unusual = houses.box_shape().filter(|&shape| shape != Sudoku::default_box(self.size()));
        fields.extend(unusual.map(|(rows, columns)| ("box", Field::list([rows, columns]))));
        fields.extend(houses.jigsaw().map(|regions| ("regions", regions.into())));
        fields.extend(houses.has_diagonals().then_some(("diagonal", Field::Flag(true))));
        fields.extend(self.candidates().map(|candidates| ("candidates", candidates.into())));
        fields
    }
}

impl From<Values> for Field {
    fn from(digits: Values) -> Self {
        Self::list(digits.iter())
    }
}
