//! Boards as text and pictures. Drawing sees a [`Layout`](crate::Layout), never a kind of puzzle.

mod board;
mod book;
mod claims;
mod frame;
mod geometry;
mod legend;
mod lines;
mod notes;
mod picture;
mod press;
#[cfg(feature = "pdf")]
pub mod print;
mod step;
mod svg;
mod symbols;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod text;
mod trim;
mod walls;

pub use book::Book;
#[cfg(feature = "formats")]
pub(crate) use claims::settle;
pub use text::{Drawing, Emphasis, Style};
pub use trim::{Paper, Trim};
