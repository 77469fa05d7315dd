//! A Sudoku as an exact cover.
//!
//! A *need* is a column of the exact-cover matrix, which exactly one candidate must supply: a digit
//! for a cell, or a place for a digit in a house. Needs come in *families* (cells, rows, columns,
//! regions, and each diagonal), and a candidate supplies at most one need of a family.

use super::open_cells::{HOUSES, OpenCells};
use crate::ground::lists::Lists;
use crate::ground::values::ones;
use crate::shared::search::learner::Literal;

/// Room for every need, as a power of two so that masking an index proves it in bounds.
pub(super) const NEEDS: usize = 32 * HOUSES;
/// Stands for the need of a diagonal that a candidate is not on.
pub(super) const NO_NEED: u16 = 0;

/// The candidates that singles leave. Each is the variable of the same number.
pub(super) struct Cover {
    /// For each candidate, its cell in reading order and its digit.
    pub(super) candidates: Vec<(u16, u8)>,
    /// For each family, the need that each candidate supplies. The cells come first.
    pub(super) families: Vec<Vec<u16>>,
    /// For each need, its candidates. A need that singles have met has none.
    pub(super) suppliers: Lists<Literal>,
}

impl Cover {
    pub(super) fn new(board: &OpenCells) -> Self {
        let (size, total) = (board.size, board.open.iter().map(|cell| cell.count()).sum());
        let mut candidates = Vec::with_capacity(total);
        let mut families = vec![vec![NO_NEED; total]; 4 + board.houses - 3 * size];
        for (number, cell) in board.open.iter().enumerate() {
            let first = candidates.len();
            let digits = ones(cell.digits.into());
            candidates.extend(digits.clone().map(|digit| (cell.index(size) as u16, digit as u8)));
            families[0][first..candidates.len()].fill((1 + board.houses * size + number) as u16);
            cell.each_house(size, |house| {
                let family = if house < 3 * size { 1 + house / size } else { 4 + house - 3 * size };
                for (need, digit) in families[family][first..].iter_mut().zip(digits.clone()) {
                    *need = (house * size + digit) as u16;
                }
            });
        }
        let supplies = families.iter().flat_map(|family| family.iter().enumerate());
        let supplies = supplies.filter(|&(_, &need)| need != NO_NEED);
        let suppliers = Lists::sorted(
            1 + board.houses * size + board.open.len(),
            supplies.map(|(candidate, &need)| (need.into(), Literal::positive(candidate))),
        );
        Self { candidates, families, suppliers }
    }

    /// The candidates that share a need with `candidate`, which is among them.
    pub(super) fn rivals(&self, candidate: usize) -> impl Iterator<Item = Literal> {
        let needs = self.families.iter().map(move |family| usize::from(family[candidate]));
        needs.flat_map(|need| self.suppliers.get(need)).copied()
    }
}
