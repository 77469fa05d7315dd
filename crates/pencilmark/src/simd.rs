//! Which vector instructions the kernels use.

use fearless_simd::Level;

use crate::words::words;

/// An instruction set. The choice changes the speed and never the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// The best that this CPU has.
    #[default]
    Auto,
    /// x86 with AVX-512 as of Ice Lake and Zen 4: 32 puzzles at once.
    Avx512,
    /// x86 with AVX2: 16 puzzles at once.
    Avx2,
    /// 64-bit Arm: 8 puzzles at once.
    Neon,
    /// What the build may assume of every CPU that it runs on.
    Baseline,
}

words!(Simd, "instruction set":
    Auto = "auto", Avx512 = "avx512", Avx2 = "avx2", Neon = "neon", Baseline = "baseline",
);

impl Simd {
    /// Whether this CPU has it.
    pub fn is_available(self) -> bool {
        self.level().is_some()
    }

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Auto => Some(Level::new()),
            Self::Baseline => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            _ => None,
        }
    }
}
