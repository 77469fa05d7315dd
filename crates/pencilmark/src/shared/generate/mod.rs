//! What the generators of all kinds share.

mod aim;
mod order;
mod setter;
mod workshop;

pub(crate) use aim::Aim;
pub use order::Order;
pub(crate) use setter::{Draft, Generable, Pace, Setter};
pub(crate) use workshop::{Grade, Workshop};
