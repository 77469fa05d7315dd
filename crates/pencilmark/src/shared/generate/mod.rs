//! What the generators of all kinds share.

mod aim;
mod job;
mod order;
mod orientation;
mod setter;

pub(crate) use aim::Aim;
pub(crate) use job::{Draft, Grade, Job};
pub use order::Order;
pub(crate) use orientation::Orientation;
pub(crate) use setter::{Generable, Pace, Setter};
