//! The ways in which an assumption can be followed, from the plainest to the deepest, and the
//! techniques that the deep ones use as links.

use std::ops::ControlFlow;

use super::alternating::{self, Alternating};
use super::findings::{Claim, Findings, Keep};
use super::forcing::Forcing;
use super::graph::{Confined, Graph, Unit};
use super::method::{Found, Method, Rule, Visit};
use super::names::{DYNAMIC_CHAINS, DYNAMIC_PLUS, NESTED_CHAINS, NISHIO};
use crate::Rating;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::{
    CandidateGrid, Locked, Pattern, Plane, each_locked, useful_sets,
};

impl Method {
    pub(crate) const NISHIO: Self =
        Self { base: 75, technique: Some(NISHIO), one_value: true, ..Self::DYNAMIC };

    pub(crate) const STATIC: Self =
        Self { base: 80, technique: None, dynamic: false, ..Self::DYNAMIC };

    pub(crate) const DYNAMIC: Self = Self {
        base: 85,
        technique: Some(DYNAMIC_CHAINS),
        one_value: false,
        dynamic: true,
        inner: &[],
    };

    pub(crate) const PLUS: Self =
        Self { base: 90, technique: Some(DYNAMIC_PLUS), inner: &[PATTERNS], ..Self::DYNAMIC };

    const NESTED_ALTERNATING: Self = Self::nested(95, &[PATTERNS, &[&Alternating::MIXED]]);
    const NESTED_STATIC: Self =
        Self::nested(100, &[PATTERNS, &[&Alternating::MIXED, &Self::STATIC]]);

    /// Chains within chains, ever deeper.
    pub(crate) const NESTED: [Self; 6] = [
        Self::NESTED_ALTERNATING,
        Self::NESTED_STATIC,
        Self::nested(105, &[PATTERNS, &[&Self::DYNAMIC]]),
        Self::nested(105, &[PATTERNS, &[&Self::PLUS]]),
        Self::nested(105, &[PATTERNS, &[&Self::NESTED_ALTERNATING]]),
        Self::nested(105, &[PATTERNS, &[&Self::NESTED_STATIC]]),
    ];

    const fn nested(base: u8, inner: &'static [&'static [&'static dyn Rule]]) -> Self {
        Self { base, technique: Some(NESTED_CHAINS), inner, ..Self::DYNAMIC }
    }
}

/// The patterns that Sudoku Explainer allows inside a chain.
enum Simple {
    Locked,
    HiddenPairs,
    NakedPairs,
    XWings,
}

const PATTERNS: &[&dyn Rule] =
    &[&Simple::Locked, &Simple::HiddenPairs, &Simple::NakedPairs, &Simple::XWings];

impl Rule for Simple {
    fn each_found(
        &self,
        board: &CandidateGrid,
        _: u32,
        _: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let houses = board.geometry().houses();
        match self {
            Self::Locked => locked(board, visit),
            Self::HiddenPairs => {
                pairs(board, houses.map(|house| Plane::Hidden { house }), 34, visit)
            }
            Self::NakedPairs => pairs(board, houses.map(|house| Plane::Naked { house }), 30, visit),
            Self::XWings => pairs(board, Plane::of_fish(board), 32, visit),
        }
        Ok(())
    }
}

fn locked(board: &CandidateGrid, visit: Visit) {
    let geometry = board.geometry();
    let _ = each_locked(board, geometry.houses(), |locked| {
        let Locked { base, cover, value } = locked;
        let within = geometry.overlap(base, cover);
        let fact = Confined { unit: Unit::Places { house: base as u8, value }, within };
        let tenths = if geometry.boxes().contains(&base) { 26 } else { 28 };
        show(board, &locked, tenths, &[fact], visit)
    });
}

fn pairs(board: &CandidateGrid, planes: impl Iterator<Item = Plane>, tenths: u8, visit: Visit) {
    let _ = useful_sets(board, planes, 2, |set| {
        let unit = |key: u32| match set.plane {
            Plane::Naked { house } => Unit::Cell(board.geometry().member(house, key as usize)),
            Plane::Hidden { house } => Unit::Places { house: house as u8, value: key as u8 },
            Plane::Fish { value, first_base, .. } => {
                Unit::Places { house: first_base as u8 + key as u8, value }
            }
        };
        let keys = [set.keys.trailing_zeros(), set.keys.ilog2()];
        let basis = keys.map(|key| Confined { unit: unit(key), within: set.spots });
        show(board, &set, tenths, &basis, visit)
    });
}

fn show(
    board: &CandidateGrid,
    pattern: &dyn Pattern,
    tenths: u8,
    basis: &[Confined],
    visit: Visit,
) -> ControlFlow<()> {
    let mut removals = Vec::new();
    pattern.removals(board, &mut removals);
    let step = &|| Ok(pattern.step(board, Rating::from_tenths(tenths)));
    for candidate in removals {
        visit(Found { claim: Claim { candidate, holds: false }, length: 0, basis, step });
    }
    ControlFlow::Continue(())
}

impl Rule for Alternating {
    fn each_found(
        &self,
        board: &CandidateGrid,
        bound: u32,
        meter: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let (graph, mut basis) = (Graph::new(board, false), Vec::new());
        for finding in self.search(&graph, (Keep::Every, bound), meter)? {
            basis.clear();
            basis.extend(alternating::basis(&graph, &finding.proof));
            let (claim, length) = (finding.proves.claim(&graph), finding.length);
            visit(Found {
                claim,
                length,
                basis: &basis,
                step: &|| Ok(self.step(&graph, &finding)),
            });
        }
        Ok(())
    }
}

impl Rule for Method {
    fn each_found(
        &self,
        board: &CandidateGrid,
        bound: u32,
        meter: &Meter,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let (graph, mut basis) = (Graph::new(board, false), Vec::new());
        let mut forcing = Forcing::new(&graph, *self);
        for finding in forcing.search(Findings::new(&graph, Keep::Every, bound), meter)? {
            basis.clear();
            forcing.basis(&finding, &mut basis);
            let (claim, length) = (finding.proves.claim(&graph), finding.length);
            visit(Found { claim, length, basis: &basis, step: &|| forcing.step(&finding, meter) });
        }
        Ok(())
    }
}
