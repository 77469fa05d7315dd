//! What every puzzle is made of. Nothing here knows a kind of puzzle.

pub(crate) mod budget;
pub(crate) mod clue;
pub(crate) mod error;
pub(crate) mod grid;
pub(crate) mod house;
pub(crate) mod lists;
pub(crate) mod random;
pub(crate) mod simd;
pub(crate) mod symmetry;
pub(crate) mod threads;
pub(crate) mod values;
pub(crate) mod words;
