//! An engine for Sudoku, Skyscrapers and Hitori.
#![forbid(unsafe_code)]

// What every kind of puzzle is made of.
mod budget;
mod error;
mod grid;
mod house;
mod symmetry;
mod values;
mod words;

// What can be asked of any puzzle.
mod batch;
mod check;
mod edit;
mod generate;
mod inspect;
mod puzzle;
mod reason;
mod search;
mod simd;
mod solver;
mod verdict;

// The kinds.
mod hitori;
mod latin;
mod skyscrapers;
mod sudoku;

// Text and pictures.
#[cfg(feature = "formats")]
pub mod format;
#[cfg(feature = "formats")]
mod json;
mod render;

pub use budget::{Budget, Cancel, Counters};
pub use check::{Judgement, Violation};
pub use error::Malformed;
pub use grid::{Cell, Grid};
pub use house::{House, Side};
pub use puzzle::{Kind, Puzzle};
pub use symmetry::Symmetry;
pub use values::Values;
pub use words::UnknownWord;

pub use batch::ClassicOutcome;
pub use inspect::{Clue, Inspection};
pub use simd::Simd;
pub use solver::{Count, Outcome, Solutions, Solver};
pub use verdict::{Reason, Solution, Status, Verdict};

pub use reason::{Candidate, Cause, Chain, Level, Link, Premises, Rating, Step, Technique};
pub use reason::{Deduction, Difficulty, Explanation, Improper};
pub use reason::{Hint, Mistake, Nudge, Position, Stage};

pub use generate::{Distinct, Fingerprint, Generated, Generator, Order, Unmet};

pub use hitori::Hitori;
pub use skyscrapers::{Clues, Skyscrapers};
pub use sudoku::{Classic, Sudoku};

pub use render::{Book, Drawing, Emphasis, Entry, Layout, Paper, Style};
