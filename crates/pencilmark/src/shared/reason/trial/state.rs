//! What a kind provides so that it can be argued about by cases.

use std::ops::Not;

use super::Scale;
use crate::ground::budget::{Meter, Stopped};
use crate::{Candidate, Cause};

/// A statement about a cell, by a number that the kind gives it. A claim and its opposite differ
/// only in bit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Claim(pub(crate) u16);

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A board on which claims can be made and withdrawn again. When a trial starts, the simple rules
/// must have nothing left to deduce on it.
pub(crate) trait TrialState {
    /// The rule behind a consequence: just enough to [`justify`](Self::justify) it later.
    type Why: Copy;
    const SCALE: Scale;

    /// Every claim's number is below this.
    fn claim_count(&self) -> usize;

    /// One of each pair of opposite claims that is still undecided.
    fn undecided(&self) -> Vec<Claim>;

    fn knows(&self, claim: Claim) -> bool;

    /// Takes an undecided claim as true, and adds what follows from it at once.
    fn learn(&mut self, claim: Claim, follows: &mut Vec<(Claim, Self::Why)>);

    /// Undoes the latest `learn`.
    fn forget(&mut self, claim: Claim);

    /// Tries one slower rule, once the quick ones are exhausted. False if none is left to try.
    fn try_slow_rule(&mut self, _follows: &mut Vec<(Claim, Self::Why)>) -> bool {
        false
    }

    /// Why a consequence holds, and the known claims that it rests on. It should rest on few
    /// claims that are only `supposed`.
    fn justify(
        &mut self,
        consequence: (Claim, Self::Why),
        supposed: &dyn Fn(Claim) -> bool,
        meter: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped>;

    /// The candidate that a claim is about, and whether it says that the candidate holds.
    fn read(&self, claim: Claim) -> (Candidate, bool);
}
