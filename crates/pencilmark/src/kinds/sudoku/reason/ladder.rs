//! Applying the techniques, easiest first.

use std::ops::ControlFlow;

use super::modern::{self, Modern};
use super::rungs::{PatternRung, RUNGS};
use super::techniques::trial;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::{Detail, Keep};
use crate::shared::latin::reason::{CandidateGrid, Pattern, grounds, listed};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach};
use crate::{Candidate, LadderStyle, Rating, Step, Sudoku, Technique, Techniques};

/// The highest rating of a hidden single.
const HIDDEN_SINGLES: Rating = Rating::from_tenths(15);

pub(super) struct SudokuLadder<'a> {
    puzzle: &'a Sudoku,
    board: CandidateGrid,
    /// Whether swapping two values round a loop keeps every rule, as uniqueness techniques need.
    swaps_freely: bool,
}

impl<'a> SudokuLadder<'a> {
    pub(super) fn new(puzzle: &'a Sudoku, marks: &Marks) -> Self {
        Self {
            puzzle,
            board: CandidateGrid::new(puzzle.latin(), marks),
            swaps_freely: puzzle.latin().plain().is_some(),
        }
    }

    fn pattern_rungs(&self, reach: &Reach) -> impl Iterator<Item = &'static PatternRung> + use<> {
        let (unique, ceiling) = (reach.unique && self.swaps_freely, reach.ceiling);
        let rungs = RUNGS.patterns.iter().take_while(move |rung| rung.base <= ceiling);
        rungs.filter(move |rung| unique || !rung.assumes_unique)
    }

    /// Passes the first pattern within reach to `take`, with its base rating. Returns false if
    /// there is none.
    fn first_pattern(&self, reach: &Reach, mut take: impl FnMut(&dyn Pattern, Rating)) -> bool {
        let allows_all = reach.without == Techniques::NONE;
        self.pattern_rungs(reach).any(|rung| {
            let found = (rung.find)(&self.board, &mut |pattern| {
                if !allows_all && !reach.allows(pattern.technique(&self.board)) {
                    return ControlFlow::Continue(());
                }
                take(pattern, rung.base);
                ControlFlow::Break(())
            });
            found.is_break()
        })
    }

    /// The step of the first search that finds one. It may be above the ceiling.
    fn search(
        &self,
        reach: &Reach,
        detail: Detail,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        // A single is left only if singles are turned off, and forcing chains are made of them.
        let may_assume = reach.contradiction && !self.board.has_single();
        for search in &RUNGS.searches {
            if search.lowest_rating > reach.ceiling || search.is_forcing() && !may_assume {
                return Ok(None);
            } else if !search.techniques.iter().any(|&technique| reach.allows(technique)) {
                continue;
            }
            meter.node()?;
            let mut steps = search.find(&self.board, (Keep::Shortest, detail), reach, meter)?;
            if steps.iter().any(|step| !reach.allows(step.technique)) {
                steps = search.find(&self.board, (Keep::Every, detail), reach, meter)?;
            }
            if let Some(step) = steps.into_iter().find(|step| reach.allows(step.technique)) {
                return Ok(Some(step));
            }
        }
        if RUNGS.last_resort > reach.ceiling || !reach.allows(trial::TRIAL_AND_ERROR) {
            return Ok(None);
        }
        let asked = (RUNGS.last_resort, *reach);
        if detail == Detail::Proof
            && let Some(step) = trial::proved(self.puzzle, &self.board, asked, meter)?
        {
            return Ok(Some(step));
        }
        trial::searched(self.puzzle, &self.board, asked, meter)
    }

    fn modern<'b>(&'b self, reach: Reach, meter: &'b Meter) -> Option<Modern<'b>> {
        let reach = Reach { unique: reach.unique && self.swaps_freely, ..reach };
        Modern::new(&self.board, self.puzzle.givens(), reach, meter)
    }
}

impl Ladder for SudokuLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        if self.board.is_finished() {
            return Ok(None);
        }
        let mut step = None;
        match (reach.style == LadderStyle::Modern).then(|| self.modern(reach, meter)).flatten() {
            Some(modern) => step = modern.next_step(),
            None => {
                self.first_pattern(&reach, |pattern, base| {
                    step = Some(pattern.step(&self.board, base))
                });
            }
        }
        meter.poll()?;
        if step.is_none() {
            step = self.search(&reach, Detail::Proof, meter)?;
        }
        Ok(step.filter(|step| step.rating <= reach.ceiling))
    }

    fn steps_of(
        &mut self,
        technique: Technique,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let (board, mut steps) = (&self.board, Vec::new());
        let is_modern = reach.style == LadderStyle::Modern && modern::has(technique);
        if let Some(modern) = is_modern.then(|| self.modern(reach, meter)).flatten() {
            steps = modern.steps_of(technique);
        } else {
            for rung in self.pattern_rungs(&reach).filter(|it| it.techniques.contains(&technique)) {
                steps.extend(listed(board, (technique, rung.base), |visit| {
                    (rung.find)(board, visit)
                }));
            }
            // Of the nested chains, the first depth that has any is listed.
            for search in RUNGS.searches.iter().filter(|it| it.techniques.contains(&technique)) {
                if search.lowest_rating <= reach.ceiling && steps.is_empty() {
                    steps = search.find(board, (Keep::Every, Detail::Proof), &reach, meter)?;
                    steps.retain(|step| step.technique == technique);
                }
            }
        }
        steps.retain(|step| step.rating <= reach.ceiling);
        meter.poll().map(|()| steps)
    }

    fn grounds(
        &mut self,
        step: &Step,
        _: &dyn Fn(Candidate) -> bool,
        _: &Meter,
    ) -> Result<Vec<Candidate>, Stopped> {
        Ok(grounds(&self.board, step))
    }

    fn apply(&mut self, step: &Step) {
        self.board.apply(step);
    }

    fn marks(&self) -> Marks {
        self.board.marks()
    }

    fn climb(&mut self, reach: Reach, meter: &mut Meter) -> Result<Hardest, Stopped> {
        let mut hardest: Hardest = None;
        let (mut place, mut remove) = (None, Vec::<Candidate>::new());
        while !self.board.is_finished() {
            meter.poll()?;
            let mut harder = None;
            let is_harder = |rating| hardest.is_none_or(|(hardest, _)| rating > hardest);
            let seen = self.first_pattern(&reach, |pattern, base| {
                let rating = pattern.rating(base);
                harder = is_harder(rating).then(|| (rating, pattern.technique(&self.board)));
                place = pattern.placement();
                pattern.removals(&self.board, &mut remove);
            });
            if !seen {
                let Some(step) = self.search(&reach, Detail::Outcome, meter)? else { break };
                harder = is_harder(step.rating).then_some((step.rating, step.technique));
                (place, remove) = (step.place.first().copied(), step.remove);
            }
            if harder.is_some_and(|(rating, _)| rating > reach.ceiling) {
                break;
            }
            hardest = harder.or(hardest);
            remove.drain(..).for_each(|candidate| self.board.remove(candidate));
            place.into_iter().for_each(|candidate| self.board.place(candidate));
            // Once the puzzle is rated as high as any hidden single, they cannot raise its rating.
            // So they are all filled at once, in any order.
            if hardest.is_some_and(|(rating, _)| rating >= HIDDEN_SINGLES) {
                self.board.fill_hidden_singles();
            }
        }
        Ok(hardest)
    }
}
