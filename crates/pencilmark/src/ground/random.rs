//! Random numbers that are the same on every platform.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// The random numbers for one puzzle. They are made here from the generator's raw bits, so that
/// they depend neither on the width of `usize` nor on the version of a sampling library.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

/// Mixes `salt` into a seed. An empty salt leaves the seed as it is.
pub(crate) fn salted(seed: u64, salt: impl Iterator<Item = u8>) -> u64 {
    salt.fold(seed, |seed, byte| SplitMix64::seed_from_u64(seed).next_u64() ^ u64::from(byte))
}

impl Random {
    pub(crate) fn new(seed: u64, number: u64) -> Self {
        // The seed is scrambled first. Otherwise puzzle 1 of one seed would be puzzle 0 of the
        // next.
        let start = SplitMix64::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(start.wrapping_add(number)))
    }

    /// A number from 0 up to but excluding `bound`, which must be far below 2³².
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }
}
