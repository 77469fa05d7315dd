//! The JSON record of a Hitori.

use super::{Field, Fields, Recorded};
use crate::Hitori;
use crate::format::ReadError;

impl Recorded for Hitori {
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError> {
        let grid = fields.required("grid", |value| value.grid())?;
        fields.require_size(grid.rows(), grid.columns())?;
        let spare_shading = fields.optional("spare_shading", |value| value.flag())?;
        Ok(Self::new(grid).with_spare_shading(spare_shading != Some(false)))
    }

    fn to_fields(&self) -> Vec<(&'static str, Field)> {
        let grid = self.grid();
        let size = Field::list([grid.rows(), grid.columns()]);
        let mut fields = vec![("size", size), ("grid", grid.into())];
        fields.extend((!self.spare_shading()).then_some(("spare_shading", Field::Flag(false))));
        fields
    }
}
