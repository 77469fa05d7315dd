//! What a kind of puzzle provides for its JSON record.

use super::field::Field;
use super::fields::Fields;
use crate::format::ReadError;

/// A kind of puzzle that has a JSON record.
pub(crate) trait Recorded: Sized {
    /// Takes the keys that it knows. The caller refuses those that are left and may be rules.
    fn from_fields(fields: &mut Fields<'_>) -> Result<Self, ReadError>;

    /// The keys that follow `id` and `kind`.
    fn to_fields(&self) -> Vec<(&'static str, Field)>;
}
