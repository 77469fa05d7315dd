//! Reasoning by cases: suppose something, and follow the simple rules from it.
//!
//! This ends the ladder of any kind that implements [`TrialState`], and finishes every proper puzzle.
//!
//! | Technique | Argument |
//! |---|---|
//! | Either-or | A claim and its opposite both lead to the same result |
//! | Contradiction | A claim leads to something that is known to be false |
//! | Nested contradiction | The same, with contradictions among its links |

mod nested;
mod proof;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod trail;
mod wording;

use std::ops::{Not, RangeInclusive};

use proof::Proof;
use trail::Trail;
pub(crate) use wording::ChainWording;

use super::{Reach, Rung};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Cause, Rating, Step, Technique};

pub(crate) const EITHER_OR: Technique = Technique::new("either-or", "Either-or");
pub(crate) const CONTRADICTION: Technique = Technique::new("contradiction", "Contradiction");
pub(crate) const NESTED: Technique = Technique::new("nested-contradiction", "Nested contradiction");

/// Contradictions are rated below this, and nested ones from it up.
const NESTED_TENTHS: u8 = 80;

/// Cutting an argument down to the links that it needs is slow, so only this many of those that
/// were quickest to find compete to be the shortest.
const SHORTLIST: usize = 6;

/// Something that may be so of a cell. A board numbers its claims; opposites differ in bit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Claim(pub(crate) u16);

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a kind puts these techniques on its scale.
pub(crate) struct Scale {
    /// The name that its players have for either-or.
    pub(crate) either_or: Technique,
    /// How many consequences of each case either-or looks at.
    pub(crate) horizon: usize,
    /// The rating of the shortest either-or, in tenths.
    pub(crate) either_or_tenths: u8,
    /// The rating of the shortest contradiction. Either-or is used only below it.
    pub(crate) contradiction_tenths: u8,
}

impl Scale {
    /// A kind's techniques, easiest first: those of its rungs, and then these three.
    pub(crate) const fn techniques<F, const N: usize>(
        &self,
        rungs: &[(Rung, F)],
    ) -> [Technique; N] {
        assert!(N == rungs.len() + 3);
        let (mut all, mut index) = ([NESTED; N], 0);
        while index < rungs.len() {
            all[index] = rungs[index].0.technique;
            index += 1;
        }
        (all[index], all[index + 1]) = (self.either_or, CONTRADICTION);
        all
    }

    /// The ratings, in tenths, that a step of one of those techniques can have.
    pub(crate) fn span<F>(
        &self,
        rungs: &[(Rung, F)],
        technique: Technique,
    ) -> Option<RangeInclusive<u8>> {
        match technique {
            CONTRADICTION => Some(self.contradiction_tenths..=NESTED_TENTHS - 1),
            NESTED => Some(NESTED_TENTHS..=120),
            _ if technique == self.either_or => {
                Some(self.either_or_tenths..=self.contradiction_tenths - 1)
            }
            _ => {
                let (rung, _) = rungs.iter().find(|(rung, _)| rung.technique == technique)?;
                Some(rung.rating.tenths()..=rung.rating.tenths())
            }
        }
    }
}

/// A board that can learn claims and forget them again. Between trials it has no simple
/// consequence left to draw.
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

/// The easiest argument by cases within reach.
pub(crate) fn next_step<B: TrialState>(
    board: &mut B,
    puzzle: &dyn Searchable,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    let ceiling = reach.ceiling.tenths();
    if ceiling < B::SCALE.either_or_tenths {
        return Ok(None);
    }
    let mut trail = Trail::new(board, meter);
    let mut step = either_or(&mut trail)?;
    if step.is_none() && reach.contradiction && ceiling >= B::SCALE.contradiction_tenths {
        step = contradiction(&mut trail)?;
    }
    // Only a false claim can be refuted. The solution says which are false, and the argument
    // then stands without it.
    let may_nest = reach.contradiction && reach.unique && ceiling >= NESTED_TENTHS;
    if step.is_none()
        && may_nest
        && !trail.board.undecided().is_empty()
        && let Some(solution) = puzzle.search(Learning::default()).next(trail.meter)?
    {
        step = nested::contradiction(&mut trail, &solution)?;
    }
    Ok(step.filter(|step| step.rating <= reach.ceiling))
}

/// The shortest argument that a claim and its opposite lead to the same result.
fn either_or<B: TrialState>(trail: &mut Trail<B>) -> Result<Option<Step>, Stopped> {
    let Scale { either_or, horizon, either_or_tenths, contradiction_tenths } = B::SCALE;
    let mut found = Vec::new();
    for split in trail.board.undecided() {
        let shared = trail.shared_result(split, horizon)?;
        found.extend(shared.map(|(distance, result)| (distance, split, result)));
    }
    let mut arguments = Vec::new();
    for (_, split, result) in shortlist(found) {
        let cases = [trail.derive(split, result, horizon)?, trail.derive(!split, result, horizon)?];
        let length = cases[0].length + cases[1].length;
        arguments.push((length, result, cases));
    }
    let Some((length, result, cases)) = arguments.into_iter().min_by_key(|found| found.0) else {
        return Ok(None);
    };
    let rating = lengthened(either_or_tenths, length.saturating_sub(4), contradiction_tenths);
    let step = proof::step(trail.board, (either_or, rating), result, &cases);
    Ok((rating.tenths() < contradiction_tenths).then_some(step))
}

/// The shortest argument that a claim leads to something false.
fn contradiction<B: TrialState>(trail: &mut Trail<B>) -> Result<Option<Step>, Stopped> {
    let (mut found, mut horizon) = (Vec::new(), usize::MAX);
    for claim in trail.board.undecided().into_iter().flat_map(|claim| [claim, !claim]) {
        let probe = trail.probe(claim, horizon)?;
        if probe.fails {
            // One that takes twice as long to fail is seldom the shorter argument.
            horizon = horizon.min(2 * probe.consequences);
            found.push((probe.consequences, claim));
        }
    }
    let mut proofs = Vec::new();
    for (_, claim) in shortlist(found) {
        proofs.extend(trail.refute_simply(claim)?);
    }
    let shortest = proofs.into_iter().min_by_key(|proof| proof.length);
    Ok(shortest.map(|proof| refutation(trail.board, &proof)))
}

/// The step that a proof by contradiction makes.
fn refutation<B: TrialState>(board: &B, proof: &Proof) -> Step {
    let name = if proof.depth == 0 {
        let extra = proof.length.saturating_sub(3);
        (CONTRADICTION, lengthened(B::SCALE.contradiction_tenths, extra, NESTED_TENTHS - 1))
    } else {
        let doublings = (proof.length / 8).max(1).ilog2() as usize;
        (NESTED, lengthened(NESTED_TENTHS, 5 * (proof.depth - 1) + doublings, 120))
    };
    proof::step(board, name, !proof.assumption, std::slice::from_ref(proof))
}

fn lengthened(base: u8, extra: usize, most: u8) -> Rating {
    Rating::from_tenths((usize::from(base) + extra).min(most.into()) as u8)
}

fn shortlist<T: Ord>(mut found: Vec<T>) -> Vec<T> {
    found.sort_unstable();
    found.truncate(SHORTLIST);
    found
}
