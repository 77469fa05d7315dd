//! Cutting a trail down to the links that a result needs.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::trail::{Fact, Origin, Trail};
use super::{Claim, TrialState, refutation};
use crate::ground::budget::Stopped;
use crate::{Cause, Chain, Link, Premises, Rating, Step, Technique};

/// An assumption, and the lines that lead from it to a result.
pub(super) struct Proof {
    pub(super) assumption: Claim,
    /// In order. The assumption is first, unless the result turned out not to need it.
    pub(super) lines: Vec<Line>,
    /// What it takes from the trail as it was before the assumption.
    borrowed: Vec<Claim>,
    /// The links that a reader is told, those of inner proofs included.
    pub(super) length: usize,
    /// How deep its inner proofs go.
    pub(super) depth: usize,
}

pub(super) struct Line {
    pub(super) claim: Claim,
    pub(super) support: Support,
    grounds: Vec<Claim>,
}

pub(super) enum Support {
    Plain(Cause),
    /// The opposite claim is refuted.
    Inner(Rc<Proof>),
}

impl<B: TrialState> Trail<'_, B> {
    /// The proof of `result`, which is known to lie within the horizon of `assumption`.
    pub(super) fn derive(
        &mut self,
        assumption: Claim,
        result: Claim,
        horizon: usize,
    ) -> Result<Proof, Stopped> {
        let start = self.facts.len();
        self.follow((assumption, Origin::Assumed), horizon)?;
        self.trace(start, result, None)
    }

    /// The proof that a claim fails by the simple rules, if it does.
    pub(super) fn refute_simply(&mut self, claim: Claim) -> Result<Option<Proof>, Stopped> {
        let start = self.facts.len();
        let clash = self.follow((claim, Origin::Assumed), usize::MAX)?;
        self.conclude(start, clash)
    }

    /// Withdraws the facts from `start` on, and gives the proof of their clash if they had one.
    pub(super) fn conclude(
        &mut self,
        start: usize,
        clash: Option<Fact<B::Why>>,
    ) -> Result<Option<Proof>, Stopped> {
        let proof = clash.map(|clash| self.trace(start, !clash.0, Some(clash))).transpose();
        self.rewind(start);
        proof
    }

    /// Walks back to `start`, so that each fact is justified on the board as it was just before.
    fn trace(
        &mut self,
        start: usize,
        result: Claim,
        mut clash: Option<Fact<B::Why>>,
    ) -> Result<Proof, Stopped> {
        let assumption = self.facts[start].0;
        let mut needed = BTreeSet::new();
        needed.extend(clash.iter().map(|clash| clash.0).chain([result]));
        let mut lines = Vec::new();
        while let Some(fact) = clash.take().or_else(|| self.withdraw(start)) {
            if needed.remove(&fact.0) {
                let line = self.line(fact)?;
                needed.extend(&line.grounds);
                lines.push(line);
            }
        }
        lines.reverse();
        needed.retain(|claim| self.places[usize::from(claim.0)] > 0);
        let (length, depth) = measure(self.board, &lines);
        Ok(Proof { assumption, lines, borrowed: needed.into_iter().collect(), length, depth })
    }

    fn line(&mut self, (claim, origin): Fact<B::Why>) -> Result<Line, Stopped> {
        let inner = |proof: Rc<Proof>| (Support::Inner(Rc::clone(&proof)), proof.borrowed.clone());
        let (support, grounds) = match origin {
            Origin::Assumed => (Support::Plain(Cause::Assumed), Vec::new()),
            Origin::Rule(why) => {
                self.meter.poll()?;
                let supposed = |claim: Claim| self.places[usize::from(claim.0)] > 0;
                let (cause, grounds) = self.board.justify((claim, why), &supposed, self.meter)?;
                (Support::Plain(cause), grounds)
            }
            Origin::Probed => {
                let proof = self.refute_simply(!claim)?;
                inner(Rc::new(proof.expect("the board is as it was when the probe failed")))
            }
            Origin::Proved(proof) => inner(proof),
        };
        Ok(Line { claim, support, grounds })
    }
}

/// The length and the depth of a proof.
fn measure(board: &impl TrialState, lines: &[Line]) -> (usize, usize) {
    lines.iter().fold((0, 0), |(length, depth), line| match &line.support {
        Support::Inner(inner) => (length + inner.length, depth.max(inner.depth + 1)),
        Support::Plain(cause) => {
            let (_, holds) = board.read(line.claim);
            (length + usize::from(!goes_without_saying(holds, cause)), depth)
        }
    })
}

/// Nobody spells out that a placed value leaves its cell's and its houses' other candidates.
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
        Link { candidate, holds, from, cause }
    };
    Chain { links: proof.lines.iter().map(link).collect() }
}
