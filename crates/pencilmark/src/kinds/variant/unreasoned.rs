//! A variant has no setter, so it is not generated.

use std::hash::{Hash, Hasher};

use crate::shared::generate::{Generable, Order, Setter};
use crate::{Malformed, Variant};

impl Generable for Variant {
    fn setter(_: &Order) -> Result<Box<dyn Setter>, Malformed> {
        Err(Malformed("Latin squares and variants cannot be generated yet".to_owned()))
    }

    /// A variant is equivalent to itself alone. No other kind's fingerprint starts with the largest
    /// number.
    fn fingerprint(&self) -> Vec<u16> {
        let mut transcript = Transcript(vec![u16::MAX]);
        (self.givens(), self.square().houses(), self.constraints()).hash(&mut transcript);
        transcript.0
    }
}

/// Keeps all that it is given to hash, which differs for any two values.
struct Transcript(Vec<u16>);

impl Hasher for Transcript {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes.iter().copied().map(u16::from));
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}
