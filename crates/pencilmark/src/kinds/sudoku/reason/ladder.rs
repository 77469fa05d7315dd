//! Applying the techniques, easiest first.

use std::ops::ControlFlow;

use super::rungs::{RUNGS, SearchRung};
use super::techniques::trial;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::Detail;
use crate::shared::latin::reason::{CandidateGrid, Pattern};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach};
use crate::{Candidate, Rating, Step, Sudoku};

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

    /// Passes the first pattern within reach to `take`, with its base rating. Returns false if
    /// there is none.
    fn first_pattern(&self, reach: Reach, mut take: impl FnMut(&dyn Pattern, Rating)) -> bool {
        let unique = reach.unique && self.swaps_freely;
        let rungs = RUNGS.patterns.iter().take_while(|rung| rung.base <= reach.ceiling);
        rungs.filter(|rung| unique || !rung.assumes_unique).any(|rung| {
            let found = (rung.find)(&self.board, &mut |pattern| {
                take(pattern, rung.base);
                ControlFlow::Break(())
            });
            found.is_break()
        })
    }

    /// The step of the first search that finds one. It may be above the ceiling.
    fn search(
        &self,
        reach: Reach,
        detail: Detail,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        for search in &RUNGS.searches {
            let assumes = matches!(search, SearchRung::Forcing(..));
            if search.lowest_rating() > reach.ceiling || assumes && !reach.contradiction {
                return Ok(None);
            }
            meter.node()?;
            if let Some(step) = search.find(&self.board, detail, meter)? {
                return Ok(Some(RUNGS.rename(&self.board, step)));
            }
        }
        if RUNGS.last_resort > reach.ceiling {
            return Ok(None);
        }
        trial::find(self.puzzle, &self.board, RUNGS.last_resort, reach.unique, meter)
    }
}

impl Ladder for SudokuLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        if self.board.is_finished() {
            return Ok(None);
        }
        meter.poll()?;
        let mut step = None;
        if !self.first_pattern(reach, |pattern, base| step = Some(pattern.step(&self.board, base)))
        {
            step = self.search(reach, Detail::Proof, meter)?;
        }
        Ok(step.filter(|step| step.rating <= reach.ceiling))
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
            let seen = self.first_pattern(reach, |pattern, base| {
                let rating = pattern.rating(base);
                harder = is_harder(rating).then(|| (rating, pattern.technique(&self.board)));
                place = pattern.placement();
                pattern.removals(&self.board, &mut remove);
            });
            if !seen {
                let Some(step) = self.search(reach, Detail::Outcome, meter)? else { break };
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
