//! How much input may ask for. Each limit is far above what any real puzzle needs.

/// The bytes in a line of text or an XML tag.
pub(super) const LINE: usize = 1 << 20;

/// The bytes of what must be held whole to be read: a JSON object, a web page, or a workbook once
/// it is unpacked. A JSON array or an XML document of many puzzles may be of any length.
pub(super) const DOCUMENT: usize = 32 << 20;

/// How deep JSON, or tables in a web page, may nest.
pub(super) const NESTING: usize = 32;

/// How many times a puzzle may be wrapped, as in a link in a JSON string in a table's cell.
pub(super) const WRAPPING: usize = 4;

/// How many times its own size gzip data may grow. One puzzle repeated for ever reaches about 300.
pub(super) const EXPANSION: u64 = 500;

/// The output below which [`EXPANSION`] is not applied.
pub(super) const FREE_EXPANSION: u64 = 16 << 20;

/// The characters in a row of a grid.
pub(super) const ROW: usize = 4096;

/// The lines that are held back while it is unclear where the first grid ends. A `.puz` file may
/// put each of 100x100 numbers on a line of its own.
pub(super) const BLOCK: usize = 10_240;

/// The lines in a row that may hold nothing like a puzzle.
pub(super) const BARREN: usize = 200_000;

/// The characters of an address that is packed by lz-string, whose text can grow with their square.
pub(super) const ADDRESS: usize = 8192;

/// The nodes that the solver may spend on one reading, to tell whether it has one solution.
pub(super) const TRIAL: u64 = 20_000;

/// The ways in which one spreadsheet is cut.
pub(super) const READINGS: usize = 48;

/// The bytes in a file of answers: the solutions of more than a million puzzles.
pub(super) const ANSWERS: u64 = 128 << 20;
