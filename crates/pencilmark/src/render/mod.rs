//! Boards as text and pictures. Drawing sees a [`Layout`], never a kind of puzzle.

mod layout;
mod text;
mod walls;

pub(crate) use layout::Draw;
pub use layout::{Entry, Layout};
pub use text::{Drawing, Emphasis, Style};
