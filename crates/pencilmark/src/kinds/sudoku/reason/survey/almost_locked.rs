//! Almost locked sets: N cells of a house that have N + 1 values between them. The cells take N
//! different values, so a set lacks only one. If it loses any, it holds all the others.

use super::cell_set::CellSet;
use super::empty_cells::{EmptyCells, Group, Subset};
use crate::Values;

/// Only so many are used, the smallest. A 9x9 has a few hundred.
const MOST_SETS: usize = 1200;

pub(crate) struct AlmostLockedSet {
    pub(crate) cells: CellSet,
    pub(crate) size: usize,
    pub(crate) values: Values,
    /// Where each of its values can be, smallest value first.
    pub(crate) groups: Vec<Group>,
}

impl AlmostLockedSet {
    /// Where one of its values can be.
    pub(crate) fn group(&self, value: u8) -> &Group {
        &self.groups[Values(self.values.0 & !(!0 << value)).len()]
    }
}

pub(super) fn all(empty: &EmptyCells) -> Vec<AlmostLockedSet> {
    // A house of a large board has too many subsets to go through them all.
    let largest = if empty.board.size() <= 9 { 8 } else { 5 };
    let mut found: Vec<Subset> = Vec::new();
    for (house, &cells) in empty.houses.iter().enumerate() {
        let most = largest.min(cells.len().saturating_sub(1));
        empty.each_subset(cells, most, &mut |subset| {
            let values = subset.values.len();
            // A set that lies in two houses is taken from the first.
            if values == subset.size + 1 && empty.houses_round(subset.cells).next() == Some(house) {
                found.push(subset);
            }
            // A locked set inside it would add nothing.
            subset.size < values && values <= most + 1
        });
    }
    found.sort_by_key(|subset| subset.size);
    let set = |&Subset { cells, size, values }: &Subset| {
        let groups = values.iter().map(|value| empty.group(cells, value)).collect();
        AlmostLockedSet { cells, size, values, groups }
    };
    found.iter().take(MOST_SETS).map(set).collect()
}
