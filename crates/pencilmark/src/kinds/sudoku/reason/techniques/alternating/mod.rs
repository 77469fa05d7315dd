//! Alternating chains whose nodes may be groups of cells, and whose strong links may be almost
//! locked sets. The chains of the rating scale, which has neither, are in `shared/latin`.

mod graph;
mod path;
mod search;
mod sort;
mod two_sets;

pub(super) use path::{cite, link};
pub(crate) use search::find;
pub(crate) use sort::{ALS_CHAIN, ALS_XY_WING, GROUPED_CHAIN, Sort};
pub(crate) use two_sets::{ALS_XZ, WXYZ_WING, als_xz, say_wxyz_wing, wxyz_wing};
