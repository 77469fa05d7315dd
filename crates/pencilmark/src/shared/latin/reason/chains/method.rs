//! What a forcing chain may use as it follows an assumption.

use super::findings::Claim;
use super::graph::Confined;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::{Step, Technique};

/// One technique among the forcing chains: which links it may use, and its base rating.
#[derive(Clone, Copy)]
pub(crate) struct Method {
    /// Its rating in tenths, before anything is added for length.
    pub(crate) base: u8,
    /// With `None` it is cell or region forcing chains, by the unit whose cases are followed.
    pub(super) technique: Option<Technique>,
    /// It keeps to one value, and seeks only a contradiction.
    pub(super) one_value: bool,
    /// Whether a candidate that has been ruled out stays out, so that a link may depend on several
    /// earlier ones.
    pub(super) dynamic: bool,
    /// The groups of rules that are tried in turn when singles run out.
    pub(super) inner: &'static [&'static [&'static dyn Rule]],
}

/// A technique that can be used inside a chain.
pub(super) trait Rule: Sync {
    /// Passes to `visit` all that it proves on `board` in fewer than `bound` claims, the shortest
    /// proof first.
    fn each_found(
        &self,
        board: &CandidateGrid,
        bound: u32,
        meter: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped>;
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(Found);

/// A deduction as a rule has found it.
pub(super) struct Found<'a> {
    pub(super) claim: Claim,
    pub(super) length: u32,
    pub(super) basis: &'a [Confined],
    /// Writes it out.
    pub(super) step: &'a dyn Fn() -> Result<Step, Stopped>,
}
