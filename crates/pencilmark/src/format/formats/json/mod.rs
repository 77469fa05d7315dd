//! JSON: Pencilmark's own records, and puzzles in other people's documents. What is particular to a
//! kind is in the file of its name.

mod beside;
mod field;
mod fields;
mod hitori;
mod own;
mod places;
mod recorded;
mod rows;
mod skyscrapers;
mod sudoku;
mod value;
mod variant;
mod walk;
mod write;

use field::Field;
use fields::Fields;
use recorded::Recorded;
pub(crate) use rows::row;
pub(crate) use walk::{read, read_sound};
