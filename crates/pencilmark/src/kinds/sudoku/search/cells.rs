//! A set of cells as one integer, in which bit `i` is cell `i` in reading order.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl};

/// An integer that has a bit for each cell of a small board.
pub(super) trait Cells:
    Copy
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    /// The size of the largest board that fits.
    const MAX_SIZE: usize;

    fn only(cell: usize) -> Self;

    fn first(self) -> usize;

    fn without_first(self) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first());
            self = self.without_first();
            first
        })
    }
}

macro_rules! cells {
    ($($integer:ty),+) => {$(
        impl Cells for $integer {
            const NONE: Self = 0;
            const MAX_SIZE: usize = Self::BITS.isqrt() as usize;

            #[inline(always)]
            fn only(cell: usize) -> Self {
                1 << cell
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )+};
}

cells!(u64, u128);
