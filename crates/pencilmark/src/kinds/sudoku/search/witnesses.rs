//! Solutions with a certain digit in a cell, on tiles.

use super::tiled::{Tiled, each_cell};
use super::tiles::Tiles;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{AsGiven, Goal, Search, Witnesses};
use crate::{Grid, Values};

/// The nodes that a goal may take before it goes to the general search, which can learn.
const ALLOWANCE: u64 = 3_000;

pub(super) struct TiledWitnesses<'a> {
    tiled: Tiled,
    /// The candidates that are not yet ruled out.
    root: Tiles,
    /// The tile and the lane of each cell.
    places: Vec<(usize, usize)>,
    general: AsGiven<'a>,
}

impl<'a> TiledWitnesses<'a> {
    pub(super) fn new(tiled: Tiled, general: AsGiven<'a>) -> Self {
        let mut places = Vec::new();
        each_cell(tiled.shape, |_, tile, lane| places.push((tile, lane)));
        Self { root: tiled.waiting.first().copied().unwrap_or_default(), tiled, places, general }
    }
}

impl Witnesses for TiledWitnesses<'_> {
    fn find(
        &mut self,
        goal: Goal,
        wanted: &Grid<Values>,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped> {
        let (tile, lane) = self.places[goal.cell.index(wanted.columns())];
        let digit = 1 << (goal.value - 1);
        if self.root[tile][lane] & digit == 0 {
            return Ok(None);
        }
        self.tiled.focus(wanted);
        self.tiled.waiting.clear();
        self.tiled.waiting.push(self.root);
        self.tiled.waiting[0][tile][lane] = digit;
        let found = match meter.within(ALLOWANCE, |meter| self.tiled.next(meter))? {
            Some(found) => found,
            None => self.general.find(goal, wanted, meter)?,
        };
        if found.is_none() {
            self.root[tile][lane] &= !digit;
            self.tiled.settle(&mut self.root, meter);
        }
        Ok(found)
    }
}
