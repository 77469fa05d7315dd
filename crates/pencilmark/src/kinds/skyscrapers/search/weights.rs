//! Sixteen numbers that are worked on together, with the same result on every platform.

use std::array::from_fn;
use std::ops::{Add, Div, Mul};

use crate::Clues;

pub(super) const WIDTH: usize = Clues::MAX_SIZE;

/// A weight for each height, or for each number of towers seen.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights(pub(super) [f32; WIDTH]);

impl Weights {
    #[inline]
    pub(super) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(self.0.map(change))
    }

    /// Added in four columns, because one long chain of additions cannot be vectorised.
    #[inline]
    pub(super) fn total(self) -> f32 {
        let all: [f32; 16] = self.0;
        let [a, b, c, d] = from_fn(|i| (all[i] + all[i + 4]) + (all[i + 8] + all[i + 12]));
        (a + b) + (c + d)
    }

    /// Scaled to add up to one, unless all are zero.
    #[inline]
    pub(super) fn normalised(self) -> Self {
        self * (1.0 / self.total().max(f32::MIN_POSITIVE))
    }

    /// Each weight moved to the next place.
    #[inline]
    pub(super) fn raised(self) -> Self {
        Self(from_fn(|i| if i == 0 { 0.0 } else { self.0[i - 1] }))
    }

    /// Each weight moved to the place before.
    #[inline]
    pub(super) fn lowered(self) -> Self {
        Self(from_fn(|i| self.0.get(i + 1).copied().unwrap_or(0.0)))
    }

    /// For each place, the total of those before it.
    #[inline]
    pub(super) fn totals_before(self) -> Self {
        let mut total = 0.0;
        Self(self.0.map(|weight| {
            let sum = total + weight;
            std::mem::replace(&mut total, sum)
        }))
    }
}

impl Add for Weights {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Mul for Weights {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] * other.0[i]))
    }
}

impl Mul<f32> for Weights {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|weight| weight * factor)
    }
}

impl Div for Weights {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] / other.0[i]))
    }
}
