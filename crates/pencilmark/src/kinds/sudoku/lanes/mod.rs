//! The kernel for plain 9x9 Sudoku.
//!
//! A cell's candidates are nine bits of a 16-bit word, and a vector holds the same cell of several
//! boxes, one in each lane. The cells of a box are then simply different registers, and deduction
//! is a fixed sequence of ANDs and ORs ([`deduce`]). The lanes are filled in one of two ways:
//!
//! ```text
//!   batch: a puzzle in each lane            single: a box in each lane
//!
//!   r1c1  [ A | B | C | D | .. ]            top left cell    [ box 1 | box 2 | box 3 | .. ]
//!   r1c2  [ A | B | C | D | .. ]            top middle cell  [ box 1 | box 2 | box 3 | .. ]
//!    ..      81 vectors                      ..                  9 vectors
//! ```
//!
//! [`batch`] has the most throughput, and [`single`] answers one puzzle soonest. For a count
//! or a hard puzzle, [`together`] fills the lanes of a batch with parts of one search.
//!
//! # Words
//!
//! - A *band* is three boxes side by side, and a *stack* three above one another.
//! - A *triad* is the three cells where a box meets a row (*across*) or a column (*down*).
//! - A *sweep* makes every deduction once in every box.

mod batch;
mod branch;
mod deduce;
mod single;
mod sweep;
#[cfg(test)]
mod tests;
mod together;
mod transpose;
mod words;
mod x86;

pub(crate) use batch::solve_classics;
pub(super) use single::first_solutions;
pub(super) use together::count;
pub(super) use words::index;
