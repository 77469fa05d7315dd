//! Steps with a record of which earlier ones each needs.
//!
//! The ladder is climbed in *rounds*. A round makes every step of the easiest technique that
//! applies, and no step of it needs another. So a conclusion is reached in as few rounds as it can
//! be, and tracing it back leaves out the steps that led nowhere.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::{Family, Ladder, Reach};
use crate::{Candidate, Cell, Entry, Grid, Link, Position, Rating, Step, Technique, Values};

/// A step, and all that it needs, directly or not, by their places in the trace.
pub(super) struct Traced {
    pub(super) step: Step,
    needs: BTreeSet<usize>,
}

pub(super) struct Trace<'a> {
    start: &'a Position,
    ladder: Box<dyn Ladder + 'a>,
    reach: Reach,
    made: Vec<Traced>,
    /// The step that ruled each candidate out. Filling a cell rules out all of its candidates.
    ruled_out_by: HashMap<Candidate, usize>,
    /// How many steps had been made when the latest round was found.
    before_round: usize,
}

impl<'a> Trace<'a> {
    pub(super) fn new(start: &'a Position, reach: Reach) -> Self {
        let (ladder, (made, ruled_out_by)) =
            (start.puzzle().as_dyn().ladder(start.marks()), Default::default());
        Self { start, ladder, reach, made, ruled_out_by, before_round: 0 }
    }

    /// The ladder's next step, if it has one. It starts a round.
    pub(super) fn next_step(&mut self, meter: &mut Meter) -> Result<Option<Traced>, Stopped> {
        self.before_round = self.made.len();
        self.ladder.next_step(self.reach, meter)?.map(|step| self.traced(step, meter)).transpose()
    }

    /// The round that `first` starts. Those that do the most come next, as each may leave nothing
    /// for a later one to do.
    pub(super) fn round(
        &mut self,
        first: Traced,
        meter: &mut Meter,
    ) -> Result<Vec<Traced>, Stopped> {
        let Step { technique, rating, .. } = first.step;
        // Forcing chains are too slow to list for a hint.
        let is_listed = technique.family != Some(Family::Forcing);
        let mut round =
            if is_listed { self.steps_of(technique, rating, meter)? } else { Vec::new() };
        round.sort_by_key(|traced| Reverse(traced.step.place.len() + traced.step.remove.len()));
        round.insert(0, first);
        Ok(round)
    }

    pub(super) fn steps_of(
        &mut self,
        technique: Technique,
        ceiling: Rating,
        meter: &mut Meter,
    ) -> Result<Vec<Traced>, Stopped> {
        let steps = self.ladder.steps_of(technique, Reach { ceiling, ..self.reach }, meter)?;
        steps.into_iter().map(|step| self.traced(step, meter)).collect()
    }

    fn traced(&mut self, step: Step, meter: &Meter) -> Result<Traced, Stopped> {
        let ruled_out = |candidate| self.ruled_out_by.contains_key(&candidate);
        let grounds = if self.made.is_empty() {
            Vec::new()
        } else {
            self.ladder.grounds(&step, &ruled_out, meter)?
        };
        Ok(Traced { needs: self.needed_for(grounds), step })
    }

    /// The steps that it takes to rule out some candidates, or such of them as steps have ruled out.
    pub(super) fn needed_for(&self, gone: impl IntoIterator<Item = Candidate>) -> BTreeSet<usize> {
        let mut needs = BTreeSet::new();
        for &place in gone.into_iter().filter_map(|candidate| self.ruled_out_by.get(&candidate)) {
            if needs.insert(place) {
                needs.extend(&self.made[place].needs);
            }
        }
        needs
    }

    pub(super) fn has_ruled_out(&self, candidate: Candidate) -> bool {
        self.ruled_out_by.contains_key(&candidate)
    }

    /// Makes a step of the latest round, unless one that was made before it has taken a candidate
    /// that it speaks of. If it is still of use, a later round finds it as it then stands.
    pub(super) fn make(&mut self, traced: Traced) {
        let Step { place, remove, .. } = &traced.step;
        let is_taken = |it| self.ruled_out_by.get(&it).is_some_and(|&by| by >= self.before_round);
        if named(&traced.step).any(is_taken) {
            return;
        }
        let mut gone = remove.clone();
        match self.start.entry() {
            Entry::Digits(_) if !place.is_empty() => {
                let before = self.candidates();
                self.ladder.apply(&traced.step);
                let after = self.candidates();
                gone.extend(before.iter().flat_map(|(cell, had)| in_cell(cell, had - after[cell])));
            }
            entry => {
                self.ladder.apply(&traced.step);
                gone.extend(place.iter().flat_map(|placed| in_cell(placed.cell, entry.values())));
            }
        }
        self.ruled_out_by.extend(gone.into_iter().map(|candidate| (candidate, self.made.len())));
        self.made.push(traced);
    }

    fn candidates(&self) -> Grid<Values> {
        self.position().candidates()
    }

    /// The board after all the steps that have been made.
    pub(super) fn position(&self) -> Position {
        self.start.with(self.ladder.marks())
    }

    /// The rating of the hardest of those steps, if there are any.
    pub(super) fn hardest(&self) -> Option<Rating> {
        self.made.iter().map(|traced| traced.step.rating).max()
    }

    pub(super) fn steps(&self, places: impl IntoIterator<Item = usize>) -> Vec<Step> {
        places.into_iter().map(|place| self.made[place].step.clone()).collect()
    }

    pub(super) fn all_steps(&self) -> Vec<Step> {
        self.steps(0..self.made.len())
    }

    /// The steps that one needs, in order, and then that one, with those that rule out `gone` too.
    pub(super) fn way_to(
        &self,
        last: &Traced,
        gone: impl IntoIterator<Item = Candidate>,
    ) -> Vec<Step> {
        let mut steps = self.steps(&last.needs | &self.needed_for(gone));
        steps.push(last.step.clone());
        steps
    }

    /// The hardest rating on the way to a step, then the number of steps, then all their ratings.
    pub(super) fn cost(&self, last: &Traced) -> (Option<u8>, usize, usize) {
        let way = last.needs.iter().map(|&place| &self.made[place]).chain([last]);
        let tenths = way.map(|traced| traced.step.rating.tenths());
        (tenths.clone().max(), last.needs.len(), tenths.map(usize::from).sum())
    }
}

/// The candidates that a step speaks of.
fn named(Step { place, remove, premises, .. }: &Step) -> impl Iterator<Item = Candidate> {
    let links = premises.chains.iter().flat_map(|chain| &chain.links).flat_map(Link::candidates);
    place.iter().chain(remove).chain(&premises.candidates).copied().chain(links)
}

pub(super) fn in_cell(cell: Cell, values: Values) -> impl Iterator<Item = Candidate> {
    values.iter().map(move |value| Candidate { cell, value })
}
