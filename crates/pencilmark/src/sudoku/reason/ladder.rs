//! The order in which techniques are tried, which is what defines a rating.

use std::ops::ControlFlow;

use super::trial::trial_and_error;
use super::{bug, direct, exclusion, loops, named, wings};
use crate::budget::{Meter, Stopped};
use crate::latin::reason::chains::{Detail, Method, shortest_alternating, shortest_forcing};
use crate::latin::reason::{self as latin, Board, Finder, Pattern};
use crate::reason::{Ladder, Marks, Reach};
use crate::{Candidate, Rating, Step, Sudoku, Technique};

/// The techniques that are seen at a glance, each with its lowest rating in tenths.
const PATTERNS: &[(u8, Finder)] = &[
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
    (UNIQUE_LOOPS, loops::unique_loops),
    (50, latin::naked_subsets::<4>),
    (52, latin::fish::<4>),
    (54, latin::hidden_subsets::<4>),
    (GRAVES, bug::graves),
];

// These two assume that there is one solution.
const UNIQUE_LOOPS: u8 = 45;
const GRAVES: u8 = 56;

/// The techniques that take a search, to be tried after the patterns.
const SEARCHES: &[Search] = &[
    Search::AlignedPairs,
    Search::Alternating,
    Search::AlignedTriples,
    Search::Forcing(Method::NISHIO),
    Search::Forcing(Method::STATIC),
    Search::Forcing(Method::DYNAMIC),
    Search::Forcing(Method::PLUS),
    Search::Forcing(Method::NESTED[0]),
    Search::Forcing(Method::NESTED[1]),
    Search::Forcing(Method::NESTED[2]),
    Search::Forcing(Method::NESTED[3]),
    Search::Forcing(Method::NESTED[4]),
    Search::Forcing(Method::NESTED[5]),
    Search::Trial,
];

#[derive(Clone, Copy)]
enum Search {
    AlignedPairs,
    Alternating,
    AlignedTriples,
    Forcing(Method),
    Trial,
}

impl Search {
    fn lowest_rating(self) -> Rating {
        Rating::from_tenths(match self {
            Self::AlignedPairs => 62,
            Self::Alternating => 65,
            Self::AlignedTriples => 75,
            Self::Forcing(method) => method.base,
            Self::Trial => 130,
        })
    }
}

pub(super) struct SudokuLadder<'a> {
    puzzle: &'a Sudoku,
    board: Board,
    /// Whether swapping two values round a loop keeps every rule.
    swaps_freely: bool,
}

impl<'a> SudokuLadder<'a> {
    pub(super) fn new(puzzle: &'a Sudoku, marks: &Marks) -> Self {
        let plain = puzzle.regions().is_none() && !puzzle.diagonal();
        Self {
            puzzle,
            board: puzzle.board(marks),
            swaps_freely: plain && puzzle.candidates().is_none(),
        }
    }

    /// Shows `take` the first pattern within reach and its lowest rating. False if there is none.
    fn first_pattern(&self, reach: Reach, mut take: impl FnMut(&dyn Pattern, Rating)) -> bool {
        let unique = reach.unique && self.swaps_freely;
        let rungs = PATTERNS.iter().take_while(|(tenths, _)| *tenths <= reach.ceiling.tenths());
        let mut rungs =
            rungs.filter(|(tenths, _)| unique || !matches!(*tenths, UNIQUE_LOOPS | GRAVES));
        rungs.any(|&(tenths, finder)| {
            let found = finder(&self.board, &mut |pattern| {
                take(pattern, Rating::from_tenths(tenths));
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
        let board = &self.board;
        for &search in SEARCHES {
            let rating = search.lowest_rating();
            let assumes = matches!(search, Search::Forcing(_) | Search::Trial);
            if rating > reach.ceiling || assumes && !reach.contradiction {
                break;
            }
            meter.node()?;
            let step = match search {
                Search::AlignedPairs => exclusion::aligned::<2>(board, rating, meter)?,
                Search::Alternating => shortest_alternating(board, meter)?,
                Search::AlignedTriples => exclusion::aligned::<3>(board, rating, meter)?,
                Search::Forcing(method) => shortest_forcing(board, method, detail, meter)?,
                Search::Trial => {
                    trial_and_error((self.puzzle, board), reach.unique, rating, meter)?
                }
            };
            if let Some(step) = step {
                return Ok(Some(named::rename(board, step)));
            }
        }
        Ok(None)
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

    fn climb(
        &mut self,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Option<(Rating, Technique)>, Stopped> {
        let mut hardest: Option<(Rating, Technique)> = None;
        let (mut place, mut remove) = (None, Vec::<Candidate>::new());
        while !self.board.is_finished() {
            meter.poll()?;
            let mut record = None;
            let is_record = |rating| hardest.is_none_or(|(hardest, _)| rating > hardest);
            let seen = self.first_pattern(reach, |pattern, base| {
                let rating = pattern.rating(base);
                record = is_record(rating).then(|| (rating, pattern.technique(&self.board)));
                place = pattern.placement();
                pattern.removals(&self.board, &mut remove);
            });
            if !seen {
                let Some(step) = self.search(reach, Detail::Outcome, meter)? else { break };
                record = is_record(step.rating).then_some((step.rating, step.technique));
                (place, remove) = (step.place.first().copied(), step.remove);
            }
            if record.is_some_and(|(rating, _)| rating > reach.ceiling) {
                break;
            }
            hardest = record.or(hardest);
            remove.drain(..).for_each(|candidate| self.board.remove(candidate));
            place.into_iter().for_each(|candidate| self.board.place(candidate));
        }
        Ok(hardest)
    }
}
