//! Boards as text and pictures. Drawing sees a [`Layout`], never a kind of puzzle.

mod board;
mod book;
#[cfg(feature = "pdf")]
mod font;
mod layout;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod svg;
mod text;
mod walls;

pub use book::{Book, Paper};
pub(crate) use layout::Draw;
pub use layout::{Entry, Layout};
pub use text::{Drawing, Emphasis, Style};
