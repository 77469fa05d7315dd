//! A model that is ready to be searched: simplified, and indexed by cell.

use super::lanes;
use super::vector::{Sheet, sheets};
use crate::kinds::variant::model::{
    CellSet, DIGITS, Model, Pair, Scope, Sum, Term, sets_adding_to,
};

/// The sorts of propagator, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Pair,
    Table,
    /// Automata, and then sums.
    Line,
    /// The locked candidates of a house.
    House,
}

/// A set of propagators: two words for each sort. Where a sort has more than 128, those that are
/// 128 apart share a bit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Propagators(pub(super) [u64; 8]);

impl Propagators {
    pub(super) const BITS: usize = 128;
    pub(super) const NONE: Self = Self([0; 8]);

    #[inline(always)]
    fn insert(&mut self, sort: Sort, number: usize) {
        self.0[2 * sort as usize + number / 64 % 2] |= 1 << (number % 64);
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, other: &Self) {
        for word in 0..8 {
            self.0[word] |= other.0[word];
        }
    }
}

/// A term of a sum, and the number of its group. The cells of a group have one weight, and differ.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub(super) cell: u8,
    pub(super) group: u8,
    pub(super) weight: i16,
}

/// A sum whose terms come group by group.
#[derive(Clone)]
pub(super) struct GroupedSum {
    pub(super) members: Vec<Member>,
    pub(super) total: i32,
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) model: Model,
    pub(super) sums: Vec<GroupedSum>,
    /// How many of the sums, and of the tables, are not derived.
    own_sums: usize,
    own_tables: usize,
    /// How many sheets the board takes.
    pub(super) sheets: usize,
    /// For each cell, the propagators to run when it changes.
    pub(super) watchers: Vec<Propagators>,
    pub(super) all: Propagators,
    /// The houses, as their vector code reads them.
    pub(super) house_cells: Vec<[u16; 32]>,
    /// For each automaton, its [`successors`](lanes::successors).
    pub(super) successors: Vec<Vec<[u64; 16]>>,
    /// The model's [`sight`](lanes::sight). The search fills it in, as it has the vector instructions.
    pub(super) sight: Vec<Sheet>,
}

impl Network {
    pub(super) fn new(mut model: Model) -> Self {
        if model.pairs.len() > Propagators::BITS {
            merge_pairs(&mut model.pairs);
        }
        share_peers_of_equals(&mut model);
        for pair in &mut model.pairs {
            if pair.step != Some(1)
                && model.peers[usize::from(pair.cells[0])].contains(pair.cells[1])
            {
                pair.step = pair.step.map(|_| 1);
                let (mut below, mut above) = (0, 0);
                for (partners, digit) in pair.partners.iter_mut().zip(DIGITS) {
                    *partners &= !digit;
                    (below, above) =
                        (below | *partners & (digit - 1), above | *partners & !(digit - 1));
                }
                pair.points = below != 0 && above != 0;
            }
        }
        for at in 0..model.tables.len() {
            model.tables[at].distinct = model.all_differ(&model.tables[at].scope);
        }
        let cells = model.allowed.len();
        let sums = std::mem::take(&mut model.sums);
        let mut network = Self {
            house_cells: lanes::house_cells(&model),
            successors: model.automata.iter().map(lanes::successors).collect(),
            model,
            sums: Vec::new(),
            own_sums: 0,
            own_tables: 0,
            sheets: sheets(cells),
            watchers: Vec::new(),
            all: Propagators::default(),
            sight: Vec::new(),
        };
        sums.iter().for_each(|sum| network.add_sum(sum));
        (network.own_sums, network.own_tables) = (network.sums.len(), network.model.tables.len());
        network.model.sums = sums;
        network.watch();
        network
    }

    /// A sum of cells that all differ becomes a table of the sets of digits that make it.
    fn add_sum(&mut self, sum: &Sum) {
        let Self { model, sums, .. } = self;
        if sum.terms.len() <= model.size && sum.terms.iter().all(|term| term.weight == 1) {
            let scope: Scope = sum.terms.iter().map(|term| term.cell).collect();
            if !scope.is_empty() && model.all_differ(&scope) {
                let sets = sets_adding_to(model.size, scope.len(), sum.total.into());
                return model.add_digit_sets(scope, sets.iter().copied());
            }
        }
        let member = |&Term { cell, weight }| Member { cell, group: 0, weight };
        let mut members: Vec<Member> = sum.terms.iter().map(member).collect();
        let (mut start, mut group) = (0, 0_u8);
        while let Some(&first) = members.get(start) {
            // The group takes each later cell that sees all those before it.
            let (mut seen, mut end) = (model.peers[usize::from(first.cell)], start + 1);
            for at in start + 1..members.len() {
                let Member { cell, weight, .. } = members[at];
                if weight == first.weight && seen.contains(cell) && end - start < Scope::MOST {
                    members[end..=at].rotate_right(1);
                    (seen, end) = (seen & model.peers[usize::from(cell)], end + 1);
                }
            }
            members[start..end].iter_mut().for_each(|member| member.group = group);
            (start, group) = (end, group.wrapping_add(1));
        }
        sums.push(GroupedSum { members, total: sum.total });
    }

    /// How many automata and sums it has.
    #[inline(always)]
    pub(super) fn lines(&self) -> usize {
        self.model.automata.len() + self.sums.len()
    }

    #[inline(always)]
    pub(super) fn each_cell_of(
        &self,
        propagator: Option<(Sort, usize)>,
        mut visit: impl FnMut(u8),
    ) {
        let (model, mut visit) =
            (&self.model, |cells: &[u8]| cells.iter().for_each(|&cell| visit(cell)));
        match propagator {
            None => {}
            Some((Sort::Pair, at)) => visit(&model.pairs[at].cells),
            Some((Sort::Table, at)) => visit(&model.tables[at].scope),
            Some((Sort::House, at)) => visit(&model.houses[at]),
            Some((Sort::Line, at)) => match at.checked_sub(model.automata.len()) {
                None => visit(&model.automata[at].cells),
                Some(at) => self.sums[at].members.iter().for_each(|member| visit(&[member.cell])),
            },
        }
    }

    /// Adds sums that follow from the puzzle's own, in place of any that were added before.
    pub(super) fn set_derived(&mut self, sums: &[Sum]) {
        self.sums.truncate(self.own_sums);
        self.model.tables.truncate(self.own_tables);
        sums.iter().for_each(|sum| self.add_sum(sum));
        self.watch();
    }

    /// With no peers but those of rows and columns, no cell outside a line sees two cells in it.
    fn has_locked_candidates(&self) -> bool {
        let Model { size, peers, houses, .. } = &self.model;
        houses.len() > 2 * size || peers.iter().any(|peers| peers.len() as usize > 2 * (size - 1))
    }

    pub(super) fn watch(&mut self) {
        let (mut watchers, model) = (std::mem::take(&mut self.watchers), &self.model);
        watchers.clear();
        watchers.resize(model.allowed.len(), Propagators::default());
        let mut all = Propagators::default();
        let mut watch = |sort, count| {
            for at in 0..count {
                all.insert(sort, at);
                self.each_cell_of(Some((sort, at)), |cell| {
                    watchers[usize::from(cell)].insert(sort, at)
                });
            }
        };
        watch(Sort::Pair, model.pairs.len());
        watch(Sort::Table, model.tables.len());
        watch(Sort::House, if self.has_locked_candidates() { model.houses.len() } else { 0 });
        watch(Sort::Line, self.lines());
        (self.watchers, self.all) = (watchers, all);
    }
}

/// Makes one rule of all those on the same two cells.
fn merge_pairs(pairs: &mut Vec<Pair>) {
    pairs.sort_by_key(|pair| pair.cells);
    pairs.dedup_by(|later, pair| {
        let is_same = later.cells == pair.cells;
        if is_same {
            pair.partners = std::array::from_fn(|lane| pair.partners[lane] & later.partners[lane]);
            pair.step = None;
        }
        is_same
    });
}

/// A cell differs from all that a cell which equals it differs from.
fn share_peers_of_equals(model: &mut Model) {
    let is_equality = |partners: &[u16; 16]| (0..16).all(|at| partners[at] & !DIGITS[at] == 0);
    for pair in model.pairs.iter().filter(|pair| is_equality(&pair.partners)) {
        let [a, b] = pair.cells.map(usize::from);
        if model.peers[a].contains(pair.cells[1]) {
            continue;
        }
        let (both, peers) = (CellSet::of(&pair.cells), model.peers[a] | model.peers[b]);
        (model.peers[a], model.peers[b]) = (peers, peers);
        peers.iter().for_each(|peer| model.peers[usize::from(peer)] |= both);
    }
}
