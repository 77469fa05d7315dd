//! The techniques that only Sudoku has. A file names its techniques, finds them and words them.

pub(super) mod bug;
pub(super) mod colouring;
pub(super) mod direct;
pub(super) mod exclusion;
pub(super) mod finned;
pub(super) mod loops;
pub(super) mod trial;
pub(super) mod two_houses;
pub(super) mod w_wing;
pub(super) mod wings;

// What several of them share.
mod deadly;
mod links;
