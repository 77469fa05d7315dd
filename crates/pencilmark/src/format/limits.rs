//! How much input may ask for. Each limit is far above what any real puzzle needs.

/// The bytes in a line of text, or in one JSON record or XML tag. An array or a document of many
/// puzzles may be of any length, even on one line.
pub(super) const RECORD: usize = 1 << 20;

/// How deep JSON may nest.
pub(super) const NESTING: usize = 32;

/// How many times its own size gzip data may grow. One puzzle repeated for ever reaches about 300.
pub(super) const EXPANSION: u64 = 500;

/// The output below which [`EXPANSION`] is not applied.
pub(super) const FREE_EXPANSION: u64 = 16 << 20;

/// The characters in a row of a grid.
pub(super) const ROW: usize = 4096;

/// The lines of grids that are held back while it is unclear where the first grid ends. A `.puz`
/// file may put each of 100x100 numbers on a line of its own.
pub(super) const BLOCK: usize = 10_240;

/// The lines in a row that may hold nothing like a puzzle.
pub(super) const BARREN: usize = 200_000;

/// The characters of an f-puzzles address. Its text can grow with the square of this.
pub(super) const LZ_STRING: usize = 8192;
