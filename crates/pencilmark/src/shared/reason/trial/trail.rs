//! What is supposed at the moment, and what has followed from it.

use std::rc::Rc;

use super::proof::Proof;
use super::{Claim, TrialState};
use crate::ground::budget::{Meter, Stopped};

/// How a claim came to be on the trail.
#[derive(Clone)]
pub(super) enum Origin<Why> {
    Assumed,
    Rule(Why),
    /// Its opposite fails by the simple rules. The proof is made again if it is ever needed.
    Probed,
    /// Its opposite fails by this proof.
    Proved(Rc<Proof>),
}

pub(super) type Fact<Why> = (Claim, Origin<Why>);

/// The result of supposing a claim.
pub(super) struct Probe {
    pub(super) fails: bool,
    pub(super) consequences: usize,
}

/// A board under assumptions. Dropping it withdraws them.
pub(super) struct Trail<'a, B: TrialState> {
    pub(super) board: &'a mut B,
    pub(super) meter: &'a mut Meter,
    pub(super) facts: Vec<Fact<B::Why>>,
    /// For each claim, one more than its place among the facts, or 0 if it is not among them.
    pub(super) places: Vec<u16>,
    pending: Vec<(Claim, B::Why)>,
}

impl<'a, B: TrialState> Trail<'a, B> {
    pub(super) fn new(board: &'a mut B, meter: &'a mut Meter) -> Self {
        let places = vec![0; board.claim_count()];
        Self { board, meter, facts: Vec::new(), places, pending: Vec::new() }
    }

    /// Adds a fact and its consequences, nearest first, until there are `horizon` of them.
    /// Returns the first whose opposite is already known.
    pub(super) fn follow(
        &mut self,
        first: Fact<B::Why>,
        horizon: usize,
    ) -> Result<Option<Fact<B::Why>>, Stopped> {
        let end = self.facts.len().saturating_add(horizon);
        self.pending.clear();
        let (mut clash, mut next) = (self.add(first), 0);
        while clash.is_none() && self.facts.len() < end {
            if let Some(&(claim, why)) = self.pending.get(next) {
                next += 1;
                clash = self.add((claim, Origin::Rule(why)));
            } else if self.board.try_slow_rule(&mut self.pending) {
                self.meter.poll()?;
            } else {
                break;
            }
        }
        Ok(clash)
    }

    /// Adds a fact, or returns it if its opposite is known.
    fn add(&mut self, fact: Fact<B::Why>) -> Option<Fact<B::Why>> {
        let claim = fact.0;
        if self.board.knows(!claim) {
            return Some(fact);
        }
        if !self.board.knows(claim) {
            self.board.learn(claim, &mut self.pending);
            self.facts.push(fact);
            self.places[usize::from(claim.0)] = self.facts.len() as u16;
        }
        None
    }

    /// Withdraws the latest fact, unless no more than `keep` are left.
    pub(super) fn withdraw(&mut self, keep: usize) -> Option<Fact<B::Why>> {
        let fact = (self.facts.len() > keep).then(|| self.facts.pop())??;
        self.board.forget(fact.0);
        self.places[usize::from(fact.0.0)] = 0;
        Some(fact)
    }

    pub(super) fn rewind(&mut self, keep: usize) {
        while self.withdraw(keep).is_some() {}
    }

    pub(super) fn is_undecided(&self, claim: Claim) -> bool {
        !self.board.knows(claim) && !self.board.knows(!claim)
    }

    /// Supposes a claim, sees what comes of it, and withdraws it.
    pub(super) fn probe(&mut self, claim: Claim, horizon: usize) -> Result<Probe, Stopped> {
        self.meter.node()?;
        let start = self.facts.len();
        let fails = self.follow((claim, Origin::Assumed), horizon)?.is_some();
        let consequences = self.facts.len() - start;
        self.rewind(start);
        Ok(Probe { fails, consequences })
    }

    /// The nearest claim that follows from both `split` and its opposite, with the sum of its
    /// distances from the two.
    pub(super) fn shared_result(
        &mut self,
        split: Claim,
        horizon: usize,
    ) -> Result<Option<(usize, Claim)>, Stopped> {
        self.meter.poll()?;
        self.follow((!split, Origin::Assumed), horizon)?;
        let otherwise: Vec<Claim> = self.facts.iter().skip(1).map(|fact| fact.0).collect();
        self.rewind(0);
        if otherwise.is_empty() {
            return Ok(None);
        }
        self.follow((split, Origin::Assumed), horizon)?;
        let shared = otherwise.into_iter().enumerate().filter_map(|(there, claim)| {
            let here = usize::from(self.places[usize::from(claim.0)]);
            (here > 0).then_some((here + there, claim))
        });
        let nearest = shared.min();
        self.rewind(0);
        Ok(nearest)
    }
}

impl<B: TrialState> Drop for Trail<'_, B> {
    fn drop(&mut self) {
        self.rewind(0);
    }
}
