//! Oracles, checkers and other support that only tests use.

#[cfg(feature = "formats")]
pub(crate) mod reasoning;
#[cfg(feature = "formats")]
pub(crate) mod replay;
