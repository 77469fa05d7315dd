//! The shortest chain of one sort that rules out each candidate.
//!
//! Suppose that the candidate is true. Its rivals are then false, and a breadth-first search goes on
//! from them, by strong and weak links in turn, until it makes one of those rivals true.

use std::ops::ControlFlow;

use super::graph::Graph;
use super::path::{Path, Strong};
use super::sort::Sort;
use crate::kinds::sudoku::reason::survey::Survey;
use crate::shared::latin::reason::Visitor;

pub(crate) fn find(survey: &Survey, sort: Sort, visit: &mut Visitor) -> ControlFlow<()> {
    let graph = Graph::new(survey, sort);
    let (mut search, mut chains) = (Search::new(&graph), Vec::new());
    for (cell, values) in survey.values.iter().enumerate() {
        survey.poll()?;
        chains.extend(values.iter().filter_map(|value| search.against(cell, value)));
    }
    chains.sort_by_key(Vec::len);
    chains.iter().try_for_each(|links| visit(&Path { survey, links, names: sort.names(links) }))
}

/// A node, and how many of the links that the sort needs lie on the way to it.
#[derive(Clone, Copy, Default)]
struct State {
    node: u16,
    counted: u8,
}

/// The best way that is known to a state.
#[derive(Clone, Copy, Default)]
struct Way {
    /// The search that found it, so that nothing has to be cleared between searches.
    search: u16,
    /// The strong links on it.
    links: u8,
    /// The cells of those links. Of two ways with as many links, the one with fewer is taken.
    cells: u16,
    before: State,
    /// The unit of its last link, if that is a strong one.
    unit: u16,
}

/// The ways to make each state false, or to make it true.
struct Ways {
    /// The most links that are counted.
    needed: u8,
    ways: Vec<Way>,
    /// The states that the latest round has reached.
    reached: Vec<State>,
}

impl Ways {
    fn new(graph: &Graph) -> Self {
        let needed = graph.sort.least_counted();
        let ways = vec![Way::default(); graph.nodes.len() * (needed + 1)];
        Self { needed: needed as u8, ways, reached: Vec::new() }
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        usize::from(state.node) * usize::from(self.needed + 1) + usize::from(state.counted)
    }

    #[inline]
    fn to(&self, state: State) -> Way {
        self.ways[self.index(state)]
    }

    #[inline]
    fn offer(&mut self, state: State, way: Way) {
        let (index, known) = (self.index(state), self.to(state));
        if known.search != way.search {
            self.reached.push(state);
        } else if known.links < way.links || known.cells <= way.cells {
            return;
        }
        self.ways[index] = way;
    }
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    number: u16,
    off: Ways,
    on: Ways,
    /// For each node, the latest search whose candidate it is a rival of.
    rival_in: Vec<u16>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>) -> Self {
        let rival_in = vec![0; graph.nodes.len()];
        Self { graph, number: 0, off: Ways::new(graph), on: Ways::new(graph), rival_in }
    }

    fn against(&mut self, cell: usize, value: u8) -> Option<Vec<Strong<'a>>> {
        let Graph { nodes, by_value, by_cell, sort, .. } = self.graph;
        self.number += 1;
        self.off.reached.clear();
        let seeing =
            by_value[usize::from(value)].iter().filter(|&&it| nodes[it].group.seen.contains(cell));
        let beside = by_cell[cell].iter().filter(|&&it| nodes[it].group.value != value);
        for &node in seeing.chain(beside.filter(|_| sort.links_within_cells())) {
            self.rival_in[node] = self.number;
            let start = Way { search: self.number, ..Way::default() };
            self.off.offer(State { node: node as u16, counted: 0 }, start);
        }
        for _ in 0..sort.most_links() {
            self.follow_strong_links();
            if let Some(chain) = self.finished() {
                return Some(chain);
            }
            self.follow_weak_links();
        }
        None
    }

    fn follow_strong_links(&mut self) {
        self.on.reached.clear();
        for &before in &self.off.reached {
            let from = self.off.to(before);
            for &number in &self.graph.nodes[usize::from(before.node)].units {
                let unit = &self.graph.units[number];
                let counted = self.on.needed.min(before.counted + u8::from(unit.counts));
                let (links, cells) = (from.links + 1, from.cells + unit.bond.cells() as u16);
                let way = Way { links, cells, before, unit: number as u16, ..from };
                for &node in unit.nodes.iter().filter(|&&node| node != usize::from(before.node)) {
                    self.on.offer(State { node: node as u16, counted }, way);
                }
            }
        }
    }

    fn follow_weak_links(&mut self) {
        self.off.reached.clear();
        for &before in &self.on.reached {
            let way = Way { before, ..self.on.to(before) };
            for &node in &self.graph.nodes[usize::from(before.node)].rivals {
                self.off.offer(State { node: node as u16, ..before }, way);
            }
        }
    }

    /// The best chain that has just reached a rival of the candidate.
    fn finished(&self) -> Option<Vec<Strong<'a>>> {
        let is_end = |end: &&State| {
            end.counted == self.on.needed && self.rival_in[usize::from(end.node)] == self.number
        };
        let mut ends: Vec<&State> = self.on.reached.iter().filter(is_end).collect();
        ends.sort_by_key(|&&end| self.on.to(end).cells);
        ends.into_iter().find_map(|&end| self.chain_to(end))
    }

    /// `None` for a single link, which is a simpler technique, and for a way that uses a unit twice,
    /// as it may have done only to have more links.
    fn chain_to(&self, mut end: State) -> Option<Vec<Strong<'a>>> {
        let (mut links, mut units) = (Vec::new(), Vec::new());
        let group = |state: State| self.graph.nodes[usize::from(state.node)].group;
        for _ in 0..self.on.to(end).links {
            let Way { before, unit, .. } = self.on.to(end);
            if units.contains(&unit) {
                return None;
            }
            units.push(unit);
            let bond = self.graph.units[usize::from(unit)].bond;
            links.insert(0, Strong { off: group(before), on: group(end), bond });
            end = self.off.to(before).before;
        }
        (links.len() > 1).then_some(links)
    }
}
