//! Lowering sums.

use super::lowered::Model;
use super::primitives::{Sum, Term};
use crate::Cell;

/// No sum of a constraint's cells comes near this.
const OUT_OF_REACH: i64 = 1 << 20;

/// Up to this many sides with one sum, every two are compared. Of more, each is compared with the
/// first and the next.
const FEW_SIDES: usize = 6;

impl Model {
    /// The digits add up to `total`. A cell counts as often as it is listed.
    pub(crate) fn sum(&mut self, cells: &[Cell], total: i64) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// The same with each digit times a weight.
    pub(crate) fn weighted_sum(&mut self, cells: impl Iterator<Item = (Cell, i16)>, total: i64) {
        let mut terms: Vec<Term> = Vec::with_capacity(cells.size_hint().0);
        for (cell, weight) in cells.map(|(cell, weight)| (self.number(cell), weight)) {
            match terms.iter_mut().find(|term| term.cell == cell) {
                Some(term) => term.weight += weight,
                None => terms.push(Term { cell, weight }),
            }
        }
        terms.retain(|term| term.weight != 0);
        self.sums.push(Sum { terms, total: total.min(OUT_OF_REACH) as i32 });
    }

    /// All the sides have one sum.
    pub(crate) fn equal_sums(&mut self, sides: &[&[Cell]]) {
        for (at, side) in sides.iter().enumerate() {
            for (before, other) in sides[..at].iter().enumerate() {
                if sides.len() <= FEW_SIDES || before == 0 || before + 1 == at {
                    let terms = side.iter().map(|&cell| (cell, 1));
                    self.weighted_sum(terms.chain(other.iter().map(|&cell| (cell, -1))), 0);
                }
            }
        }
    }
}
