//! Taking from a draft what it does not need, givens first.

use super::squares::Squares;
use super::types::Types;
use crate::ground::budget::Stopped;
use crate::shared::generate::{Draft, Job, TOP_OF_HARD};
use crate::{Cell, Constraint, Puzzle, Variant};

/// What may be taken from a puzzle.
enum Part<'a> {
    Givens(&'a [Cell]),
    Constraint(Constraint),
}

pub(super) struct Pruner<'a> {
    pub(super) types: &'a Types,
    pub(super) squares: &'a Squares,
    /// It leaves at least this many givens.
    pub(super) fewest: usize,
}

impl<'a> Pruner<'a> {
    /// Takes away each part that can go. The givens in `last` are tried after the others.
    ///
    /// The techniques beyond the hard ones are slow, so they come in only afterwards.
    pub(super) fn prune(
        &self,
        mut draft: Draft,
        last: &[&[Cell]],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let quick = Some(TOP_OF_HARD).filter(|&quick| Some(quick) < job.aim.ceiling);
        for part in self.parts(&draft, last, job) {
            draft = job.under(quick, |job| self.without(&draft, &part, job))?.unwrap_or(draft);
        }
        if quick.is_some() { self.harden(draft, job) } else { self.approved(draft, job) }
    }

    /// Takes parts away until the aim is met, or none can go.
    pub(super) fn harden(&self, mut draft: Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let mut parts = self.parts(&draft, &[], job).into_iter();
        let mut is_accepted = job.accepts(&draft)?;
        while !is_accepted && let Some(part) = parts.next() {
            if let Some(lesser) = self.without(&draft, &part, job)? {
                (is_accepted, draft) = (job.accepts(&lesser)?, lesser);
            }
        }
        self.approved(draft, job)
    }

    fn approved(&self, draft: Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Variant(variant) = &draft.puzzle else { return Ok(None) };
        Ok(self.types.are_all_needed(variant, job)?.then_some(draft))
    }

    /// The givens and then the constraints, each in a random order.
    fn parts(&self, draft: &Draft, last: &[&[Cell]], job: &mut Job) -> Vec<Part<'a>> {
        let Puzzle::Variant(variant) = &draft.puzzle else { return Vec::new() };
        let given = self.squares.orbits.iter().filter(|orbit| variant.givens()[orbit[0]] != 0);
        let mut orbits = job.random.shuffled(given.map(Vec::as_slice));
        orbits.sort_by_key(|orbit| last.contains(orbit));
        let is_strewn =
            |it: &&Constraint| self.types.strewn().any(|recipe| recipe.name == it.name());
        let strewn = job.random.shuffled(variant.constraints().iter().filter(is_strewn).cloned());
        orbits
            .into_iter()
            .map(Part::Givens)
            .chain(strewn.into_iter().map(Part::Constraint))
            .collect()
    }

    /// The draft without a part, if that is still a draft.
    fn without(&self, draft: &Draft, part: &Part, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Variant(variant) = &draft.puzzle else { return Ok(None) };
        let (mut square, mut constraints) =
            (variant.square().clone(), variant.constraints().to_vec());
        match part {
            Part::Givens(cells) if (draft.givens() as usize) < self.fewest + cells.len() => {
                return Ok(None);
            }
            Part::Givens(cells) => cells.iter().for_each(|&cell| square.set_given(cell, 0)),
            Part::Constraint(gone) => constraints.retain(|constraint| constraint != gone),
        }
        if !job.has_work_left() {
            return Ok(None);
        }
        let lesser = Variant::from_checked(square, constraints).into();
        Ok(job.examine(&lesser, &draft.solution)?.into_draft(lesser, &draft.solution))
    }
}
