//! The order in which techniques are tried, which is what defines a rating.

use std::ops::ControlFlow;

use super::{direct, wings};
use crate::budget::{Meter, Stopped};
use crate::latin::reason::{self as latin, Board, Finder, Pattern};
use crate::reason::{Ladder, Marks, Reach};
use crate::{Candidate, Rating, Step, Technique};

/// Each technique with its rating in tenths.
const RUNGS: &[(u8, Finder)] = &[
    (10, latin::full_houses),
    (12, latin::hidden_singles_in_boxes),
    (15, latin::hidden_singles),
    (17, direct::locked::<true>),
    (19, direct::locked::<false>),
    (20, direct::hidden_subsets::<2>),
    (23, latin::naked_singles),
    (25, direct::hidden_subsets::<3>),
    (26, latin::locked_candidates::<true>),
    (28, latin::locked_candidates::<false>),
    (30, latin::naked_subsets::<2>),
    (32, latin::fish::<2>),
    (34, latin::hidden_subsets::<2>),
    (36, latin::naked_subsets::<3>),
    (38, latin::fish::<3>),
    (40, latin::hidden_subsets::<3>),
    (42, wings::wings::<2>),
    (44, wings::wings::<3>),
    (50, latin::naked_subsets::<4>),
    (52, latin::fish::<4>),
    (54, latin::hidden_subsets::<4>),
];

pub(super) struct SudokuLadder {
    pub(super) board: Board,
}

impl SudokuLadder {
    /// Shows `take` the easiest pattern within reach, with its technique's base rating.
    fn easiest(
        &self,
        reach: Reach,
        meter: &mut Meter,
        mut take: impl FnMut(&dyn Pattern, Rating),
    ) -> Result<bool, Stopped> {
        if self.board.is_finished() {
            return Ok(false);
        }
        meter.poll()?;
        for &(tenths, finder) in RUNGS.iter().take_while(|rung| rung.0 <= reach.ceiling.tenths()) {
            let found = finder(&self.board, &mut |pattern| {
                take(pattern, Rating::from_tenths(tenths));
                ControlFlow::Break(())
            });
            if found.is_break() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Ladder for SudokuLadder {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let mut step = None;
        self.easiest(reach, meter, |pattern, base| step = Some(pattern.step(&self.board, base)))?;
        Ok(step)
    }

    fn apply(&mut self, step: &Step) {
        self.board.apply(step);
    }

    fn marks(&self) -> Marks {
        self.board.marks()
    }

    fn climb(
        &mut self,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Option<(Rating, Technique)>, Stopped> {
        let mut hardest: Option<(Rating, Technique)> = None;
        let (mut place, mut remove) = (None, Vec::<Candidate>::new());
        while self.easiest(reach, meter, |pattern, rating| {
            if hardest.is_none_or(|(hardest, _)| rating > hardest) {
                hardest = Some((rating, pattern.technique(&self.board)));
            }
            place = pattern.placement();
            pattern.removals(&self.board, &mut remove);
        })? {
            remove.drain(..).for_each(|candidate| self.board.remove(candidate));
            place.into_iter().for_each(|candidate| self.board.place(candidate));
        }
        Ok(hardest)
    }
}
