//! The digits that each cell may still have.

use std::ops::{Index, IndexMut};

use crate::Values;
use crate::kinds::variant::model::{Digits, only};

/// For each cell in reading order, its candidates, or its entry if it is filled.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Pencil([Digits; 256]);

impl Pencil {
    pub(super) const BLANK: Self = Self([0; 256]);

    /// The digits that any of the cells may have.
    pub(super) fn any_of(&self, cells: &[u8]) -> Digits {
        cells.iter().fold(0, |digits, &cell| digits | self[cell])
    }

    /// Those of the cells that may have a digit.
    pub(super) fn places(&self, cells: &[u8], digit: u32) -> impl Iterator<Item = u8> + Clone {
        cells.iter().copied().filter(move |&cell| self[cell] & only(digit) != 0)
    }
}

impl Index<u8> for Pencil {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: u8) -> &Digits {
        &self.0[usize::from(cell)]
    }
}

impl IndexMut<u8> for Pencil {
    #[inline]
    fn index_mut(&mut self, cell: u8) -> &mut Digits {
        &mut self.0[usize::from(cell)]
    }
}

pub(super) fn digits_of(values: Values) -> Digits {
    (values.0 >> 1) as Digits
}
