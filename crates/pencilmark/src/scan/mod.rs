//! Reading a puzzle from a photo or a screenshot.
//!
//! ```no_run
//! use pencilmark::scan::{Picture, Scanner};
//!
//! let scan = Scanner::new().scan(&Picture::read(std::fs::File::open("photo.jpg")?)?)?;
//! println!("{:?}, if {:?} are right", scan.puzzle.solve().status(), scan.doubtful);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Pixels.
mod picture;
mod point;
mod rank;

// Where the grid is.
mod grid;

// What its cells and lines show.
mod board;
mod glyph;
mod network;
mod patch;
mod sight;
mod walls;

// Which puzzle that is.
mod entries;
mod mend;
mod reading;
mod rules;
mod scanner;
mod slot;

#[cfg(feature = "png")]
mod straighten;
#[cfg(all(test, feature = "png", feature = "formats"))]
mod tests;

pub use picture::Picture;
pub use scanner::{Refusal, Scanner};
