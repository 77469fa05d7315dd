//! What a run tries when singles give out: whole techniques, on the board as the run has left it.

use std::ops::ControlFlow;

use super::alternating::{self, Alternating};
use super::findings::{Findings, Keep};
use super::forcing::Forcing;
use super::graph::{Confined, Graph, Unit};
use super::run::{Entry, Why};
use super::{Claim, Method};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::{
    CandidateGrid, Locked, Pattern, Plane, each_locked, useful_sets,
};
use crate::{Rating, Step};

/// A technique that can be used inside a chain.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Locked,
    HiddenPairs,
    NakedPairs,
    XWings,
    Alternating,
    Forcing(&'static Method),
}

impl Rule {
    pub(super) const PLAIN: [Self; 4] =
        [Self::Locked, Self::HiddenPairs, Self::NakedPairs, Self::XWings];
}

/// Where a deduction was found. Only the few in a final proof are written out, by finding them again.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) rule: Rule,
    /// Only shorter proofs are looked for.
    pub(super) bound: u32,
    /// How long the trail was.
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
        stall.each_found(self, meter, &mut |found| {
            if found.claim == claim && step.is_none() && found.basis == basis {
                step = Some((found.step)());
            }
        })?;
        Ok(step.transpose()?.map(|step| claim.step(step.technique, step.rating, step.premises)))
    }
}

/// A deduction as a rule has found it.
pub(super) struct Found<'a> {
    pub(super) claim: Claim,
    pub(super) length: u32,
    pub(super) basis: &'a [Confined],
    step: &'a dyn Fn() -> Result<Step, Stopped>,
}

type Visit<'a> = &'a mut dyn FnMut(Found);

/// The board as a run has left it.
pub(super) struct StalledGrid {
    board: CandidateGrid,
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

    /// Shows all that a rule proves, the shortest first.
    pub(super) fn each_found(
        &self,
        source: Source,
        meter: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let (board, houses) = (&self.board, self.board.geometry().houses());
        match source.rule {
            Rule::Locked => self.locked(visit),
            Rule::HiddenPairs => self.pairs(houses.map(|house| Plane::Hidden { house }), 34, visit),
            Rule::NakedPairs => self.pairs(houses.map(|house| Plane::Naked { house }), 30, visit),
            Rule::XWings => self.pairs(Plane::of_fish(board), 32, visit),
            Rule::Alternating => self.alternating(source.bound, meter, visit)?,
            Rule::Forcing(&method) => self.forcing((method, source.bound), meter, visit)?,
        }
        Ok(())
    }

    fn locked(&self, visit: Visit) {
        let geometry = self.board.geometry();
        let _ = each_locked(&self.board, geometry.houses(), |locked| {
            let Locked { base, cover, value } = locked;
            let covered = |&cell| u32::from(geometry.houses_of(cell).contains(cover));
            let within =
                geometry.members(base).iter().rfold(0, |bits, cell| bits << 1 | covered(cell));
            let fact = Confined { unit: Unit::Places { house: base as u8, value }, within };
            let tenths = if geometry.boxes().contains(&base) { 26 } else { 28 };
            self.show(&locked, tenths, &[fact], visit)
        });
    }

    fn pairs(&self, planes: impl Iterator<Item = Plane>, tenths: u8, visit: Visit) {
        let _ = useful_sets(&self.board, planes, 2, |set| {
            let unit = |key: u32| match set.plane {
                Plane::Naked { house } => {
                    Unit::Cell(self.board.geometry().member(house, key as usize))
                }
                Plane::Hidden { house } => Unit::Places { house: house as u8, value: key as u8 },
                Plane::Fish { value, first_base, .. } => {
                    Unit::Places { house: first_base as u8 + key as u8, value }
                }
            };
            let keys = [set.keys.trailing_zeros(), set.keys.ilog2()];
            let basis = keys.map(|key| Confined { unit: unit(key), within: set.spots });
            self.show(&set, tenths, &basis, visit)
        });
    }

    fn show(
        &self,
        pattern: &dyn Pattern,
        tenths: u8,
        basis: &[Confined],
        visit: Visit,
    ) -> ControlFlow<()> {
        let mut removals = Vec::new();
        pattern.removals(&self.board, &mut removals);
        let step = &|| Ok(pattern.step(&self.board, Rating::from_tenths(tenths)));
        for candidate in removals {
            visit(Found { claim: Claim { candidate, holds: false }, length: 0, basis, step });
        }
        ControlFlow::Continue(())
    }

    fn alternating(&self, bound: u32, meter: &Meter, visit: Visit) -> Result<(), Stopped> {
        let (graph, mut basis) = (Graph::new(&self.board, false), Vec::new());
        for finding in Alternating::MIXED.search(&graph, (Keep::Every, bound), meter)? {
            basis.clear();
            basis.extend(alternating::basis(&graph, &finding.proof));
            let (claim, length) = (finding.proves.claim(&graph), finding.length);
            let step = &|| Ok(Alternating::MIXED.step(&graph, &finding));
            visit(Found { claim, length, basis: &basis, step });
        }
        Ok(())
    }

    fn forcing(
        &self,
        (method, bound): (Method, u32),
        meter: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let (graph, mut basis) = (Graph::new(&self.board, false), Vec::new());
        let mut forcing = Forcing::new(&graph, method);
        for finding in forcing.search(Findings::new(&graph, Keep::Every, bound), meter)? {
            basis.clear();
            forcing.basis(&finding, &mut basis);
            let (claim, length) = (finding.proves.claim(&graph), finding.length);
            visit(Found { claim, length, basis: &basis, step: &|| forcing.step(&finding, meter) });
        }
        Ok(())
    }
}
