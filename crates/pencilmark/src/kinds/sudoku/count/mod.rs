//! Counting the solutions of a plain 9x9 Sudoku without visiting them.
//!
//! Once it is known which three digits each column has in each box, the three bands no longer
//! touch, and their numbers of fillings multiply. So only those choices are searched.
//!
//! # Words
//!
//! - A *chute* is a band or a stack.
//! - A *split* deals the nine digits among the three rows of a box, or among its three columns. The
//!   two splits together fix every cell of the box.
//! - A *plan* of a chute is a split for each of its boxes, such that each line has every digit.

mod bit_rows;
mod boxes;
mod cases;
mod chutes;
mod product;
#[cfg(test)]
mod tests;

pub(super) use cases::count;
