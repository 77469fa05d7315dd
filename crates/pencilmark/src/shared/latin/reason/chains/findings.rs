//! Claims, and the proofs of them that a search keeps: the one shortest, or the shortest of each.

use super::graph::{Graph, Node};
use crate::{Candidate, Premises, Rating, Step, Technique};

/// That a cell holds a value, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) candidate: Candidate,
    pub(super) holds: bool,
}

impl Claim {
    /// The step that proves just this.
    pub(super) fn step(self, technique: Technique, rating: Rating, premises: Premises) -> Step {
        let (place, remove) = (vec![self.candidate], Vec::new());
        let (place, remove) = if self.holds { (place, remove) } else { (remove, place) };
        Step { technique, rating, place, remove, premises }
    }
}

/// A claim about a node: twice the node, plus one if it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u16);

impl Literal {
    pub(super) fn new(node: Node, holds: bool) -> Self {
        Self(2 * node + u16::from(holds))
    }

    pub(super) fn node(self) -> Node {
        self.0 / 2
    }

    pub(super) fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn claim(self, graph: &Graph) -> Claim {
        Claim { candidate: graph.candidate(self.node()), holds: self.holds() }
    }
}

/// Which proofs a search is to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// The shortest of all.
    Shortest,
    /// The shortest of every claim that it can prove.
    Every,
}

pub(super) struct Finding<P> {
    pub(super) proves: Literal,
    pub(super) length: u32,
    pub(super) proof: P,
}

pub(super) struct Findings<P> {
    keep: Keep,
    /// Only shorter proofs are wanted.
    bound: u32,
    /// The length of the best proof of each literal.
    lengths: Vec<u32>,
    findings: Vec<Finding<P>>,
}

impl<P> Findings<P> {
    pub(super) fn new(graph: &Graph, keep: Keep, bound: u32) -> Self {
        Self { keep, bound, lengths: vec![u32::MAX; 2 * graph.len()], findings: Vec::new() }
    }

    pub(super) fn bound(&self) -> u32 {
        self.bound
    }

    pub(super) fn offer(&mut self, proves: Literal, length: u32, proof: impl FnOnce() -> P) {
        if length < self.bound && length < self.lengths[proves.index()] {
            self.lengths[proves.index()] = length;
            self.findings.push(Finding { proves, length, proof: proof() });
            if self.keep == Keep::Shortest {
                self.bound = length;
            }
        }
    }

    /// The shortest first.
    pub(super) fn into_sorted(self) -> Vec<Finding<P>> {
        let mut findings = self.findings;
        findings.retain(|finding| finding.length == self.lengths[finding.proves.index()]);
        findings.sort_by_key(|finding| finding.length);
        findings
    }
}
