//! Why a value could not be built.

/// The parts given do not make a grid or a puzzle. The message says which part is at fault.
///
/// A puzzle whose givens clash is well formed: it has the verdict "none".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(pub(crate) String);

/// Returns a [`Malformed`] with the formatted message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::Malformed(format!($($message)+)));
        }
    };
}
pub(crate) use require;
