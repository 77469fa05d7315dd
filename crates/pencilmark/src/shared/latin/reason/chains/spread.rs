//! The search for the shortest alternating chains.

use super::alternating::{Alternating, Partners};
use super::findings::{Finding, Findings, Keep, Literal};
use super::graph::{Graph, Node, Unit};
use super::scale::{longest_within, rating};
use super::sieve::{self, Sieve};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::MOST_LISTED;
use crate::{Rating, Step};

impl Alternating {
    /// The chains shorter than `bound`, each as its nodes in order.
    pub(super) fn search(
        self,
        graph: &Graph,
        (keep, bound): (Keep, u32),
        meter: &Meter,
    ) -> Result<Vec<Finding<Vec<Node>>>, Stopped> {
        let mut search = Search::new(self, graph, Findings::new(graph, keep, bound));
        let is_linked = |&node: &Node| search.partners[usize::from(node)][0] != NONE;
        let starts: Vec<Node> = graph.nodes().filter(is_linked).collect();
        for starts in starts.chunks(sieve::WIDTH) {
            meter.poll()?;
            for place in ones(search.sift(starts, keep)) {
                search.spread_from(starts[place]);
            }
        }
        Ok(search.findings.into_sorted())
    }

    /// A chain of this sort must be shorter than this to replace the best so far: it must be rated
    /// lower than `best`, or rated the same and no longer than `length`.
    fn bound_to_match(self, (best, length): (Rating, u32)) -> u32 {
        let easier = longest_within(self.base, Rating::from_tenths(best.tenths() - 1));
        1 + easier.max(length.min(longest_within(self.base, best)))
    }
}

/// The easiest chain or cycle of any sort, and of those the shortest.
pub(crate) fn shortest_alternating(
    board: &CandidateGrid,
    meter: &Meter,
) -> Result<Option<Step>, Stopped> {
    let graph = Graph::new(board, false);
    let shortest = |sort: Alternating, bound| {
        let found = sort.search(&graph, (Keep::Shortest, bound), meter)?;
        Ok(found.into_iter().next().map(|finding| (sort, finding)))
    };
    let Some(mut best) = shortest(Alternating::MIXED, u32::MAX)? else { return Ok(None) };
    let least = best.1.length;
    for sort in Alternating::NARROWER {
        let bound = sort.bound_to_match((rating(best.0.base, best.1.length), best.1.length));
        // No sort has a shorter chain than the mixed sort, and a cycle counts two less than the
        // same chain. So many searches can be skipped.
        if bound + 2 * u32::from(sort.cycle) > least {
            best = shortest(sort, bound)?.unwrap_or(best);
        }
    }
    Ok(Some(best.0.step(&graph, &best.1)))
}

/// The shortest chain or cycle of each sort for each candidate that it can rule out.
pub(crate) fn every_alternating(
    board: &CandidateGrid,
    meter: &Meter,
) -> Result<Vec<Step>, Stopped> {
    let (graph, mut steps) = (Graph::new(board, false), Vec::new());
    for sort in Alternating::NARROWER.into_iter().rev().chain([Alternating::MIXED]) {
        let found = sort.search(&graph, (Keep::Every, u32::MAX), meter)?;
        steps.extend(found.iter().take(MOST_LISTED).map(|finding| sort.step(&graph, finding)));
    }
    Ok(steps)
}

const NONE: Node = Node::MAX;

/// A breadth-first search from each node in turn. A visit is recorded as the node that the search
/// started from, so nothing has to be cleared between searches.
struct Search<'a> {
    sort: Alternating,
    graph: &'a Graph<'a>,
    /// The partners of each node, ended by [`NONE`].
    partners: Vec<[Node; 7]>,
    /// The same as pairs.
    links: Vec<[Node; 2]>,
    visits: Vec<Visits>,
    queue: Vec<Reached>,
    findings: Findings<Vec<Node>>,
}

#[derive(Clone, Copy)]
struct Visits {
    rival_of: Node,
    false_from: Node,
    true_from: Node,
}

/// A strong link that the search has reached: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Reached {
    off: Node,
    on: Node,
    /// The place in the queue of the pair before.
    before: u16,
    nodes: u16,
}

impl<'a> Search<'a> {
    fn new(sort: Alternating, graph: &'a Graph, findings: Findings<Vec<Node>>) -> Self {
        let mut partners = vec![[NONE; 7]; graph.len()];
        let mut links = Vec::with_capacity(2 * graph.len());
        for unit in graph.units() {
            let allowed = match graph.unit(unit) {
                Unit::Cell(_) => sort.partners != Partners::InHouses,
                Unit::Places { .. } => sort.partners != Partners::InCells,
            };
            if let (&[a, b], true) = (graph.members(unit), allowed) {
                for (node, partner) in [(a, b), (b, a)] {
                    links.push([node, partner]);
                    let list = &mut partners[usize::from(node)];
                    list[list.iter().take_while(|&&n| n != NONE && n != partner).count()] = partner;
                }
            }
        }
        let visits =
            vec![Visits { rival_of: NONE, false_from: NONE, true_from: NONE }; graph.len()];
        Self {
            sort,
            graph,
            partners,
            links,
            visits,
            queue: Vec::with_capacity(graph.len()),
            findings,
        }
    }

    /// Those of `starts` from which a search may find a chain to keep, with a bit for each.
    fn sift(&self, starts: &[Node], keep: Keep) -> u64 {
        let Self { sort, graph, .. } = *self;
        let mut sieve =
            Sieve::new(graph.len(), &self.links, |node| sort.rivals(graph, node), starts);
        let mut found = 0;
        for nodes in
            (2..).step_by(2).take_while(|&nodes| sort.length(nodes) < self.findings.bound())
        {
            let Some(ends) = sieve.grow() else { break };
            match (sort.cycle, keep) {
                (true, _) if nodes == 2 => {}
                (true, _) => found |= ends.closed,
                // No other start of these has a shorter chain, and the first wins a tie.
                (false, Keep::Shortest) if ends.open != 0 => {
                    return 1 << ends.open.trailing_zeros();
                }
                (false, _) => found |= ends.open,
            }
        }
        found
    }

    fn spread_from(&mut self, start: Node) {
        let graph = self.graph;
        for &rival in self.sort.rivals(graph, start) {
            self.visits[usize::from(rival)].rival_of = start;
        }
        self.queue.clear();
        self.reach(start, start, 0, 0);
        let mut place = 0;
        while let Some(&Reached { on, nodes, .. }) = self.queue.get(usize::from(place)) {
            let length = self.sort.length(nodes.into());
            if length >= self.findings.bound() {
                return;
            }
            if self.sort.cycle && nodes > 2 && self.visits[usize::from(on)].rival_of == start {
                self.close_cycle(place, length);
            }
            for &rival in self.sort.rivals(graph, on) {
                let visits = self.visits[usize::from(rival)];
                if visits.rival_of == start && !self.sort.cycle {
                    let path = || path_to(&self.queue, place);
                    self.findings.offer(Literal::new(rival, false), length, path);
                }
                if (visits.false_from != start) & (self.partners[usize::from(rival)][0] != NONE) {
                    self.reach(start, rival, place, nodes);
                }
            }
            place += 1;
        }
    }

    /// Takes `off` as false, after a chain of `nodes`.
    fn reach(&mut self, start: Node, off: Node, before: u16, nodes: u16) {
        self.visits[usize::from(off)].false_from = start;
        for &on in self.partners[usize::from(off)].iter().take_while(|&&node| node != NONE) {
            if std::mem::replace(&mut self.visits[usize::from(on)].true_from, start) != start {
                self.queue.push(Reached { off, on, before, nodes: nodes + 2 });
            }
        }
    }

    fn close_cycle(&mut self, place: u16, length: u32) {
        let path = path_to(&self.queue, place);
        if let Some(victim) = self.sort.victims(self.graph, &path).next() {
            self.findings.offer(Literal::new(victim, false), length, || path.clone());
        }
    }
}

fn path_to(queue: &[Reached], mut place: u16) -> Vec<Node> {
    let mut path = vec![0; queue[usize::from(place)].nodes.into()];
    for pair in path.rchunks_exact_mut(2) {
        let Reached { off, on, before, .. } = queue[usize::from(place)];
        pair.copy_from_slice(&[off, on]);
        place = before;
    }
    path
}
