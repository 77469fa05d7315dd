//! Latin squares with constraints: variant Sudoku, Calcudoku and Futoshiki.

mod amend;
pub(crate) mod constraints;
mod generate;
mod model;
mod puzzle;
mod reason;
mod rules;
mod search;
#[cfg(all(test, feature = "formats"))]
mod tests;

pub use constraints::Constraint;
pub use puzzle::Variant;
