//! Each file names some techniques, finds them, and words them in its `say` functions.

pub(super) mod alone;
pub(super) mod bounds;
pub(super) mod needs;
pub(super) mod search;
pub(super) mod sight;
pub(super) mod singles;
pub(super) mod together;
pub(super) mod totals;
