//! A cell's candidates as a 16-bit word.

use fearless_simd::{Simd, SimdInt};

/// The set of all digits. The unused low bits make any set that is not empty at least 16, and the
/// unused high bits keep it positive as a signed number. [`x86`](super::x86) relies on both.
///
/// ```text
///   bit   15 .. 13   12 11 10  9  8  7  6  5  4   3 .. 0
///   digit    -        9  8  7  6  5  4  3  2  1     -
/// ```
pub(super) const ALL: u16 = 0x1ff * ONE;
/// The set that holds only the digit 1.
pub(super) const ONE: u16 = 1 << 4;

/// A vector of 16-bit words.
pub(super) trait Words<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Words<S> for V {}

/// Where cell `place` of box `number` is in reading order.
#[inline]
pub(crate) const fn index(number: usize, place: usize) -> usize {
    (number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3
}
