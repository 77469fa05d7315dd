//! Small sets as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of the values that a cell may take, each from 0 to 31.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Values(
    /// Bit `v` stands for the value `v`.
    pub(crate) u32,
);

impl Values {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `size`.
    pub(crate) const fn up_to(size: usize) -> Self {
        Self(((1 << size) - 1) << 1)
    }

    /// A value above 31 fits no cell, and is kept as 31 so that it is still seen to be too large.
    pub(crate) fn only(value: u8) -> Self {
        Self(1 << value.min(31))
    }

    /// Whether `value` is in the set.
    pub fn contains(self, value: u8) -> bool {
        value < 32 && self.0 >> value & 1 == 1
    }

    /// How many values it holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The values, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        ones(self.0.into()).map(|bit| bit as u8)
    }
}

impl FromIterator<u8> for Values {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

impl BitOr for Values {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Values {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Values {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
