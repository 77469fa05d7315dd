//! What can be asked of a puzzle of any kind.

pub(crate) mod batch;
pub(crate) mod candidates;
pub(crate) mod check;
pub(crate) mod edit;
mod effort;
pub(crate) mod explain;
mod forced;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod inspect;
mod level;
pub(crate) mod position;
pub(crate) mod revise;
pub(crate) mod scan;
pub(crate) mod solve;
#[cfg(all(test, feature = "formats"))]
mod tests;
pub(crate) mod tutor;
