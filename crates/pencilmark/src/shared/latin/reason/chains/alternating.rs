//! Chains that alternate between partners and rivals.
//!
//! If the first candidate is false, its partner is true, a rival of that is false, and so on to a
//! true one. So one of the two ends is true, and a rival of both is false. If the ends are rivals
//! themselves, the chain is a cycle: either all its odd candidates are true, or all its even ones.

use super::harvest::{Finding, Harvest, Keep, Literal};
use super::web::{Confined, Node, Unit, Web};
use super::{longest_within, rating};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::sort::Sort;
use crate::shared::latin::reason::Board;
use crate::shared::latin::reason::techniques::*;
use crate::{Cause, Chain, Link, Premises, Rating, Step, Technique};

/// A sort of alternating chain.
#[derive(Clone, Copy)]
pub(crate) struct Alternating {
    technique: Technique,
    base: u8,
    partners: Partners,
    cycle: bool,
}

/// The units in which a chain may take a partner.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Partners {
    /// Houses alone, and the chain keeps to one value.
    InHouses,
    InCells,
    Anywhere,
}

impl Alternating {
    pub(crate) const X_CHAIN: Self = Self::new(X_CHAIN, 66, Partners::InHouses, false);
    pub(crate) const XY_CHAIN: Self = Self::new(XY_CHAIN, 70, Partners::InCells, false);
    pub(super) const MIXED: Self = Self::new(ALTERNATING_CHAIN, 70, Partners::Anywhere, false);

    /// The sorts that [`MIXED`](Self::MIXED) includes. Of two chains as hard and as long, the later
    /// sort is taken.
    const NARROWER: [Self; 5] = [
        Self::XY_CHAIN,
        Self::new(ALTERNATING_CYCLE, 70, Partners::Anywhere, true),
        Self::X_CHAIN,
        Self::new(XY_CYCLE, 65, Partners::InCells, true),
        Self::new(X_CYCLE, 65, Partners::InHouses, true),
    ];

    const fn new(technique: Technique, base: u8, partners: Partners, cycle: bool) -> Self {
        Self { technique, base, partners, cycle }
    }

    /// The lengths below this are easier than `best`, or as hard and at most `length`.
    fn bound_to_match(self, (best, length): (Rating, u32)) -> u32 {
        let easier = longest_within(self.base, Rating::from_tenths(best.tenths() - 1));
        1 + easier.max(length.min(longest_within(self.base, best)))
    }

    #[inline]
    fn rivals<'a>(self, web: &'a Web, node: Node) -> &'a [Node] {
        match self.partners {
            Partners::InHouses => web.rivals_in_houses(node),
            Partners::InCells | Partners::Anywhere => web.rivals(node),
        }
    }

    /// The chains shorter than `bound`, each as its nodes in order.
    pub(super) fn search(
        self,
        web: &Web,
        (keep, bound): (Keep, u32),
        meter: &Meter,
    ) -> Result<Vec<Finding<Vec<Node>>>, Stopped> {
        let mut search = Search::new(self, web, Harvest::new(web, keep, bound));
        for start in web.nodes() {
            if search.partners[usize::from(start)][0] != NONE {
                meter.poll()?;
                search.spread_from(start);
            }
        }
        Ok(search.harvest.into_findings())
    }

    pub(super) fn step(self, web: &Web, finding: &Finding<Vec<Node>>) -> Step {
        let path = &finding.proof;
        let link = |(place, &node): (usize, &Node)| {
            let from: Vec<usize> = place.checked_sub(1).into_iter().collect();
            let unit = from.first().and_then(|&before| web.between(path[before], node));
            let cause = unit.map_or(Cause::Assumed, |unit| unit.cause(web.board));
            Link { candidate: web.candidate(node), holds: place % 2 == 1, from, cause }
        };
        let chain = Chain { links: path.iter().enumerate().map(link).collect() };
        let mut remove: Vec<_> = self.victims(web, path).map(|node| web.candidate(node)).collect();
        remove.order();
        let candidates = path.iter().map(|&node| web.candidate(node)).collect();
        Step {
            technique: self.technique,
            rating: rating(self.base, finding.length),
            place: Vec::new(),
            remove,
            premises: Premises { candidates, chains: vec![chain], ..Premises::default() },
        }
    }

    /// The rivals of both a false and a true candidate: of an open chain's ends, or anywhere in a
    /// cycle. The scale gives a cycle no credit for what it rules out of its own cells.
    fn victims(self, web: &Web, path: &[Node]) -> impl Iterator<Item = Node> {
        let skipped = if self.cycle { 0 } else { path.len() - 2 };
        let mut of_true = vec![false; web.len()];
        for &node in path[skipped + 1..].iter().step_by(2) {
            web.rivals(node).iter().for_each(|&rival| of_true[usize::from(rival)] = true);
        }
        let in_cycle = move |rival| {
            self.cycle
                && path.iter().any(|&node| web.candidate(node).cell == web.candidate(rival).cell)
        };
        let of_false =
            path[..path.len() - skipped].iter().step_by(2).flat_map(|&node| web.rivals(node));
        of_false.copied().filter(move |&rival| {
            std::mem::take(&mut of_true[usize::from(rival)]) && !in_cycle(rival)
        })
    }

    /// Every step of this sort, one for each candidate that it can rule out.
    #[cfg(test)]
    pub(crate) fn every_step(self, board: &Board) -> Vec<Step> {
        let web = Web::new(board, false);
        let found = self.search(&web, (Keep::Every, u32::MAX), &crate::Budget::default().start());
        found.unwrap().iter().map(|finding| self.step(&web, finding)).collect()
    }
}

/// What a chain rests on: the units in which it takes its partners.
pub(super) fn basis(web: &Web, path: &[Node]) -> impl Iterator<Item = Confined> {
    path.chunks_exact(2).filter_map(|pair| Some(web.between(pair[0], pair[1])?.as_on(web.board)))
}

/// The easiest chain or cycle of any sort, and of those the shortest.
pub(crate) fn shortest_alternating(board: &Board, meter: &Meter) -> Result<Option<Step>, Stopped> {
    let web = Web::new(board, false);
    let shortest = |sort: Alternating, bound| {
        let found = sort.search(&web, (Keep::Shortest, bound), meter)?;
        Ok(found.into_iter().next().map(|finding| (sort, finding)))
    };
    let Some(mut best) = shortest(Alternating::MIXED, u32::MAX)? else { return Ok(None) };
    let least = best.1.length;
    for sort in Alternating::NARROWER {
        let bound = sort.bound_to_match((rating(best.0.base, best.1.length), best.1.length));
        // No sort has a shorter chain than the mixed one, and a cycle is a chain less two.
        if bound + 2 * u32::from(sort.cycle) > least {
            best = shortest(sort, bound)?.unwrap_or(best);
        }
    }
    Ok(Some(best.0.step(&web, &best.1)))
}

const NONE: Node = Node::MAX;

/// A breadth-first search from each start in turn. Marks name the start that made them, so
/// nothing is cleared in between.
struct Search<'a> {
    sort: Alternating,
    web: &'a Web<'a>,
    /// The partners of each node, ended by [`NONE`].
    partners: Vec<[Node; 7]>,
    marks: Vec<Marks>,
    queue: Vec<Reached>,
    harvest: Harvest<Vec<Node>>,
}

#[derive(Clone, Copy)]
struct Marks {
    rival_of: Node,
    false_from: Node,
    true_from: Node,
}

/// A pair of partners that the search has come to: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Reached {
    off: Node,
    on: Node,
    /// The place in the queue of the pair before.
    before: u16,
    nodes: u16,
}

impl<'a> Search<'a> {
    fn new(sort: Alternating, web: &'a Web, harvest: Harvest<Vec<Node>>) -> Self {
        let mut partners = vec![[NONE; 7]; web.len()];
        for unit in web.units() {
            let allowed = match web.unit(unit) {
                Unit::Cell(_) => sort.partners != Partners::InHouses,
                Unit::Places { .. } => sort.partners != Partners::InCells,
            };
            if let (&[a, b], true) = (web.members(unit), allowed) {
                for (node, partner) in [(a, b), (b, a)] {
                    let list = &mut partners[usize::from(node)];
                    list[list.iter().take_while(|&&n| n != NONE && n != partner).count()] = partner;
                }
            }
        }
        let marks = vec![Marks { rival_of: NONE, false_from: NONE, true_from: NONE }; web.len()];
        Self { sort, web, partners, marks, queue: Vec::with_capacity(web.len()), harvest }
    }

    fn spread_from(&mut self, start: Node) {
        let web = self.web;
        for &rival in self.sort.rivals(web, start) {
            self.marks[usize::from(rival)].rival_of = start;
        }
        self.queue.clear();
        self.reach(start, start, 0, 0);
        let mut place = 0;
        while let Some(&Reached { on, nodes, .. }) = self.queue.get(usize::from(place)) {
            // An open chain also counts its victim, supposed true and then proved false.
            let length = u32::from(nodes) + if self.sort.cycle { 0 } else { 2 };
            if length >= self.harvest.bound() {
                return;
            }
            if self.sort.cycle && nodes > 2 && self.marks[usize::from(on)].rival_of == start {
                self.close_cycle(place, length);
            }
            for &rival in self.sort.rivals(web, on) {
                let marks = self.marks[usize::from(rival)];
                if marks.rival_of == start && !self.sort.cycle {
                    let path = || path_to(&self.queue, place);
                    self.harvest.offer(Literal::new(rival, false), length, path);
                }
                if (marks.false_from != start) & (self.partners[usize::from(rival)][0] != NONE) {
                    self.reach(start, rival, place, nodes);
                }
            }
            place += 1;
        }
    }

    /// Takes `off` as false, after a chain of `nodes`.
    fn reach(&mut self, start: Node, off: Node, before: u16, nodes: u16) {
        self.marks[usize::from(off)].false_from = start;
        for &on in self.partners[usize::from(off)].iter().take_while(|&&node| node != NONE) {
            if std::mem::replace(&mut self.marks[usize::from(on)].true_from, start) != start {
                self.queue.push(Reached { off, on, before, nodes: nodes + 2 });
            }
        }
    }

    fn close_cycle(&mut self, place: u16, length: u32) {
        let path = path_to(&self.queue, place);
        if let Some(victim) = self.sort.victims(self.web, &path).next() {
            self.harvest.offer(Literal::new(victim, false), length, || path.clone());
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
