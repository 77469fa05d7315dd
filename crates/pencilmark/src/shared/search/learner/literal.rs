//! Variables and their negations.

use std::ops::Not;

/// A statement that is true or false: a variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal(
    /// Twice the variable's number, plus one if it is negated.
    pub(super) u32,
);

impl Literal {
    /// The statement that variable number `variable` is true.
    #[inline]
    pub(crate) const fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline]
    pub(crate) const fn variable(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub(crate) const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place in a table with two entries for each variable.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
