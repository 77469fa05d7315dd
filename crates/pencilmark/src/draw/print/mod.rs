//! Pages in print: the typeset [`Interior`] of a bound book, and [`Pages`] as PDF, SVG and PNG.
//!
//! ```
//! use pencilmark::Puzzle;
//! use pencilmark::print::{Chapter, Fonts, Interior, Item};
//!
//! let puzzle: Puzzle = ".1.....23.....3.".parse()?;
//! let explanation = puzzle.explain()?;
//! let mut chapter = Chapter::new("Warming up");
//! chapter.items.push(Item::new(&puzzle, &explanation.solution));
//! let mut interior = Interior::new("Breakfast puzzles");
//! interior.chapters.push(chapter);
//!
//! let fonts = Fonts::new();
//! let pages = interior.to_pages(&fonts)?;
//! assert!(pages.to_pdf(&fonts)?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod curves;
mod deflate;
mod embed;
mod fonts;
mod interior;
#[cfg(all(feature = "png", feature = "scan"))]
mod overlay;
mod pages;
mod paint;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod shaper;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod wrap;

pub use fonts::{FontFile, Fonts};
pub use interior::{Chapter, Design, Example, Interior, Item, Length, Words};
pub use pages::Pages;
