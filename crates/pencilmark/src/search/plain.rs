//! Backtracking in reading order, by the rules alone. Right for any kind, and slow.

use std::ops::RangeInclusive;

use super::Search;
use crate::Grid;
use crate::budget::{Meter, Stopped};
use crate::check::Rules;

pub(crate) struct Plain<'a> {
    rules: &'a dyn Rules,
    values: RangeInclusive<u8>,
    open: Vec<Grid>,
}

impl<'a> Plain<'a> {
    pub(crate) fn new(rules: &'a dyn Rules, values: RangeInclusive<u8>) -> Self {
        Self { rules, values, open: vec![rules.start()] }
    }
}

impl Search for Plain<'_> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        while let Some(mut grid) = self.open.pop() {
            meter.node()?;
            if !self.rules.violations(&grid).is_empty() {
                continue;
            }
            let blank = grid.iter().find(|&(_, value)| value == self.rules.blank());
            let Some((cell, _)) = blank else { return Ok(Some(grid)) };
            meter.guess();
            for value in self.values.clone().rev() {
                grid.set(cell, value);
                self.open.push(grid.clone());
            }
        }
        Ok(None)
    }
}
