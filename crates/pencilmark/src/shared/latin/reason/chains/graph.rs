//! The graph that chains run through: a board's candidates and units, numbered densely so that a
//! search stays in cache.

use crate::ground::values::ones;
use crate::shared::latin::reason::CandidateGrid;
use crate::{Candidate, Cause, Cell};

/// A candidate, by its number in a [`Graph`].
pub(super) type Node = u16;

/// Some candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Cell(Cell),
    Places { house: u8, value: u8 },
}

impl Unit {
    /// Its candidates, as values of the cell or slots of the house.
    pub(super) fn bits(self, board: &CandidateGrid) -> u32 {
        match self {
            Self::Cell(cell) => board.candidates(cell).0,
            Self::Places { house, value } => board.places(house.into(), value),
        }
    }

    pub(super) fn as_on(self, board: &CandidateGrid) -> Confined {
        Confined { unit: self, within: self.bits(board) }
    }

    pub(super) fn cause(self, board: &CandidateGrid) -> Cause {
        match self {
            Self::Cell(_) => Cause::Cell,
            Self::Places { house, .. } => Cause::House(board.geometry().name(house.into())),
        }
    }
}

/// The fact that a unit has no candidate outside the [bits](Unit::bits) `within`. Every deduction
/// can be stated as depending on such facts alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Confined {
    pub(super) unit: Unit,
    pub(super) within: u32,
}

impl Confined {
    /// The candidates that must be false for it to hold.
    pub(super) fn outside(self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        ones((self.unit.bits(board) & !self.within).into()).map(move |bit| match self.unit {
            Unit::Cell(cell) => Candidate { cell, value: bit as u8 },
            Unit::Places { house, value } => {
                Candidate { cell: board.geometry().member(house.into(), bit), value }
            }
        })
    }
}

/// Lists of numbers, end to end.
struct Lists {
    ends: Vec<u32>,
    items: Vec<u16>,
}

impl Lists {
    fn with_capacity(lists: usize, items: usize) -> Self {
        let mut ends = Vec::with_capacity(lists + 1);
        ends.push(0);
        Self { ends, items: Vec::with_capacity(items) }
    }

    fn end_list(&mut self) {
        self.ends.push(self.items.len() as u32);
    }

    #[inline]
    fn get(&self, list: u16) -> &[u16] {
        let list = usize::from(list);
        &self.items[self.ends[list] as usize..self.ends[list + 1] as usize]
    }
}

pub(super) struct Graph<'a> {
    pub(super) board: &'a CandidateGrid,
    candidates: Vec<Candidate>,
    /// The node of each cell and value that is a candidate.
    nodes: Vec<Node>,
    units: Vec<Unit>,
    members: Lists,
    units_of: Lists,
    rivals: Lists,
}

impl<'a> Graph<'a> {
    /// With `one_value`, cells are not units, so that no chain passes from one value to another.
    pub(super) fn new(board: &'a CandidateGrid, one_value: bool) -> Self {
        let size = board.size();
        let mut candidates = Vec::with_capacity(4 * size * size);
        let mut nodes = vec![0; size * size * size];
        for (cell, values) in board.open_cells() {
            for value in values.iter() {
                nodes[Self::key(size, Candidate { cell, value })] = candidates.len() as Node;
                candidates.push(Candidate { cell, value });
            }
        }
        let count = candidates.len();
        let lists = |each: usize| Lists::with_capacity(2 * count, each * count);
        let (members, units_of, rivals) = (lists(4), lists(4), lists(10));
        let units = Vec::with_capacity(2 * count);
        let mut graph = Self { board, candidates, nodes, units, members, units_of, rivals };
        graph.list_units(one_value);
        graph.list_rivals();
        graph
    }

    fn key(size: usize, Candidate { cell, value }: Candidate) -> usize {
        cell.index(size) * size + usize::from(value) - 1
    }

    fn list_units(&mut self, one_value: bool) {
        let (board, geometry) = (self.board, self.board.geometry());
        let mut by_place = vec![0; geometry.houses().len() * 32];
        for house in geometry.houses() {
            for value in board.missing(house).iter() {
                by_place[house * 32 + usize::from(value)] = self.units.len() as u16;
                self.add_unit(
                    Unit::Places { house: house as u8, value },
                    board.spots(house, value),
                );
            }
        }
        for (cell, values) in board.open_cells() {
            let own = (!one_value).then(|| {
                self.add_unit(
                    Unit::Cell(cell),
                    values.iter().map(|value| Candidate { cell, value }),
                )
            });
            for value in values.iter() {
                let memberships = geometry.memberships(cell).iter();
                let key = |house: u8| usize::from(house) * 32 + usize::from(value);
                self.units_of.items.extend(own);
                self.units_of
                    .items
                    .extend(memberships.map(|membership| by_place[key(membership.house)]));
                self.units_of.end_list();
            }
        }
    }

    fn add_unit(&mut self, unit: Unit, members: impl Iterator<Item = Candidate>) -> u16 {
        let size = self.board.size();
        members.for_each(|member| self.members.items.push(self.nodes[Self::key(size, member)]));
        self.members.end_list();
        self.units.push(unit);
        self.units.len() as u16 - 1
    }

    fn list_rivals(&mut self) {
        let mut listed_for = vec![Node::MAX; self.len()];
        let mut list = [0; 256];
        for node in self.nodes() {
            listed_for[usize::from(node)] = node;
            let mut len = 0_u8;
            for &unit in self.units_of.get(node) {
                for &rival in self.members.get(unit) {
                    // To avoid a branch, every member is written, and the next one overwrites a
                    // repeat.
                    list[usize::from(len)] = rival;
                    len += u8::from(
                        std::mem::replace(&mut listed_for[usize::from(rival)], node) != node,
                    );
                }
            }
            self.rivals.items.extend_from_slice(&list[..len.into()]);
            self.rivals.end_list();
        }
    }

    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.candidates.len() as Node
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node)]
    }

    pub(super) fn node(&self, candidate: Candidate) -> Node {
        self.nodes[Self::key(self.board.size(), candidate)]
    }

    pub(super) fn units(&self) -> std::ops::Range<u16> {
        0..self.units.len() as u16
    }

    pub(super) fn unit(&self, unit: u16) -> Unit {
        self.units[usize::from(unit)]
    }

    #[inline]
    pub(super) fn members(&self, unit: u16) -> &[Node] {
        self.members.get(unit)
    }

    /// The units that hold a node. Its cell comes first, if cells are units.
    #[inline]
    pub(super) fn units_of(&self, node: Node) -> &[u16] {
        self.units_of.get(node)
    }

    #[inline]
    pub(super) fn rivals(&self, node: Node) -> &[Node] {
        self.rivals.get(node)
    }

    /// The rivals that have the same value. The graph must have cells as units.
    #[inline]
    pub(super) fn rivals_in_houses(&self, node: Node) -> &[Node] {
        &self.rivals(node)[self.members(self.units_of(node)[0]).len() - 1..]
    }

    /// The smallest unit that two rivals share.
    pub(super) fn between(&self, a: Node, b: Node) -> Option<Unit> {
        let shared = self.units_of(a).iter().filter(|unit| self.units_of(b).contains(unit));
        // Among units of one size this takes the last, so a line before a box, as players would.
        shared.rev().min_by_key(|&&unit| self.members(unit).len()).map(|&unit| self.unit(unit))
    }
}
