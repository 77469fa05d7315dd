//! Reasoning that follows an assumption from candidate to candidate.
//!
//! A *unit* is a cell, or a value in a house: exactly one of its candidates is true. Two rules
//! make every link. A true candidate makes its *rivals* false, which are the others of its units.
//! When all but one of a unit are false, the last is true. In a unit of two, they are *partners*.
//!
//! The *length* of a proof is the number of claims in it, and each search finds a shortest one.

mod alternating;
mod findings;
mod forcing;
mod graph;
mod method;
mod nested;
mod run;
mod wording;

#[cfg(test)]
pub(crate) use alternating::Alternating;
pub(crate) use alternating::shortest_alternating;
pub(crate) use forcing::{Detail, shortest_forcing};
pub(crate) use method::Method;
pub(super) use wording::sentence;

use crate::{Candidate, Premises, Rating, Step, Technique};

/// That a cell holds a value, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Claim {
    candidate: Candidate,
    holds: bool,
}

impl Claim {
    /// The step that proves just this.
    fn step(self, technique: Technique, rating: Rating, premises: Premises) -> Step {
        let (place, remove) = (vec![self.candidate], Vec::new());
        let (place, remove) = if self.holds { (place, remove) } else { (remove, place) };
        Step { technique, rating, place, remove, premises }
    }
}

/// The longest proof of each rating from the base up: 2 more than 4, 6, 8, 12, 16, 24 and so on.
fn longest_proofs() -> impl Iterator<Item = u32> {
    (2..26).flat_map(|power| [1 << power, 3 << (power - 1)]).map(|limit| limit + 2)
}

/// The rating of a proof whose method starts at `base` tenths.
fn rating(base: u8, length: u32) -> Rating {
    Rating::from_tenths(base + longest_proofs().take_while(|&most| length > most).count() as u8)
}

/// The greatest length that is rated at most `rating`, or 0.
fn longest_within(base: u8, rating: Rating) -> u32 {
    let ratings = (rating.tenths() as usize + 1).saturating_sub(base.into());
    longest_proofs().take(ratings).last().unwrap_or(0)
}
