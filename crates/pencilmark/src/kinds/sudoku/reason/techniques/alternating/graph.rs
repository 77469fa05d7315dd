//! The nodes and links that one sort of chain may use.

use std::collections::HashMap;

use super::path::{Bond, weak_link};
use super::sort::Sort;
use crate::kinds::sudoku::reason::survey::{CellSet, Group, Survey};

/// Nodes of which at most one is false, so that any two of them are strongly linked.
pub(super) struct Unit<'a> {
    pub(super) bond: Bond<'a>,
    pub(super) nodes: Vec<usize>,
    /// Whether its links count towards those that the sort needs.
    pub(super) counts: bool,
}

pub(super) struct Node {
    pub(super) group: Group,
    /// Its cell, unless it has several.
    pub(super) cell: Option<usize>,
    pub(super) units: Vec<usize>,
    /// The nodes that it is weakly linked to.
    pub(super) rivals: Vec<usize>,
}

pub(super) struct Graph<'a> {
    pub(super) sort: Sort,
    pub(super) nodes: Vec<Node>,
    pub(super) units: Vec<Unit<'a>>,
    /// The nodes of each value.
    pub(super) by_value: [Vec<usize>; 32],
    /// The nodes of each cell that are of that cell alone.
    pub(super) by_cell: Vec<Vec<usize>>,
    numbers: HashMap<(u8, CellSet), usize>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(survey: &'a Survey, sort: Sort) -> Self {
        let (nodes, units, by_value, numbers) = Default::default();
        let by_cell = vec![Vec::new(); survey.cells.len()];
        let mut graph = Self { sort, nodes, units, by_value, by_cell, numbers };
        for (cell, values) in survey.values.iter().enumerate() {
            if values.len() == 2 && sort.has_cells() {
                let groups = values.iter().map(|value| survey.group(CellSet::only(cell), value));
                graph.add(Bond::Cell, &Vec::from_iter(groups));
            }
        }
        for house in (0..survey.houses.len()).rev().filter(|_| sort.has_houses()) {
            survey.board.missing(house).iter().for_each(|it| graph.add_places(survey, house, it));
        }
        if sort.has_sets() {
            let sets = survey.sets().iter().filter(|set| set.size > 1);
            sets.for_each(|set| graph.add(Bond::Set(set), &set.groups));
        }
        graph.join_rivals(survey);
        graph
    }

    /// Adds each way to split a value's places in a house into two nodes. A group is of use only if
    /// it lies in a second house too.
    fn add_places(&mut self, survey: &Survey, house: usize, value: u8) {
        let places = survey.houses[house] & survey.spots(value);
        let count = survey.board.places(house, value).count_ones();
        let mut splits: Vec<CellSet> = Vec::new();
        if count == 2 {
            splits.extend(places.iter().next().map(CellSet::only));
        } else if self.sort.has_groups() {
            for part in survey.houses.iter().map(|&other| other & places) {
                let rest = places - part;
                let is_new = || !splits.contains(&part) && !splits.contains(&rest);
                if !part.is_empty() && survey.houses_round(rest).nth(1).is_some() && is_new() {
                    splits.push(part);
                }
            }
        }
        for part in splits {
            self.add(Bond::House(house), &[part, places - part].map(|it| survey.group(it, value)));
        }
    }

    fn add(&mut self, bond: Bond<'a>, groups: &[Group]) {
        let nodes: Vec<usize> = groups.iter().map(|&group| self.number(group)).collect();
        nodes.iter().for_each(|&node| self.nodes[node].units.push(self.units.len()));
        let has_group = nodes.iter().any(|&node| self.nodes[node].cell.is_none());
        self.units.push(Unit { bond, nodes, counts: self.sort.counts(bond, has_group) });
    }

    fn number(&mut self, group: Group) -> usize {
        *self.numbers.entry((group.value, group.cells)).or_insert_with(|| {
            let (number, cell) = (self.nodes.len(), group.cells.single());
            self.by_value[usize::from(group.value)].push(number);
            cell.into_iter().for_each(|cell| self.by_cell[cell].push(number));
            self.nodes.push(Node { group, cell, units: Vec::new(), rivals: Vec::new() });
            number
        })
    }

    fn join_rivals(&mut self, survey: &Survey) {
        let in_cells = self.by_cell.iter().filter(|_| self.sort.links_within_cells());
        for nodes in self.by_value.iter().chain(in_cells) {
            for (place, &a) in nodes.iter().enumerate() {
                for &b in &nodes[..place] {
                    if weak_link(survey, &self.nodes[a].group, &self.nodes[b].group).is_some() {
                        self.nodes[a].rivals.push(b);
                        self.nodes[b].rivals.push(a);
                    }
                }
            }
        }
    }
}
