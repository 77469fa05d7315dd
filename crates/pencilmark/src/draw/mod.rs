//! Boards as text and pictures. Drawing sees a [`Layout`](crate::Layout), never a kind of puzzle.

mod board;
mod book;
mod claims;
#[cfg(feature = "pdf")]
mod deflate;
#[cfg(feature = "pdf")]
mod font;
mod geometry;
mod legend;
mod lines;
mod notes;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod svg;
mod symbols;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod text;
mod walls;

pub use book::{Book, Paper};
#[cfg(feature = "formats")]
pub(crate) use claims::settle;
pub use text::{Drawing, Emphasis, Style};
