//! Alternating inference chains, whose links are strong and weak in turn.
//!
//! If the first candidate is false, its partner is true, a rival of that is false, and so on to a
//! true one. So one of the two ends is true, and a rival of both is false. If the ends are rivals
//! themselves, the chain is a cycle: either all its odd candidates are true, or all its even ones.

use super::findings::Finding;
use super::graph::{Confined, Graph, Node};
use super::names::*;
use super::scale::rating;
use crate::{Cause, Chain, Link, Premises, Step, Technique};

/// One technique among the alternating chains: which links it may use, and its base rating.
#[derive(Clone, Copy)]
pub(super) struct Alternating {
    technique: Technique,
    pub(super) base: u8,
    pub(super) partners: Partners,
    pub(super) cycle: bool,
}

/// The units that may give a chain its strong links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Partners {
    /// Houses alone, and the chain keeps to one value.
    InHouses,
    InCells,
    Anywhere,
}

impl Alternating {
    const X_CHAIN: Self = Self::new(X_CHAIN, 66, Partners::InHouses, false);
    const XY_CHAIN: Self = Self::new(XY_CHAIN, 70, Partners::InCells, false);
    pub(super) const MIXED: Self = Self::new(ALTERNATING_CHAIN, 70, Partners::Anywhere, false);

    /// The sorts that [`MIXED`](Self::MIXED) includes. Of two chains as hard and as long, the later
    /// sort is taken.
    pub(super) const NARROWER: [Self; 5] = [
        Self::XY_CHAIN,
        Self::new(ALTERNATING_CYCLE, 70, Partners::Anywhere, true),
        Self::X_CHAIN,
        Self::new(XY_CYCLE, 65, Partners::InCells, true),
        Self::new(X_CYCLE, 65, Partners::InHouses, true),
    ];

    const fn new(technique: Technique, base: u8, partners: Partners, cycle: bool) -> Self {
        Self { technique, base, partners, cycle }
    }

    /// The length of an open chain includes two claims about the candidate that it rules out: that
    /// it is true, and that it is false.
    pub(super) fn length(self, nodes: u32) -> u32 {
        nodes + if self.cycle { 0 } else { 2 }
    }

    #[inline]
    pub(super) fn rivals<'a>(self, graph: &'a Graph, node: Node) -> &'a [Node] {
        match self.partners {
            Partners::InHouses => graph.rivals_in_houses(node),
            Partners::InCells | Partners::Anywhere => graph.rivals(node),
        }
    }

    pub(super) fn step(self, graph: &Graph, finding: &Finding<Vec<Node>>) -> Step {
        let path = &finding.proof;
        let link = |(place, &node): (usize, &Node)| {
            let from: Vec<usize> = place.checked_sub(1).into_iter().collect();
            let unit = from.first().and_then(|&before| graph.between(path[before], node));
            let cause = unit.map_or(Cause::Assumed, |unit| unit.cause(graph.board));
            Link::new(graph.candidate(node), place % 2 == 1, from, cause)
        };
        let chain = Chain { links: path.iter().enumerate().map(link).collect() };
        let mut remove: Vec<_> =
            self.victims(graph, path).map(|node| graph.candidate(node)).collect();
        remove.sort_unstable();
        let candidates = path.iter().map(|&node| graph.candidate(node)).collect();
        Step {
            technique: self.technique,
            rating: rating(self.base, finding.length),
            place: Vec::new(),
            remove,
            premises: Premises { candidates, chains: vec![chain], ..Premises::default() },
        }
    }

    /// The candidates that the chain rules out: those that are weakly linked both to one that it
    /// takes as false and to one that it takes as true. An open chain uses only its ends, and a
    /// cycle all its nodes. Sudoku Explainer ignores what a cycle rules out of its own cells, so
    /// this does too.
    pub(super) fn victims(self, graph: &Graph, path: &[Node]) -> impl Iterator<Item = Node> {
        let skipped = if self.cycle { 0 } else { path.len() - 2 };
        let mut of_true = vec![false; graph.len()];
        for &node in path[skipped + 1..].iter().step_by(2) {
            graph.rivals(node).iter().for_each(|&rival| of_true[usize::from(rival)] = true);
        }
        let in_cycle = move |rival| {
            self.cycle
                && path
                    .iter()
                    .any(|&node| graph.candidate(node).cell == graph.candidate(rival).cell)
        };
        let of_false =
            path[..path.len() - skipped].iter().step_by(2).flat_map(|&node| graph.rivals(node));
        of_false.copied().filter(move |&rival| {
            std::mem::take(&mut of_true[usize::from(rival)]) && !in_cycle(rival)
        })
    }
}

/// The facts that a chain depends on: the units of its strong links.
pub(super) fn basis(graph: &Graph, path: &[Node]) -> impl Iterator<Item = Confined> {
    path.chunks_exact(2)
        .filter_map(|pair| Some(graph.between(pair[0], pair[1])?.as_on(graph.board)))
}
