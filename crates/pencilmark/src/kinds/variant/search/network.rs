//! A model that is ready to be searched: simplified, and indexed by cell.

use super::vector::{DIGITS, SHEET, Sheet};
use crate::kinds::variant::model::{CellSet, Model, Scope, Sum, sets_adding_to};

/// The sorts of propagator, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Pair,
    Table,
    House,
    /// Sums, and then automata.
    Line,
}

/// A set of propagators: two words for each sort. Where a sort has more than 128, those that are
/// 128 apart share a bit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Propagators(pub(super) [u64; 8]);

impl Propagators {
    pub(super) const BITS: usize = 128;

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

/// A sum whose terms come in groups. The cells of a group have one weight, and differ.
pub(super) struct GroupedSum {
    pub(super) groups: Vec<(i32, Scope)>,
    pub(super) total: i32,
}

pub(super) struct Network {
    pub(super) model: Model,
    pub(super) sums: Vec<GroupedSum>,
    /// How many sheets the board takes.
    pub(super) sheets: usize,
    /// For each cell, the propagators to run when it changes.
    pub(super) watchers: Vec<Propagators>,
    /// For each sheet and cell, all ones in the lanes of the cell's peers. It is filled in by the
    /// first propagation, which has the vector instructions.
    pub(super) sight: Vec<Sheet>,
}

impl Network {
    pub(super) fn new(mut model: Model) -> Self {
        share_peers_of_equals(&mut model);
        for pair in &mut model.pairs {
            pair.distinct = model.peers[usize::from(pair.cells[0])].contains(pair.cells[1]);
            if pair.distinct {
                (0..16).for_each(|lane| pair.partners[lane] &= !DIGITS[lane]);
            }
        }
        for at in 0..model.tables.len() {
            model.tables[at].distinct = model.all_differ(&model.tables[at].scope);
        }
        let cells = model.allowed.len();
        let sums = std::mem::take(&mut model.sums);
        let mut network = Self {
            model,
            sums: Vec::new(),
            sheets: cells.div_ceil(SHEET),
            watchers: vec![Propagators::default(); cells],
            sight: Vec::new(),
        };
        sums.iter().for_each(|sum| network.add_sum(sum));
        network.watch();
        network
    }

    /// A sum of cells that all differ becomes a table of the sets of digits that make it.
    fn add_sum(&mut self, sum: &Sum) {
        let mut groups: Vec<(i32, Scope)> = Vec::new();
        for term in &sum.terms {
            let (weight, peers) = (term.weight.into(), self.model.peers[usize::from(term.cell)]);
            let fits = |(own, group): &&mut (i32, Scope)| {
                *own == weight
                    && group.len() < Scope::MOST
                    && (CellSet::of(group) - peers).is_empty()
            };
            match groups.iter_mut().find(fits) {
                Some((_, group)) => group.push(term.cell),
                None => groups.push((weight, Scope::from_iter([term.cell]))),
            }
        }
        match groups[..] {
            [] if sum.total == 0 => {}
            [] => self.model.refute(),
            [(1, scope)] => {
                let sets = sets_adding_to(self.model.size, scope.len(), sum.total.into());
                self.model.add_digit_sets(scope, sets.iter().copied());
            }
            _ => self.sums.push(GroupedSum { groups, total: sum.total }),
        }
    }

    fn watch(&mut self) {
        let Self { model, sums, watchers, .. } = self;
        let mut watch = |sort, number, cells: &[u8]| {
            cells.iter().for_each(|&cell| watchers[usize::from(cell)].insert(sort, number));
        };
        (0..).zip(&model.pairs).for_each(|(at, pair)| watch(Sort::Pair, at, &pair.cells));
        (0..).zip(&model.tables).for_each(|(at, table)| watch(Sort::Table, at, &table.scope));
        (0..).zip(&model.houses).for_each(|(at, house)| watch(Sort::House, at, house));
        for (at, sum) in sums.iter().enumerate() {
            sum.groups.iter().for_each(|(_, group)| watch(Sort::Line, at, group));
        }
        (sums.len()..).zip(&model.automata).for_each(|(at, it)| watch(Sort::Line, at, &it.cells));
    }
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
