//! Contradictions within contradictions: the last resort, which always succeeds.

use std::cmp::Reverse;
use std::rc::Rc;

use super::proof::{Proof, Support, refutation};
use super::trail::{Fact, Origin, Trail};
use super::{Claim, TrialState};
use crate::ground::budget::Stopped;
use crate::{Grid, Step};

/// How many claims, those with the most consequences, are tried with one level of nesting before
/// deeper nesting is allowed.
const ATTEMPTS: usize = 4;

/// What supposing each undecided claim in turn has shown.
enum Survey<Why> {
    /// Those that failed were ruled out, and that led to this clash.
    Clash(Fact<Why>),
    /// No claim fails any more. These are the undecided ones, those with the most consequences
    /// first.
    Open(Vec<Claim>),
}

/// Refutes a claim that `solution` shows to be false.
pub(super) fn contradiction<B: TrialState>(
    trail: &mut Trail<B>,
    solution: &Grid,
) -> Result<Option<Step>, Stopped> {
    let Survey::Open(mut claims) = survey(trail)? else { return Ok(None) };
    claims.truncate(ATTEMPTS);
    let mut proofs = Vec::new();
    for claim in &mut claims {
        let (candidate, holds) = trail.board.read(*claim);
        if (solution[candidate.cell] == candidate.value) == holds {
            *claim = !*claim;
        }
        proofs.extend(refute(trail, *claim, false)?);
    }
    if let (true, Some(&claim)) = (proofs.is_empty(), claims.first()) {
        proofs.extend(refute(trail, claim, true)?);
    }
    let shortest = proofs.into_iter().min_by_key(|proof| proof.length);
    Ok(shortest.map(|proof| refutation(trail.board, &proof)))
}

/// Supposes a claim, and then rules out every claim that leads to a plain contradiction. If that is
/// not enough and it may go `deeper`, it refutes a further claim in the same way, and so on until
/// something clashes.
fn refute<B: TrialState>(
    trail: &mut Trail<B>,
    claim: Claim,
    deeper: bool,
) -> Result<Option<Proof>, Stopped> {
    trail.meter.guess();
    let start = trail.facts.len();
    let mut clash = trail.follow((claim, Origin::Assumed), usize::MAX)?;
    while clash.is_none() {
        clash = match survey(trail)? {
            Survey::Clash(clash) => Some(clash),
            Survey::Open(claims) => {
                let Some(&next) = claims.first().filter(|_| deeper) else { break };
                let Some(proof) = refute(trail, next, true)? else { break };
                adopt(trail, proof)?
            }
        };
    }
    trail.conclude(start, clash)
}

/// Adds the result of an inner proof to the trail. If that proof never used its own assumption, the
/// outer assumptions already clash, so the proofs inside it are added instead.
fn adopt<B: TrialState>(
    trail: &mut Trail<B>,
    proof: Proof,
) -> Result<Option<Fact<B::Why>>, Stopped> {
    if proof.lines[0].claim == proof.assumption {
        return trail.follow((!proof.assumption, Origin::Proved(Rc::new(proof))), usize::MAX);
    }
    for line in proof.lines {
        if let Support::Inner(inner) = line.support
            && let Some(clash) = trail.follow((line.claim, Origin::Proved(inner)), usize::MAX)?
        {
            return Ok(Some(clash));
        }
    }
    Ok(None)
}

fn survey<B: TrialState>(trail: &mut Trail<B>) -> Result<Survey<B::Why>, Stopped> {
    loop {
        let (before, mut scored) = (trail.facts.len(), Vec::new());
        for split in trail.board.undecided() {
            let mut score = 1;
            for claim in [split, !split] {
                if !trail.is_undecided(claim) {
                    break;
                }
                let probe = trail.probe(claim, usize::MAX)?;
                // A product favours the claims that have many consequences both when true and when
                // false.
                score *= probe.consequences;
                if probe.fails
                    && let Some(clash) = trail.follow((!claim, Origin::Probed), usize::MAX)?
                {
                    return Ok(Survey::Clash(clash));
                }
            }
            scored.push((Reverse(score), split));
        }
        if trail.facts.len() == before {
            scored.sort_unstable();
            return Ok(Survey::Open(scored.into_iter().map(|(_, claim)| claim).collect()));
        }
    }
}
