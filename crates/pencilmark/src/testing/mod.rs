//! Oracles, checkers and other support that only tests use.

pub(crate) mod checkers;
#[cfg(feature = "formats")]
pub(crate) mod drafts;
pub(crate) mod generating;
pub(crate) mod oracles;
#[cfg(feature = "formats")]
pub(crate) mod reasoning;
#[cfg(feature = "formats")]
pub(crate) mod variants;
