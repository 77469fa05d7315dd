//! Applying the techniques, easiest first.

use std::collections::VecDeque;

use super::colouring::{Colouring, Rule, Why};
use super::patterns::Finding;
use super::spot::{OPEN, OUTSIDE, Spot, WHITE, claim, parts};
use super::table::{Finder, TABLE};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::trial::{self, Claim, TrialState as _};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach, Rung};
use crate::{Grid, Hitori, Step, Values};

/// The easiest thing to do next. A simple consequence is made into a step only on demand.
enum Move {
    Simple(Claim, Why, Rung),
    Step(Box<Step>),
}

pub(crate) struct HitoriLadder<'a> {
    puzzle: &'a Hitori,
    board: Colouring,
    /// For each simple rule, what has followed by it and is waiting to be written in.
    queues: [VecDeque<(Claim, Why)>; Rule::COUNT],
    /// For each pattern, the first spot at which it may still decide a cell.
    cursors: [Spot; TABLE.len()],
    follows: Vec<(Claim, Why)>,
    open: usize,
}

impl<'a> HitoriLadder<'a> {
    pub(crate) fn new(puzzle: &'a Hitori, entries: &Grid) -> Self {
        let mut climb = Self {
            puzzle,
            board: Colouring::new(puzzle.grid()),
            queues: Default::default(),
            cursors: Default::default(),
            follows: Vec::new(),
            open: entries.values().len(),
        };
        if climb.board.is_strip() {
            climb.whiten(Why::Wall, |board, spot| board.neighbours(spot).count() == 2);
        }
        for (index, &colour) in entries.values().iter().enumerate().filter(|e| *e.1 != OPEN) {
            let cell = crate::Cell::from_index(index, entries.columns());
            climb.decide(claim(climb.board.spot(cell), colour));
        }
        climb
    }

    fn decide(&mut self, claim: Claim) {
        self.open -= 1;
        self.board.colour(claim, &mut self.follows);
        for (claim, why) in self.follows.drain(..) {
            self.queues[why.rule() as usize].push_back((claim, why));
        }
    }

    /// Queues the open cells that pass a test, to be made white.
    fn whiten(&mut self, why: Why, test: fn(&Colouring, Spot) -> bool) {
        let spots = self.board.all(OPEN).filter(|&spot| test(&self.board, spot));
        self.queues[why.rule() as usize].extend(spots.map(|spot| (claim(spot, WHITE), why)));
    }

    /// A needlessly shaded cell could be made white to give another solution, so a puzzle with one
    /// solution has no spare shading under either convention.
    fn adopt_convention(&mut self, reach: Reach) {
        let no_spare_shading = reach.unique || !self.puzzle.spare_shading();
        if no_spare_shading != self.board.no_spare_shading {
            self.board.no_spare_shading = no_spare_shading;
            self.queues[Rule::NoTwin as usize].clear();
            if no_spare_shading {
                self.whiten(Why::NoTwin, Colouring::has_no_twin_left);
            }
        }
    }

    fn next_move(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Move>, Stopped> {
        self.adopt_convention(reach);
        if self.open == 0 {
            return Ok(None);
        }
        for (place, row) in TABLE.iter().enumerate() {
            let rung = row.rung();
            if rung.rating > reach.ceiling {
                return Ok(None);
            }
            match row.finder {
                Finder::Simple(rule, _) => {
                    if let Some((claim, why)) = self.waiting(rule) {
                        // If the opposite is known, the board has no solution.
                        let is_possible = !self.board.knows(!claim);
                        return Ok(is_possible.then_some(Move::Simple(claim, why, rung)));
                    }
                }
                Finder::Pattern(look) => {
                    if let Some(Finding { place, premises }) = self.scan(place, look) {
                        let (Rung { technique, rating }, remove) = (rung, Vec::new());
                        let step = Step { technique, rating, place, remove, premises };
                        return meter.poll().map(|()| Some(Move::Step(step.into())));
                    }
                }
                Finder::Cases => break,
            }
        }
        Ok(trial::next_step(&mut self.board, self.puzzle, reach, meter)?
            .map(Box::new)
            .map(Move::Step))
    }

    /// The first consequence in a queue that is not known yet.
    fn waiting(&mut self, rule: Rule) -> Option<(Claim, Why)> {
        let queue = &mut self.queues[rule as usize];
        while queue.pop_front_if(|(claim, _)| self.board.knows(*claim)).is_some() {}
        queue.front().copied()
    }

    fn scan(
        &mut self,
        rung: usize,
        look: fn(&Colouring, Spot) -> Option<Finding>,
    ) -> Option<Finding> {
        let (board, cursor) = (&self.board, &mut self.cursors[rung]);
        while let Some(&colour) = board.colours.get(*cursor) {
            if colour != OUTSIDE
                && let Some(found) = look(board, *cursor)
            {
                return Some(found);
            }
            *cursor += 1;
        }
        None
    }

    /// A simple consequence, with the others that a person would write in at the same time.
    fn gathered(&self, claim: Claim, why: Why, rung: Rung) -> Step {
        let (board, (spot, _)) = (&self.board, parts(claim));
        let mut spots: Vec<Spot> = match why {
            Why::Beside(source) => board.neighbours(source).collect(),
            Why::TwinOf(source) => board.twins(source).collect(),
            Why::NoTwin => {
                let row = (spot - spot % board.stride..).take(board.stride);
                row.filter(|&spot| board.has_no_twin_left(spot)).collect()
            }
            Why::ExitOf(_) | Why::Wall => vec![spot],
        };
        spots.retain(|&spot| board.colours[spot] == OPEN);
        board.step(&spots, why, rung)
    }
}

impl Ladder for HitoriLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        Ok(self.next_move(reach, meter)?.map(|found| match found {
            Move::Simple(claim, why, rung) => self.gathered(claim, why, rung),
            Move::Step(step) => *step,
        }))
    }

    fn apply(&mut self, step: &Step) {
        for placed in &step.place {
            self.decide(claim(self.board.spot(placed.cell), placed.value));
        }
    }

    fn marks(&self) -> Marks {
        let colours = self.board.colours.iter().copied().filter(|&colour| colour != OUTSIDE);
        let entries = Grid::from_values(self.puzzle.grid().columns(), colours.collect::<Vec<_>>());
        Marks { struck: entries.map(|_| Values::NONE), entries }
    }

    fn climb(&mut self, reach: Reach, meter: &mut Meter) -> Result<Hardest, Stopped> {
        let mut hardest: Option<Rung> = None;
        while let Some(found) = self.next_move(reach, meter)? {
            let rung = match found {
                Move::Simple(claim, _, rung) => {
                    self.decide(claim);
                    rung
                }
                Move::Step(step) => {
                    self.apply(&step);
                    Rung { technique: step.technique, rating: step.rating }
                }
            };
            if hardest.is_none_or(|hardest| rung.rating > hardest.rating) {
                hardest = Some(rung);
            }
        }
        Ok(hardest.map(|rung| (rung.rating, rung.technique)))
    }
}
