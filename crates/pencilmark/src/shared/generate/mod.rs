//! What the generators of all kinds share.

mod aim;
mod bounds;
mod genre;
mod job;
mod order;
mod orientation;
mod setter;

pub(crate) use aim::Aim;
pub(crate) use bounds::Bounds;
pub use genre::Genre;
pub(crate) use job::{Draft, Grade, Job, TOP_OF_HARD};
pub use order::Order;
pub(crate) use orientation::Orientation;
pub(crate) use setter::{Generable, Pace, Setter};
