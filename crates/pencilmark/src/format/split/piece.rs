//! What a text is cut into.

use crate::format::ReadError;

pub(crate) enum Piece<'a> {
    /// A line of plain text, and its number.
    Line(&'a str, usize),
    /// The line that names a table's columns.
    Header(&'a Header),
    /// The cells of a row of that table, and its line.
    Row(&'a [&'a str], usize),
    /// An object, or an item of an array. It may be damaged.
    Json { text: &'a str, line: usize, column: usize },
    /// The cells of a `<game>` of OpenSudoku.
    Game { data: &'a str, line: usize, column: usize },
    /// Something that cannot be read.
    Fault(ReadError),
    /// The same, and nothing after it can be.
    Fatal(ReadError),
}

/// The names of a table's columns.
pub(crate) struct Header {
    /// In lower case.
    pub(crate) names: Vec<String>,
    /// The column that is wanted.
    pub(crate) main: usize,
    pub(crate) id: Option<usize>,
    pub(super) delimiter: u8,
}

/// Takes each piece as it is cut.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Piece<'_>);

/// A line that ends a grid, for a container to put between two. It is Markdown's fence.
pub(crate) const BREAK: &str = "```";

const BINARY: &str = "expected text, but this is binary data";

pub(crate) fn binary_data() -> ReadError {
    ReadError::new(BINARY)
}

pub(crate) fn is_binary_data(error: &ReadError) -> bool {
    error.reason() == BINARY
}
