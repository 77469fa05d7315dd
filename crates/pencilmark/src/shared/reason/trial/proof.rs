//! A proof, and the step that is made of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{CONTRADICTION, Claim, NESTED, Scale, TrialState};
use crate::{Cause, Chain, Link, Premises, Rating, Step, Technique};

/// An assumption, and the lines that lead from it to a result.
pub(super) struct Proof {
    pub(super) assumption: Claim,
    /// In order. The assumption is first, unless the result turned out not to need it.
    pub(super) lines: Vec<Line>,
    /// The claims that it needs from the trail as it was before the assumption.
    pub(super) borrowed: Vec<Claim>,
    /// The number of links that its sentence spells out, those of inner proofs included.
    pub(super) length: usize,
    /// How deep its inner proofs go.
    pub(super) depth: usize,
}

pub(super) struct Line {
    pub(super) claim: Claim,
    pub(super) support: Support,
    pub(super) grounds: Vec<Claim>,
}

pub(super) enum Support {
    Plain(Cause),
    /// The opposite claim is refuted.
    Inner(Rc<Proof>),
}

/// The length and the depth of a proof.
pub(super) fn measure(board: &impl TrialState, lines: &[Line]) -> (usize, usize) {
    lines.iter().fold((0, 0), |(length, depth), line| match &line.support {
        Support::Inner(inner) => (length + inner.length, depth.max(inner.depth + 1)),
        Support::Plain(cause) => {
            let (_, holds) = board.read(line.claim);
            (length + usize::from(!goes_without_saying(holds, cause)), depth)
        }
    })
}

/// Whether a link is left out of the sentence. Players take it for granted that a placed value
/// rules out the other candidates of its cell and of its houses.
pub(super) fn goes_without_saying(holds: bool, cause: &Cause) -> bool {
    !holds && matches!(cause, Cause::Cell | Cause::House(_))
}

/// The step that reaches `result` with one chain for each case.
pub(super) fn step(
    board: &impl TrialState,
    (technique, rating): (Technique, Rating),
    result: Claim,
    cases: &[Proof],
) -> Step {
    let (candidate, holds) = board.read(result);
    let (place, remove) = if holds { (vec![candidate], vec![]) } else { (vec![], vec![candidate]) };
    let chains = cases.iter().map(|case| chain(board, case)).collect();
    Step { technique, rating, place, remove, premises: Premises { chains, ..Premises::default() } }
}

fn chain(board: &impl TrialState, proof: &Proof) -> Chain {
    let places: BTreeMap<Claim, usize> =
        proof.lines.iter().map(|line| line.claim).zip(0..).collect();
    let link = |line: &Line| {
        let (candidate, holds) = board.read(line.claim);
        let mut from: Vec<usize> =
            line.grounds.iter().filter_map(|ground| places.get(ground).copied()).collect();
        from.sort_unstable();
        let cause = match &line.support {
            Support::Plain(cause) => cause.clone(),
            Support::Inner(inner) => Cause::Step(Box::new(refutation(board, inner))),
        };
        Link::new(candidate, holds, from, cause)
    };
    Chain { links: proof.lines.iter().map(link).collect() }
}

/// The step that a proof by contradiction makes.
pub(super) fn refutation<B: TrialState>(board: &B, proof: &Proof) -> Step {
    let Scale { contradiction_tenths, nested_tenths, most_tenths, .. } = B::SCALE;
    let name = if proof.depth == 0 {
        let extra = proof.length.saturating_sub(3);
        (CONTRADICTION, lengthened(contradiction_tenths, extra, nested_tenths - 1))
    } else {
        let doublings = (proof.length / 8).max(1).ilog2() as usize;
        (NESTED, lengthened(nested_tenths, 5 * (proof.depth - 1) + doublings, most_tenths))
    };
    step(board, name, !proof.assumption, std::slice::from_ref(proof))
}

pub(super) fn lengthened(base: u8, extra: usize, most: u8) -> Rating {
    Rating::from_tenths((usize::from(base) + extra).min(most.into()) as u8)
}
