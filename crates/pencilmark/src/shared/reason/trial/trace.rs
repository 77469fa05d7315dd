//! Cutting a trail down to the links that a result needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::proof::{Line, Proof, Support, measure};
use super::trail::{Fact, Origin, Trail};
use super::{Claim, TrialState};
use crate::Cause;
use crate::ground::budget::Stopped;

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
