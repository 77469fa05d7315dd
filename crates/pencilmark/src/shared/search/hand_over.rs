//! Backtracking first, and clause learning if that gets stuck.

use std::collections::HashSet;

use super::{Learning, Search};
use crate::ground::budget::{Meter, Stopped};
use crate::{Grid, Values};

/// The most bytes of solutions that are remembered. Backtracking that has found this many is not
/// stuck, and goes on to the end.
const MEMORY: usize = 4 << 20;

/// Runs a backtracking search until it spends a whole allowance of nodes without finding a
/// solution. Then a learner starts afresh, and the solutions that were already given are skipped.
pub(crate) struct HandOver<Quick, Start, Thorough> {
    stage: Stage<Quick, Thorough>,
    start_learner: Start,
    /// `None` once there will be no hand-over.
    allowance: Option<u64>,
    /// The solutions from backtracking, end to end.
    given: Vec<u8>,
}

enum Stage<Quick, Thorough> {
    Backtracking(Quick),
    Learning { learner: Box<Thorough>, given: HashSet<Box<[u8]>> },
}

impl<Quick, Start, Thorough> HandOver<Quick, Start, Thorough> {
    /// `start` makes the learner. It is called at most once, and only if the learner is needed.
    pub(crate) fn new(learning: Learning, allowance: u64, quick: Quick, start: Start) -> Self {
        let allowance = match learning {
            Learning::WhenStuck => Some(allowance),
            Learning::Always => Some(0),
            Learning::Never => None,
        };
        let stage = Stage::Backtracking(quick);
        Self { stage, start_learner: start, allowance, given: Vec::new() }
    }
}

impl<Quick: Search, Start: FnMut() -> Thorough, Thorough: Search> Search
    for HandOver<Quick, Start, Thorough>
{
    fn focus(&mut self, wanted: &Grid<Values>) {
        if let Stage::Backtracking(quick) = &mut self.stage {
            quick.focus(wanted);
        }
    }

    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        loop {
            match (&mut self.stage, self.allowance) {
                (Stage::Backtracking(quick), None) => return quick.next(meter),
                (Stage::Backtracking(quick), Some(allowance)) => {
                    if let Some(found) = meter.within(allowance, |meter| quick.next(meter))? {
                        self.given.extend(found.as_ref().map_or(&[][..], Grid::values));
                        self.allowance.take_if(|_| self.given.len() > MEMORY);
                        return Ok(found);
                    }
                    let learner = Box::new((self.start_learner)());
                    self.stage = Stage::Learning { learner, given: HashSet::new() };
                }
                (Stage::Learning { learner, given }, _) => {
                    let Some(found) = learner.next(meter)? else { return Ok(None) };
                    // Only now is the length of a solution known.
                    let cells = found.values().len();
                    given.extend(std::mem::take(&mut self.given).chunks(cells).map(Box::from));
                    if given.is_empty() || !given.remove(found.values()) {
                        return Ok(Some(found));
                    }
                }
            }
        }
    }
}
