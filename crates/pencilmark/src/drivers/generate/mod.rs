//! Making puzzles to order.
//!
//! Each kind has a *setter*, which makes *drafts*: puzzles with one solution that are no harder
//! than the order allows. [`fulfil`] asks for drafts, and for variations of the hardest so far,
//! until one is hard enough or the work allowed is spent. Givens are then added if it has too few.

mod fingerprint;
mod fulfil;
mod generator;
mod limits;
mod pad;
#[cfg(test)]
mod tests;

pub use fingerprint::Fingerprint;
pub use fulfil::Unmet;
pub use generator::{Generated, Generator};
