//! The few x86 instructions that the portable vector library does not offer. Each function gives
//! `None` on any other instruction set. The compiler knows which applies, so the test costs
//! nothing.

#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::prelude::*;

use super::words::Words;

/// Returns `$work` from the enclosing function if that runs on `$level` with vectors of its full
/// width. Otherwise it does nothing.
macro_rules! on {
    ($level:ident $vector:ident, |$($word:ident),+| $work:expr) => {
        #[cfg(target_arch = "x86_64")]
        {
            use fearless_simd::{Level, $level, $vector, kernel};
            kernel!(
                #[inline(always)]
                fn run(level: $level, $($word: &[u16]),+) -> $vector<$level> {
                    $(let $word = $vector::from_slice(level, $word).into();)+
                    $work.simd_into(level)
                }
            );
            let simd = [$($word),+][0].token();
            if let (Level::$level(level), true) = (simd.level(), V::LEN == $vector::<$level>::LEN) {
                return Some(V::from_slice(simd, run(level, $($word.as_slice()),+).as_slice()));
            }
        }
        let _ = ($($word),+);
    };
}

/// The low halves of each 128-bit block of two vectors, interleaved.
#[inline(always)]
pub(super) fn zip_low<S: Simd, V: Words<S>>(a: V, b: V) -> Option<V> {
    on!(Avx2 u16x16, |a, b| _mm256_unpacklo_epi16(a, b));
    on!(Avx512 u16x32, |a, b| _mm512_unpacklo_epi16(a, b));
    None
}

/// The same of the high halves.
#[inline(always)]
pub(super) fn zip_high<S: Simd, V: Words<S>>(a: V, b: V) -> Option<V> {
    on!(Avx2 u16x16, |a, b| _mm256_unpackhi_epi16(a, b));
    on!(Avx512 u16x32, |a, b| _mm512_unpackhi_epi16(a, b));
    None
}

/// `value` times the sign of `digits`, which is 1 unless the set is empty.
#[inline(always)]
pub(super) fn if_any<S: Simd, V: Words<S>>(digits: V, value: V) -> Option<V> {
    on!(Avx2 u16x16, |digits, value| _mm256_sign_epi16(value, digits));
    None
}

/// `single | cell & free >> single`. A set that is not empty shifts every bit out.
#[inline(always)]
pub(super) fn single_or_free<S: Simd, V: Words<S>>(single: V, cell: V, free: V) -> Option<V> {
    on!(Avx512 u16x32, |single, cell, free| {
        _mm512_ternarylogic_epi32::<0xf8>(single, cell, _mm512_srlv_epi16(free, single))
    });
    None
}
