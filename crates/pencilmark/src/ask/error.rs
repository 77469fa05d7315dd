//! Why a request was not answered.

use std::fmt::Display;

use crate::Unmet;
use crate::format::ReadError;

/// Why a request was not answered. A puzzle that cannot be read is no error: its reply is
/// [`Invalid`](super::Invalid).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is malformed, or an option does not fit. The message names the option.
    #[error("{0}")]
    Refused(String),
    /// The text of a player's board, in the option that is named, could not be read.
    #[error("{0}: {1}")]
    Board(&'static str, ReadError),
    /// A record of the file that was to be converted could not be read.
    #[error(transparent)]
    Unread(ReadError),
    /// A puzzle could not be generated.
    #[error(transparent)]
    Unmet(#[from] Unmet),
}

pub(super) fn refused(message: impl Display) -> Error {
    Error::Refused(message.to_string())
}
