//! Cells by their place in reading order, which fits a byte.

use std::ops::{BitAnd, BitOr, BitOrAssign, Deref, Sub};

use crate::ground::values::ones;

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet(pub(crate) [u64; 4]);

impl CellSet {
    #[inline(always)]
    pub(crate) fn only(cell: u8) -> Self {
        const ONLY: [CellSet; 256] = {
            let (mut all, mut cell) = ([CellSet([0; 4]); 256], 0);
            while cell < 256 {
                all[cell].0[cell / 64] = 1 << (cell % 64);
                cell += 1;
            }
            all
        };
        static TABLE: [CellSet; 256] = ONLY;
        TABLE[usize::from(cell)]
    }

    #[inline(always)]
    pub(crate) fn of(cells: &[u8]) -> Self {
        cells.iter().fold(Self::default(), |set, &cell| set | Self::only(cell))
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (0..4).flat_map(move |word| ones(self.0[word]).map(move |bit| (64 * word + bit) as u8))
    }
}

macro_rules! by_words {
    ($($trait:ident $method:ident |$a:ident, $b:ident| $word:expr;)+) => {$(
        impl $trait for CellSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                Self(std::array::from_fn(|at| word(self.0[at], other.0[at])))
            }
        }
    )+};
}
by_words! {
    BitOr bitor |a, b| a | b;
    BitAnd bitand |a, b| a & b;
    Sub sub |a, b| a & !b;
}

impl BitOrAssign for CellSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// A list of at most [`MOST`](Self::MOST) cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    cells: [u8; Self::MOST],
    length: u8,
}

impl Scope {
    pub(crate) const MOST: usize = 16;

    #[inline(always)]
    pub(crate) fn push(&mut self, cell: u8) {
        self.cells[usize::from(self.length)] = cell;
        self.length += 1;
    }
}

impl FromIterator<u8> for Scope {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut scope = Self::default();
        cells.into_iter().for_each(|cell| scope.push(cell));
        scope
    }
}

impl Deref for Scope {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.length).min(Self::MOST)]
    }
}
