//! An engine for Sudoku, Skyscrapers and Hitori. It solves them, proves whether the answer is the
//! only one, explains them as a person would, rates them and makes new ones.
//!
//! # Solving
//!
//! A [`Puzzle`] is parsed from any usual [format](mod@format), or built from a [`Grid`]. Its
//! [`Verdict`] carries the evidence: the solution, two of them, or the reason that there is none.
//!
//! ```
//! use pencilmark::{Judgement, Puzzle, Verdict};
//!
//! let puzzle: Puzzle = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1".parse()?;
//! let Verdict::Unique(solution) = puzzle.solve() else { panic!("it has one solution") };
//! assert_eq!(solution.to_line(), "1342421334212134");
//! assert_eq!(puzzle.check(&solution), Judgement::Correct);
//!
//! let Verdict::None(reason) = "1..1............".parse::<Puzzle>()?.solve() else { panic!() };
//! assert_eq!(reason.to_string(), "1 repeats in row 1, at r1c1 and r1c4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] holds the options. It counts, lists, and solves batches, which is the fast way
//! for 9x9 Sudoku. It solves a batch on one thread, so give each of yours a share.
//!
//! ```
//! use std::time::Duration;
//! use pencilmark::{Budget, Grid, Puzzle, Solver, Status, Sudoku};
//!
//! let empty = Puzzle::from(Sudoku::new(Grid::new(4, 4, vec![0; 16])?)?);
//! let solver = Solver::new().with_budget(Budget::unlimited().with_timeout(Duration::from_secs(5)));
//! assert_eq!(solver.count(&empty, None).count, 288);
//! assert_eq!(solver.solutions(&empty).take(3).count(), 3);
//! assert_eq!(solver.solve_batch([&empty])[0].verdict.status(), Status::Multiple);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Explaining and playing
//!
//! A [`Step`] is data, and [`Puzzle::sentence`] words it. A [`Position`] is a game in progress.
//!
//! ```
//! use pencilmark::{Level, Position, Puzzle};
//!
//! let puzzle: Puzzle = ".1.....23.....3.".parse()?;
//! let explanation = puzzle.explain()?;
//! assert_eq!(explanation.difficulty.level, Level::Easy);
//!
//! let mut position = Position::new(puzzle.clone());
//! for step in &explanation.steps {
//!     println!("{}", puzzle.sentence(step));
//!     position = position.after(step)?;
//! }
//! assert!(position.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `formats` (default) | Reading and writing files, results as JSON through `serde`, and requests in `ask` |
//! | `schema` | The JSON Schema of requests and replies, `ask::schema` |
//! | `clap` | The options in `ask` as `clap::Args`, which the command is built from |
//! | `pdf` | A [`Book`] as PDF, and in `print` the typeset interior of a bound book |
//! | `png` | Pages and boards as PNG |
//! | `scan` | Reading puzzles from photos and screenshots, in `scan` and wherever a file is read |
//!
//! # What may change
//!
//! A program written against one release keeps working in later ones. Wording, the fine detail of
//! ratings, the counters, the solutions picked of an ambiguous puzzle and the puzzles that a seed
//! gives may improve between releases, and limits such as [`Sudoku::MAX_SIZE`] may rise. What these
//! pages do not show is for Pencilmark's own front ends, and may change.
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

// The floors, from the bottom up. Imports point down: see docs/architecture.md.

// What every puzzle is made of.
mod ground;

// What the kinds have in common, and the traits that each implements.
mod shared;

// Sudoku, Skyscrapers and Hitori.
mod kinds;

// What can be asked of any kind.
mod drivers;

// Puzzles from photos.
#[cfg(feature = "scan")]
pub mod scan;

// Pictures and text.
mod draw;
#[cfg(feature = "formats")]
pub mod format;

// All that a front end calls.
#[cfg(feature = "formats")]
pub mod ask;

#[cfg(test)]
mod testing;

pub use ground::budget::{Budget, Cancel, Counters};
pub use ground::clue::{Clue, Clues};
pub use ground::error::Malformed;
pub use ground::grid::{Cell, Grid};
pub use ground::house::{House, Side};
pub use ground::simd::Simd;
pub use ground::symmetry::Symmetry;
pub use ground::values::Values;
pub use ground::words::UnknownWord;

pub use shared::generate::{Genre, Order};
pub use shared::layout::Layout;
pub use shared::reason::{Candidate, Cause, Chain, Level, Link, Premises, Rating, Step, Technique};
pub use shared::reason::{LadderStyle, Techniques};
pub use shared::rules::{Entry, Violation};
pub use shared::verdict::{Reason, Solution, Status, Verdict};

pub use kinds::hitori::Hitori;
pub use kinds::puzzle::{Kind, Puzzle};
pub use kinds::skyscrapers::Skyscrapers;
pub use kinds::sudoku::{Classic, ClassicOutcome, Sudoku};
pub use kinds::variant::{Constraint, Variant};

pub use drivers::candidates::TrueCandidates;
pub use drivers::check::Judgement;
pub use drivers::explain::{Deduction, Difficulty, Explanation, Improper};
pub use drivers::generate::{Fingerprint, Generated, Generator, Unmet};
pub use drivers::hint::{Hint, Mistake, Nudge, Stage};
pub use drivers::inspect::Inspection;
pub use drivers::position::Position;
pub use drivers::revise::{Editor, Part, Revision};
pub use drivers::scan::Scan;
pub use drivers::solve::{Count, Outcome, Solutions, Solver};
pub use drivers::tutor::{Ending, Lesson, Refutation, Tutor};

#[cfg(feature = "pdf")]
pub use draw::print;
pub use draw::{Book, Drawing, Emphasis, Paper, Style, Trim};
