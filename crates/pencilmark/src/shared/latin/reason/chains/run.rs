//! Following one assumption, breadth first, until nothing more follows or two claims clash.

use super::findings::Literal;
use super::graph::{Confined, Graph, Node};
use super::method::{Found, Method};
use super::trail::{Entry, Source, StalledGrid, Why};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;

/// All that follows from supposing one candidate true.
pub(super) struct Run {
    pub(super) trail: Vec<Entry>,
    pub(super) inner: Vec<Inner>,
    /// If the last entry denies an earlier one, the length of that contradiction.
    pub(super) clash: Option<u32>,
}

/// A deduction inside a run.
pub(super) struct Inner {
    /// The length of its own chains, if it has any.
    length: u32,
    pub(super) basis: Vec<Confined>,
    pub(super) source: Source,
}

impl Run {
    /// Calls `visit` with each claim that `entry` follows from.
    pub(super) fn each_parent(&self, graph: &Graph, entry: Entry, mut visit: impl FnMut(Literal)) {
        let denied = |node| Literal::new(node, false);
        match entry.why {
            Why::Assumed => {}
            Why::Rival(place) => visit(self.trail[usize::from(place)].literal),
            Why::Last(unit) => {
                let others =
                    graph.members(unit).iter().filter(|&&node| node != entry.literal.node());
                others.copied().map(denied).for_each(visit);
            }
            Why::Inner(index) => {
                needs(graph, &self.inner[usize::from(index)].basis).map(denied).for_each(visit);
            }
        }
    }
}

const ABSENT: u16 = u16::MAX;

/// The buffers for making runs, which are reused from one to the next.
pub(super) struct Runner<'a> {
    graph: &'a Graph<'a>,
    method: Method,
    /// Has room for every claim, and one spare, so that a push needs no branch.
    trail: Vec<Entry>,
    len: usize,
    /// Each literal's place in the trail, or [`ABSENT`].
    places: Vec<u16>,
    /// Each unit's members that are not known to be false: their sum times 256, plus their count.
    /// When the count is one, the sum is the last member.
    tallies: Vec<u32>,
    full_tallies: Vec<u32>,
    /// For each entry, a bit set of the places in the trail that its proof uses. An entry that is
    /// false only as a rival has none, and shares that of its parent.
    proofs: Vec<u64>,
    words: usize,
    inner: Vec<Inner>,
    bound: u32,
    clash: Option<u32>,
}

fn share(node: Node) -> u32 {
    u32::from(node) << 8 | 1
}

impl<'a> Runner<'a> {
    pub(super) fn new(graph: &'a Graph, method: Method) -> Self {
        let room = graph.len() + 2;
        let tally = |unit| graph.members(unit).iter().copied().map(share).sum();
        let full_tallies: Vec<u32> = graph.units().map(tally).collect();
        let words = room.div_ceil(64);
        Self {
            graph,
            method,
            trail: vec![Entry { literal: Literal(0), why: Why::Assumed, length: 0 }; room],
            len: 0,
            places: vec![ABSENT; 2 * graph.len()],
            tallies: full_tallies.clone(),
            full_tallies,
            proofs: vec![0; if method.dynamic { room * words } else { 0 }],
            words,
            inner: Vec::new(),
            bound: 0,
            clash: None,
        }
    }

    /// Supposes `node` true, and leaves out any claim whose proof is as long as `bound`.
    pub(super) fn run(&mut self, node: Node, bound: u32, meter: &Meter) -> Result<Run, Stopped> {
        meter.poll()?;
        self.places.fill(ABSENT);
        self.tallies.copy_from_slice(&self.full_tallies);
        (self.len, self.bound, self.clash) = (0, bound, None);
        let length = if self.method.dynamic { self.prove_from([].into_iter()) } else { 1 };
        self.claim(Entry { literal: Literal::new(node, true), why: Why::Assumed, length });
        let mut head = self.follow(0);
        if !self.method.inner.is_empty() {
            let mut stall = StalledGrid::new(self.graph);
            while self.clash.is_none() && self.apply_inner_rules(&mut stall, meter)? {
                head = self.follow(head);
            }
        }
        let (trail, inner) = (self.trail[..self.len].to_vec(), std::mem::take(&mut self.inner));
        Ok(Run { trail, inner, clash: self.clash })
    }

    /// Draws the consequences of each false entry from `head` on, and returns the new head.
    fn follow(&mut self, mut head: usize) -> usize {
        while head < self.len && self.clash.is_none() {
            let Entry { literal, length, .. } = self.trail[head];
            head += 1;
            if literal.holds() {
                continue;
            }
            for &unit in self.graph.units_of(literal.node()) {
                let tally = self.tallies[usize::from(unit)] - share(literal.node());
                if self.method.dynamic {
                    self.tallies[usize::from(unit)] = tally;
                }
                // Whether the unit has one member left, and whether that is new, are both hard to
                // predict. So they are folded into one branch: `literal` is never new.
                let last = if tally & 255 == 1 {
                    Literal::new((tally >> 8) as Node, true)
                } else {
                    literal
                };
                if self.places[last.index()] == ABSENT && self.clash.is_none() {
                    self.claim_last(last, unit, length);
                }
            }
        }
        head
    }

    fn claim_last(&mut self, literal: Literal, unit: u16, trigger_length: u32) {
        let length = if self.method.dynamic {
            let others = self.graph.members(unit).iter().filter(|&&node| node != literal.node());
            self.prove_from(others.copied())
        } else {
            trigger_length + 1
        };
        if length < self.bound {
            self.claim(Entry { literal, why: Why::Last(unit), length });
        }
    }

    /// Adds an entry. A true one makes its rivals false at once.
    fn claim(&mut self, entry: Entry) {
        let place = self.len;
        self.trail[place] = entry;
        self.places[entry.literal.index()] = place as u16;
        self.len += 1;
        let denied = self.places[entry.literal.opposite().index()];
        if denied != ABSENT {
            self.clash = Some(self.clash_length(place, denied.into()));
        } else if entry.literal.holds() {
            let (why, length) = (Why::Rival(place as u16), entry.length + 1);
            let mut len = self.len;
            for &rival in self.graph.rivals(entry.literal.node()) {
                let literal = Literal::new(rival, false);
                let known = &mut self.places[literal.index()];
                self.trail[len] = Entry { literal, why, length };
                let new = *known == ABSENT;
                *known = (*known).min(len as u16);
                len += usize::from(new);
            }
            self.len = len;
        }
    }

    /// Records the proof of the next entry, which depends on `falses` being false, and returns its
    /// length.
    fn prove_from(&mut self, falses: impl Iterator<Item = Node>) -> u32 {
        let (place, words) = (self.len, self.words);
        let (earlier, proof) = self.proofs[..(place + 1) * words].split_at_mut(place * words);
        proof.fill(0);
        proof[place / 64] = 1 << (place % 64);
        for node in falses {
            let parent = usize::from(self.places[Literal::new(node, false).index()]);
            let inherited = &earlier[owner(&self.trail, parent) * words..][..=parent / 64];
            proof.iter_mut().zip(inherited).for_each(|(word, more)| *word |= more);
            proof[parent / 64] |= 1 << (parent % 64);
        }
        let claims: u32 = proof[..=place / 64].iter().map(|word| word.count_ones()).sum();
        claims + self.inner_length(place, place)
    }

    /// Sudoku Explainer adds the lengths of both sides of a contradiction, but counts an inner
    /// chain that they share only once.
    fn clash_length(&self, a: usize, b: usize) -> u32 {
        let shared = self.inner_length(owner(&self.trail, a), owner(&self.trail, b));
        self.trail[a].length + self.trail[b].length - shared
    }

    /// The lengths of the inner chains that the proofs at both places use.
    fn inner_length(&self, a: usize, b: usize) -> u32 {
        if self.inner.is_empty() {
            return 0;
        }
        let shared = |word| self.proofs[a * self.words + word] & self.proofs[b * self.words + word];
        let places =
            (0..self.words).flat_map(|word| ones(shared(word)).map(move |bit| 64 * word + bit));
        let inner_at = |place: usize| match self.trail[place].why {
            Why::Inner(index) => self.inner[usize::from(index)].length,
            _ => 0,
        };
        places.filter(|&place| place < self.len).map(inner_at).sum()
    }

    /// Tries the inner rules in turn, and adds every deduction of the first that finds any. Returns
    /// whether one did.
    fn apply_inner_rules(
        &mut self,
        stall: &mut StalledGrid,
        meter: &Meter,
    ) -> Result<bool, Stopped> {
        let (before, bound) = (self.len, self.bound);
        stall.catch_up(self.graph, &self.trail[..before]);
        for &rule in self.method.inner.iter().copied().flatten() {
            let source = Source { rule, bound, stalled_at: before };
            rule.each_found(&stall.board, bound, meter, &mut |found| {
                self.add_inner(found, source)
            })?;
            if self.len > before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn add_inner(&mut self, Found { claim, length, basis, .. }: Found, source: Source) {
        let literal = Literal::new(self.graph.node(claim.candidate), claim.holds);
        if self.clash.is_some() || self.places[literal.index()] != ABSENT {
            return;
        }
        let whole_length = self.prove_from(needs(self.graph, basis)) + length;
        if whole_length < self.bound {
            let why = Why::Inner(self.inner.len() as u16);
            self.inner.push(Inner { length, basis: basis.to_vec(), source });
            self.claim(Entry { literal, why, length: whole_length });
        }
    }
}

/// The nodes that must be false for `basis` to hold.
fn needs(graph: &Graph, basis: &[Confined]) -> impl Iterator<Item = Node> {
    basis.iter().flat_map(|fact| fact.outside(graph.board)).map(|candidate| graph.node(candidate))
}

/// The place of the entry that holds the recorded proof for `place`: itself, or a rival's parent.
fn owner(trail: &[Entry], place: usize) -> usize {
    match trail[place].why {
        Why::Rival(parent) => parent.into(),
        _ => place,
    }
}
