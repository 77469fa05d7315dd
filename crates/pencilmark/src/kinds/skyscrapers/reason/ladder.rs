//! The techniques in order.

use std::ops::ControlFlow;

use super::cases::Cases;
use super::narrowing::Narrowing;
use super::orders::Orders;
use super::sight::{Heights, Sight, only};
use super::techniques::*;
use super::view::View;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;
use crate::shared::latin::reason::{self as latin, CandidateGrid, Pattern};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach, Rung, trial};
use crate::{Candidate, Cell, Skyscrapers, Step, Technique};

/// How the steps of a technique are found.
#[derive(Clone, Copy)]
enum Finder {
    Latin(latin::Finder),
    /// A rule that reads the clues alone, so that it is tried once on each sight.
    Clues(fn(&Sight) -> Option<Heights>),
    /// A rule that also reads the candidates, and is tried again when they change.
    Line(fn(&Sight) -> Option<Heights>),
    Enumeration {
        both_ends: bool,
    },
}

const RUNGS: [(Rung, Finder); 21] = [
    (FULL_HOUSE, Finder::Latin(latin::full_houses)),
    (CLUE_ONE, Finder::Clues(Sight::clue_one)),
    (CLUE_ALL, Finder::Clues(Sight::clue_all)),
    (FACING, Finder::Clues(Sight::facing_clues)),
    (HIDDEN_SINGLE, Finder::Latin(latin::hidden_singles)),
    (NAKED_SINGLE, Finder::Latin(latin::naked_singles)),
    (STAIRCASE, Finder::Clues(Sight::staircase)),
    (TWO_FAR_END, Finder::Line(Sight::two_far_end)),
    (TWO_LOW_START, Finder::Line(Sight::two_low_start)),
    (TWO_SECOND_CELL, Finder::Clues(Sight::two_second_cell)),
    (ONE_MORE, Finder::Line(Sight::one_more_to_see)),
    (ASCENT, Finder::Line(Sight::forced_ascent)),
    (TIGHTER, Finder::Line(Sight::tighter_staircase)),
    (NAKED_PAIR, Finder::Latin(latin::naked_subsets::<2>)),
    (HIDDEN_PAIR, Finder::Latin(latin::hidden_subsets::<2>)),
    (NAKED_TRIPLE, Finder::Latin(latin::naked_subsets::<3>)),
    (HIDDEN_TRIPLE, Finder::Latin(latin::hidden_subsets::<3>)),
    (ONE_CLUE, Finder::Enumeration { both_ends: false }),
    (TWO_CLUES, Finder::Enumeration { both_ends: true }),
    (X_WING, Finder::Latin(latin::fish::<2>)),
    (SWORDFISH, Finder::Latin(latin::fish::<3>)),
];

pub(super) const TECHNIQUES: [Technique; RUNGS.len() + 3] = SCALE.techniques(&RUNGS);

/// The ratings, in tenths, that a step of a technique can have.
pub(crate) fn span(technique: Technique) -> Option<std::ops::RangeInclusive<u8>> {
    SCALE.span(&RUNGS, technique)
}

pub(super) struct SkyscrapersLadder<'a> {
    puzzle: &'a Skyscrapers,
    board: CandidateGrid,
    /// Each clue's view, and its sight as it was when it was last brought up to date.
    sights: Vec<(View, Sight)>,
    /// The rows and the columns that have changed since then, a bit for each line.
    stale: u32,
    /// For each rung, the sights on which it may have something to give, a bit for each.
    untried: [u64; RUNGS.len()],
    orders: Orders,
}

/// A deduction that has been seen, before it is written out as a step.
enum Found<'a> {
    Latin(&'a dyn Pattern),
    Narrowing(&'a Narrowing),
}

impl<'a> SkyscrapersLadder<'a> {
    pub(super) fn new(puzzle: &'a Skyscrapers, marks: &Marks) -> Self {
        let views = puzzle.clues().iter().map(|(side, index, _)| View { side, index });
        let sights: Vec<_> = views.map(|view| (view, view.sight(puzzle))).collect();
        let every_sight = u64::MAX.checked_shr(64 - sights.len() as u32).unwrap_or(0);
        Self {
            puzzle,
            board: CandidateGrid::new(puzzle.latin(), marks),
            sights,
            stale: u32::MAX,
            untried: [every_sight; _],
            orders: Orders::default(),
        }
    }

    /// Shows `take` the easiest pattern within reach, if there is one.
    fn easiest(
        &mut self,
        reach: Reach,
        meter: &Meter,
        mut take: impl FnMut(Found, &CandidateGrid, Rung),
    ) -> Result<(), Stopped> {
        meter.poll()?;
        let within = RUNGS.iter().take_while(|(rung, _)| rung.rating <= reach.ceiling);
        for (place, &(rung, finder)) in within.enumerate() {
            let board = &self.board;
            if let Finder::Latin(find) = finder {
                let found = find(board, &mut |pattern| {
                    take(Found::Latin(pattern), board, rung);
                    ControlFlow::Break(())
                });
                if found.is_break() {
                    return Ok(());
                }
            } else if let Some(narrowing) = self.narrowing(place, meter)? {
                take(Found::Narrowing(&narrowing), &self.board, rung);
                return Ok(());
            }
        }
        Ok(())
    }

    /// The first sight on which the rule of a rung rules something out.
    fn narrowing(&mut self, place: usize, meter: &Meter) -> Result<Option<Narrowing>, Stopped> {
        let (rung, finder) = RUNGS[place];
        let reads_line = !matches!(finder, Finder::Clues(_));
        if self.stale != 0 && (reads_line || self.untried[place] != 0) {
            self.refresh();
        }
        for number in ones(self.untried[place]) {
            let (view, sight) = self.sights[number];
            let allowed = match finder {
                Finder::Clues(rule) | Finder::Line(rule) => rule(&sight),
                Finder::Enumeration { both_ends } => {
                    meter.poll()?;
                    let asked = if both_ends { sight } else { Sight { facing: 0, ..sight } };
                    let is_new = !both_ends || (sight.facing != 0 && view.is_forward());
                    is_new.then(|| self.orders.used(&asked))
                }
                Finder::Latin(_) => None,
            };
            let narrowing =
                allowed.map(|allowed| Narrowing { rung, view, sight, allowed, reads_line });
            if let Some(narrowing) = narrowing.filter(|narrowing| narrowing.is_useful(&self.board))
            {
                return Ok(Some(narrowing));
            }
            self.untried[place] &= !(1 << number);
        }
        Ok(None)
    }

    fn refresh(&mut self) {
        let (board, mut changed) = (&self.board, 0);
        for (number, (view, sight)) in self.sights.iter_mut().enumerate() {
            if self.stale >> view.line() & 1 == 1 {
                let heights = view.read(board.size(), |cell| heights(board, cell));
                changed |= u64::from(heights != sight.heights) << number;
                sight.heights = heights;
            }
        }
        for (untried, (_, finder)) in self.untried.iter_mut().zip(&RUNGS) {
            *untried |= if matches!(finder, Finder::Clues(_)) { 0 } else { changed };
        }
        self.stale = 0;
    }

    fn make(&mut self, place: &[Candidate], remove: &[Candidate]) {
        for &candidate in remove {
            self.board.remove(candidate);
            self.stale |= View::lines_through(candidate.cell);
        }
        for &candidate in place {
            self.board.place(candidate);
            self.stale = u32::MAX;
        }
    }

    fn by_cases(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        if self.board.is_finished() || reach.ceiling.tenths() < SCALE.either_or_tenths {
            return Ok(None);
        }
        let mut cases =
            Cases::new(self.puzzle, &mut self.orders, |cell| heights(&self.board, cell));
        trial::next_step(&mut cases, self.puzzle, reach, meter)
    }
}

/// A cell's candidates, or its entry.
fn heights(board: &CandidateGrid, cell: Cell) -> u16 {
    match board.entry(cell) {
        0 => (board.candidates(cell).0 >> 1) as u16,
        entry => only(entry.into()),
    }
}

impl Ladder for SkyscrapersLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let mut step = None;
        if !self.board.is_finished() {
            self.easiest(reach, meter, |found, board, rung| {
                step = Some(match found {
                    Found::Latin(pattern) => pattern.step(board, rung.rating),
                    Found::Narrowing(narrowing) => narrowing.step(board),
                });
            })?;
        }
        if step.is_some() { Ok(step) } else { self.by_cases(reach, meter) }
    }

    fn apply(&mut self, step: &Step) {
        self.make(&step.place, &step.remove);
    }

    fn marks(&self) -> Marks {
        self.board.marks()
    }

    fn climb(&mut self, reach: Reach, meter: &mut Meter) -> Result<Hardest, Stopped> {
        let mut hardest: Option<Rung> = None;
        let (mut place, mut remove) = (Vec::new(), Vec::new());
        while !self.board.is_finished() {
            let mut used = None;
            self.easiest(reach, meter, |found, board, rung| {
                match found {
                    Found::Latin(pattern) => {
                        place.extend(pattern.placement());
                        pattern.removals(board, &mut remove);
                    }
                    Found::Narrowing(narrowing) => {
                        place.extend(narrowing.placements(board));
                        remove.extend(narrowing.removals());
                    }
                }
                used = Some(rung);
            })?;
            if used.is_none() {
                let Some(step) = self.by_cases(reach, meter)? else { break };
                used = Some(Rung { technique: step.technique, rating: step.rating });
                (place, remove) = (step.place, step.remove);
            }
            self.make(&place, &remove);
            place.clear();
            remove.clear();
            if used.map(|rung| rung.rating) > hardest.map(|rung| rung.rating) {
                hardest = used;
            }
        }
        Ok(hardest.map(|rung| (rung.rating, rung.technique)))
    }
}
