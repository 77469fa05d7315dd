//! Lowering a rule on two cells.

use std::any::TypeId;

use super::digits::{Digits, only};
use super::lowered::Model;
use super::primitives::{DIGITS, Lanes, Pair};
use crate::Cell;

impl Model {
    /// `holds` is true of the digits of the two cells and the parameter. It must capture nothing,
    /// so that it need be tabulated only once for each parameter.
    pub(crate) fn pair<P, F>(&mut self, cells: [Cell; 2], parameter: P, holds: F)
    where
        P: Copy + Into<u64>,
        F: Fn(u32, u32, P) -> bool + 'static,
    {
        const { assert!(size_of::<F>() == 0) };
        let key = (TypeId::of::<F>(), parameter.into());
        let known = self.relations.iter().find(|(other, _)| *other == key);
        let partners = known.map(|&(_, partners)| partners).unwrap_or_else(|| {
            let partners = self.partners(|a, b| holds(a, b, parameter));
            self.relations.push((key, partners));
            partners
        });
        self.add_pair(cells, partners, None);
    }

    /// For each digit of the first cell, `partners` gives the digits that the second may have.
    pub(crate) fn pair_by(&mut self, cells: [Cell; 2], partners: impl Fn(u32) -> Digits) {
        let (mut lanes, all) = (Lanes::default(), self.all_digits());
        (1..).zip(&mut lanes[..self.size]).for_each(|(digit, lane)| *lane = partners(digit) & all);
        self.add_pair(cells, lanes, None);
    }

    /// The second cell is greater than the first, or with a `step` of 0, no smaller.
    pub(crate) fn rise(&mut self, cells: [Cell; 2], step: u8) {
        let all = self.all_digits();
        let partners = DIGITS.map(|digit| digit.wrapping_neg() << step & all);
        self.add_pair(cells, partners, Some(step));
    }

    /// The two cells hold the same digit.
    pub(crate) fn equal(&mut self, cells: [Cell; 2]) {
        self.pair(cells, 0_u32, |a, b, _| a == b);
    }

    #[inline]
    fn partners(&self, holds: impl Fn(u32, u32) -> bool) -> Lanes {
        let (mut partners, digits) = (Lanes::default(), 1..self.size as u32 + 1);
        for (a, partners) in digits.clone().zip(&mut partners) {
            let with = |set, b| set | (only(b) * Digits::from(holds(a, b)));
            *partners = digits.clone().fold(0, with);
        }
        partners
    }

    #[inline]
    fn add_pair(&mut self, cells: [Cell; 2], partners: Lanes, step: Option<u8>) {
        let cells = cells.map(|cell| self.number(cell));
        let doubles =
            partners.iter().zip(DIGITS).fold(0, |set, (partners, digit)| set | partners & digit);
        if cells[0] == cells[1] {
            return self.allowed[usize::from(cells[0])] &= doubles;
        }
        if doubles == 0 {
            self.make_peers(&cells);
        }
        self.pairs.push(Pair { cells, partners, step, points: false });
    }
}
