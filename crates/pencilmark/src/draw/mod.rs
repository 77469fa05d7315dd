//! Boards as text and pictures. Drawing sees a [`Layout`](crate::Layout), never a kind of puzzle.

mod board;
mod book;
#[cfg(feature = "pdf")]
mod deflate;
#[cfg(feature = "pdf")]
mod font;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod svg;
mod text;
mod walls;

pub use book::{Book, Paper};
pub use text::{Drawing, Emphasis, Style};
