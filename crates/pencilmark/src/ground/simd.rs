//! Which vector instructions the kernels use.

use fearless_simd::Level;

use crate::ground::words::words;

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

    /// Its level, or the best that this CPU has if it lacks that one.
    pub(crate) fn level_or_best(self) -> Level {
        self.level().unwrap_or_else(Level::new)
    }

    fn level(self) -> Option<Level> {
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

/// Compiles `$work` once for each instruction set, and runs the copy for `$level`. A CPU with only
/// SSE4.2 runs the baseline copy, which saves a quarter of the build time and of the binary.
macro_rules! dispatch {
    ($level:expr, $simd:ident => $work:expr) => {
        match $level {
            #[cfg(target_arch = "x86_64")]
            level => {
                use fearless_simd::Simd as _;
                if let Some($simd) = level.as_avx512() {
                    $simd.vectorize(#[inline(always)] || $work)
                } else if let Some($simd) = level.as_avx2() {
                    $simd.vectorize(#[inline(always)] || $work)
                } else {
                    let $simd = level.as_sse2().expect("every x86-64 has SSE2");
                    $simd.vectorize(#[inline(always)] || $work)
                }
            }
            #[cfg(not(target_arch = "x86_64"))]
            level => fearless_simd::dispatch!(level, $simd => $work),
        }
    };
}
pub(crate) use dispatch;

/// `each!(i < 3 => f(i))` is `[f(0), f(1), f(2)]`. A closure would do the same only if it were
/// inlined, and one that is not loses the vector instructions of its caller.
macro_rules! each {
    ($i:ident in [$($n:literal)*] => $body:expr) => { [$({ let $i: usize = $n; $body }),*] };
    ($i:ident < 3 => $body:expr) => { each!($i in [0 1 2] => $body) };
    ($i:ident < 4 => $body:expr) => { each!($i in [0 1 2 3] => $body) };
    ($i:ident < 8 => $body:expr) => { each!($i in [0 1 2 3 4 5 6 7] => $body) };
    ($i:ident < 9 => $body:expr) => { each!($i in [0 1 2 3 4 5 6 7 8] => $body) };
    ($i:ident < 16 => $body:expr) => { each!($i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => $body) };
}
pub(crate) use each;

#[cfg(test)]
mod tests {
    use super::Simd;

    /// The tests that go through every available instruction set would otherwise test none.
    #[test]
    fn every_cpu_has_the_baseline_and_a_best_instruction_set() {
        assert!(Simd::Baseline.is_available() && Simd::Auto.is_available());
    }
}
