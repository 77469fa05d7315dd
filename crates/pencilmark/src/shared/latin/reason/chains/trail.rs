//! The claims that a run has made, and the board as they leave it.

use super::findings::{Claim, Literal};
use super::graph::{Confined, Graph};
use super::method::Rule;
use crate::Step;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;

/// A claim that a run has made.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) literal: Literal,
    pub(super) why: Why,
    /// The length of its proof.
    pub(super) length: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    /// It is a rival of the true entry at this place in the trail.
    Rival(u16),
    /// It is the only candidate left in this unit.
    Last(u16),
    /// It is proved by the run's inner deduction of this number.
    Inner(u16),
}

/// Enough to find an inner deduction again. Few of them end up in the final proof, so they are not
/// written out as steps until then.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) rule: &'static dyn Rule,
    /// Only shorter proofs are looked for.
    pub(super) bound: u32,
    /// The length of the trail when singles ran out and the rule was tried.
    pub(super) stalled_at: usize,
}

impl Source {
    /// Writes out how `claim` was proved.
    pub(super) fn step(
        self,
        (graph, trail): (&Graph, &[Entry]),
        (claim, basis): (Claim, &[Confined]),
        meter: &Meter,
    ) -> Result<Option<Step>, Stopped> {
        let mut stall = StalledGrid::new(graph);
        stall.catch_up(graph, &trail[..self.stalled_at]);
        let mut step = None;
        self.rule.each_found(&stall.board, self.bound, meter, &mut |found| {
            if found.claim == claim && step.is_none() && found.basis == basis {
                step = Some((found.step)());
            }
        })?;
        Ok(step.transpose()?.map(|step| claim.step(step.technique, step.rating, step.premises)))
    }
}

/// The board as a run has left it.
pub(super) struct StalledGrid {
    pub(super) board: CandidateGrid,
    entries: usize,
}

impl StalledGrid {
    pub(super) fn new(graph: &Graph) -> Self {
        Self { board: graph.board.clone(), entries: 0 }
    }

    pub(super) fn catch_up(&mut self, graph: &Graph, trail: &[Entry]) {
        for entry in &trail[self.entries..] {
            let Claim { candidate, holds } = entry.literal.claim(graph);
            match entry.why {
                Why::Rival(_) => {}
                _ if holds => self.board.place(candidate),
                _ => self.board.remove(candidate),
            }
        }
        self.entries = trail.len();
    }
}
