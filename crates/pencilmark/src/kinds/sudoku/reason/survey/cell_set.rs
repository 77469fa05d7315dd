//! Sets of empty cells.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::ground::values::ones;

/// Some of a board's empty cells, with a bit for each, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub(crate) const CAPACITY: usize = 256;
    pub(crate) const NONE: Self = Self([0; 4]);

    #[inline]
    pub(crate) fn only(cell: usize) -> Self {
        Self(from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline]
    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % 4] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn len(self) -> usize {
        self.iter().count()
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..4).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }

    /// Its cell, if it has just one.
    #[inline]
    pub(crate) fn single(self) -> Option<usize> {
        self.iter().next().filter(|&cell| self == Self::only(cell))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]])
    }
}
