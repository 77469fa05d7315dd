//! The inside of a bound book. `matter.rs`, `design.rs` and `words.rs` say what it is, and the
//! [`Compositor`](compositor::Compositor) sets it, with a file for each part of the book.

mod boards;
mod compositor;
mod design;
mod example;
mod front;
mod hints;
mod likeness;
mod matter;
mod rules;
mod typeset;
mod words;

pub use design::{Design, Length};
pub use example::Example;
pub use matter::{Chapter, Interior, Item};
pub use words::Words;
