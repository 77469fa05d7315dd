//! The rectangles that the rating scale leaves out.
//!
//! Take four cells in two rows, two columns and two boxes, none of them given. If the solution had
//! `a` on one diagonal and `b` on the other, swapping them would give a second solution. That holds
//! whatever candidates are left, and whichever of the cells a player has filled.

mod avoidable;
mod corners;
mod hidden;
mod incomplete;

pub(crate) use avoidable::{AVOIDABLE_RECTANGLE, find as avoidable, say as say_avoidable};
pub(crate) use hidden::{HIDDEN_RECTANGLE, find as hidden, say as say_hidden};
pub(crate) use incomplete::find as incomplete;
