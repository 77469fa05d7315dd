//! An answer as text, as a line or as CSV. Its JSON is the library's.

pub(crate) mod csv;
mod drafts;
pub(crate) mod line;
pub(crate) mod scan;
pub(crate) mod teaching;
pub(crate) mod text;
mod words;
