//! How ISS names cells, diagonals and rules on two digits.

use crate::Cell;
use crate::format::formats::variants::{place, ray};

/// Rows and columns above 9 are letters.
const BASE: u32 = 17;

pub(super) fn symbol(index: usize) -> char {
    char::from_digit(index as u32 + 1, BASE).unwrap_or('?')
}

pub(super) fn index(symbol: u8, size: usize) -> Option<usize> {
    (char::from(symbol).to_digit(BASE)? as usize).checked_sub(1).filter(|&index| index < size)
}

pub(super) fn name(cell: Cell) -> String {
    format!("R{}C{}", symbol(cell.row()), symbol(cell.column()))
}

pub(super) fn cell(name: &str, size: usize) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', column] = name.as_bytes() else { return None };
    Some(Cell::new(index(row, size)?, index(column, size)?))
}

/// The diagonal of the little killer that is named after a cell at the edge.
pub(super) fn diagonal(first: Cell, size: usize) -> Option<Vec<Cell>> {
    let last = size - 1;
    let step = match (first.row(), first.column()) {
        (row, 0) if row < last => [1, 1],
        (0, _) => [1, -1],
        (row, column) if column == last && row < last => [-1, -1],
        (row, column) if row == last && (1..last).contains(&column) => [-1, 1],
        _ => return None,
    };
    Some([vec![first], ray(place(first), step, size)].concat())
}

/// A rule for which ISS has no name.
#[derive(Clone, Copy)]
pub(super) enum Relation {
    Difference(u32),
    Ratio(u32),
    Sum(u32),
    NotFalling,
    Apart,
}

impl Relation {
    pub(super) fn all(size: usize) -> impl Iterator<Item = Self> {
        let valued = |value| [Self::Difference(value), Self::Ratio(value), Self::Sum(value)];
        [Self::NotFalling, Self::Apart].into_iter().chain((0..=2 * size as u32).flat_map(valued))
    }

    fn holds(self, a: u32, b: u32) -> bool {
        match self {
            Self::Difference(value) => a.abs_diff(b) == value,
            Self::Ratio(value) => a.min(b).checked_mul(value) == Some(a.max(b)),
            Self::Sum(value) => a + b == value,
            Self::NotFalling => a <= b,
            Self::Apart => a.abs_diff(b) > 1,
        }
    }

    /// Its table, row by row, in base 64 with the first pair in the lowest bit and no zeros at the
    /// end.
    pub(super) fn key(self, size: usize) -> String {
        const SYMBOLS: &[u8; 64] =
            b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        let digits = || 1..=size as u32;
        let table: Vec<bool> =
            digits().flat_map(|a| digits().map(move |b| self.holds(a, b))).collect();
        let symbol = |bits: &[bool]| {
            char::from(SYMBOLS[bits.iter().rfold(0, |sum, &bit| 2 * sum + usize::from(bit))])
        };
        table.chunks(6).map(symbol).collect::<String>().trim_end_matches('A').to_owned()
    }
}
