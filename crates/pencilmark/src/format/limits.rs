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
