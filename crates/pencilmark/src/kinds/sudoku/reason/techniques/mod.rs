//! The techniques that only Sudoku has. A file names its techniques, finds them and words them.

pub(super) mod alternating;
pub(super) mod blossom;
pub(super) mod bug;
pub(super) mod colouring;
pub(super) mod complex_fish;
pub(super) mod direct;
pub(super) mod exclusion;
pub(super) mod finned;
pub(super) mod loops;
pub(super) mod multi_colouring;
pub(super) mod rectangles;
pub(super) mod remote_pair;
pub(super) mod sue_de_coq;
pub(super) mod trial;
pub(super) mod two_houses;
pub(super) mod w_wing;
pub(super) mod wings;

// What several of them share.
mod deadly;
mod links;
