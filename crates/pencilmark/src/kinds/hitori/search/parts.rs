//! Counting lean solutions part by part. The counts of independent parts multiply.

use super::backtrack::Backtrack;
use super::chains::OUTSIDE;
use super::frame::{PerSpot, Spot};
use super::learn::learner;
use super::propagate::Propagator;
use super::shading::Colour;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::{Learning, Search};

/// Counts the lean ways to colour the open cells of a board.
pub(super) struct PartCounter<'a> {
    pub(super) board: Propagator,
    pub(super) learning: Learning,
    pub(super) meter: &'a mut Meter,
}

impl PartCounter<'_> {
    /// How many were found, stopping at `enough` or more, and whether that is all.
    pub(super) fn count(&mut self, open: &[Spot], enough: u64) -> (u64, bool) {
        let mut parts = split(&self.board, open);
        // Small parts are quick, and leave less to be found in the large ones.
        parts.sort_by_key(Vec::len);
        let mut product: u64 = 1;
        for (number, part) in (1..).zip(&parts) {
            let mut found = 0;
            let ended = self.count_part(part, enough.div_ceil(product).max(1), &mut found);
            product = product.saturating_mul(found);
            match ended {
                Ok(()) if product == 0 => break,
                Ok(()) => {}
                // No solution is known until every part has one.
                Err(Stopped) => return (if number == parts.len() { product } else { 0 }, false),
            }
        }
        (product, product < enough)
    }

    fn count_part(&mut self, part: &[Spot], enough: u64, found: &mut u64) -> Result<(), Stopped> {
        let start = self.board.shading.mark();
        let finished = self.learning != Learning::Always && self.backtrack(part, enough, found)?;
        self.board.shading.undo(start);
        if !finished {
            let mut learner = learner(&self.board, part);
            for ordinal in 1..=enough {
                let Some(_) = learner.next(self.meter)? else { break };
                *found = ordinal.max(*found);
            }
        }
        Ok(())
    }

    /// False if it got stuck.
    fn backtrack(&mut self, part: &[Spot], enough: u64, found: &mut u64) -> Result<bool, Stopped> {
        let mut backtrack = Backtrack::new(part.to_vec());
        let patient = self.learning == Learning::Never;
        let allowance = if patient { u64::MAX } else { backtrack.allowance() };
        let mut left = allowance;
        while *found < enough {
            let before = self.meter.counters.nodes;
            match self.meter.within(left, |meter| backtrack.advance(&mut self.board, meter))? {
                Some(true) => *found += 1,
                Some(false) => break,
                None => return Ok(false),
            }
            left = (left - (self.meter.counters.nodes - before)).saturating_add(NODES_PER_SOLUTION);
        }
        Ok(true)
    }
}

/// Backtracking may go on counting while it spends no more than this on average.
const NODES_PER_SOLUTION: u64 = 16;

/// Splits the open cells into independent parts: no colour in one affects another.
fn split(board: &Propagator, open: &[Spot]) -> Vec<Vec<Spot>> {
    let mut seen = PerSpot::filled(board.shading.frame, false);
    let mut parts = Vec::new();
    for &start in open {
        let (mut part, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut seen[cell], true) {
                part.extend(board.shading.is_open(cell).then_some(cell));
                push_links(board, cell, &mut frontier);
            }
        }
        part.sort_unstable();
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

/// Pushes the cells that share a rule with `cell`, or might come to share a loop.
///
/// The chain of the outside links nothing. A loop passes through it only once, so the rest of that
/// loop is linked without it.
fn push_links(board: &Propagator, cell: Spot, links: &mut Vec<Spot>) {
    let Propagator { twins, shading, .. } = board;
    let is_open = |&spot: &Spot| shading.is_open(spot);
    let is_loose = |&spot: &Spot| {
        shading.colours[spot] != Colour::White && shading.chains.name(spot) != OUTSIDE
    };
    if is_loose(&cell) {
        links.extend(shading.frame.diagonal(cell).into_iter().filter(is_loose));
    }
    if is_open(&cell) {
        links.extend(shading.frame.beside(cell).into_iter().chain(twins.of(cell)).filter(is_open));
        for twin in twins.of(cell).filter(|&twin| board.lacks_reason(twin)) {
            links.extend(twins.of(twin).filter(is_open));
        }
    }
}
