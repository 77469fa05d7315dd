//! Boards as text and pictures. Drawing sees a [`Layout`], never a kind of puzzle.

mod layout;

pub(crate) use layout::Draw;
pub use layout::{Entry, Layout};
