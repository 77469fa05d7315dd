//! The first stage: from bytes to pieces. It knows containers, and no puzzles.

// From bytes to text.
pub(crate) mod decode;
pub(crate) mod window;
#[cfg(feature = "workbooks")]
mod workbook;

// From text to pieces.
pub(crate) mod delimited;
mod html;
pub(crate) mod json;
pub(crate) mod object;
pub(crate) mod piece;
pub(crate) mod splitter;
mod xml;

// From a line of plain text to tokens.
pub(crate) mod line;
pub(crate) mod markup;
pub(crate) mod rows;
pub(crate) mod tidy;
pub(crate) mod token;
