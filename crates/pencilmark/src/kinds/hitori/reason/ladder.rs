//! Applying the techniques, easiest first.

use std::collections::VecDeque;

use super::colouring::{Colouring, Rule, Why};
use super::patterns::Finding;
use super::spot::{OPEN, OUTSIDE, Spot, WHITE, claim, parts};
use super::table::{Finder, NO_TWIN, SCALE, TABLE};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::table::row_of;
use crate::shared::reason::trial::{self, Claim, TrialState as _};
use crate::shared::reason::{Hardest, Ladder, MOST_LISTED, Marks, Reach, Rung};
use crate::{Candidate, Cause, Cell, Grid, Hitori, Step, Technique, Values};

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
            let cell = Cell::from_index(index, entries.columns());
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
        let no_spare_shading =
            reach.unique && reach.allows(NO_TWIN) || !self.puzzle.spare_shading();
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
            // Where no spare shading is a rule of the puzzle, it assumes nothing, and must be used.
            if !reach.allows(row.technique) && row.technique != NO_TWIN {
                continue;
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
                    if let Some(found) = self.scan(place, look) {
                        return meter.poll().map(|()| Some(Move::Step(step(found, rung).into())));
                    }
                }
                Finder::Cases => break,
            }
        }
        Ok(self.by_cases(reach, meter)?.map(Box::new).map(Move::Step))
    }

    /// Arguments by cases are made of the simple rules, so nothing may be waiting for those.
    fn by_cases(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let mut waiting = self.queues.iter().flatten();
        if waiting.any(|&(claim, _)| !self.board.knows(claim)) {
            return Ok(None);
        }
        trial::next_step(&mut self.board, self.puzzle, reach, meter)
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

fn step(Finding { place, premises }: Finding, Rung { technique, rating }: Rung) -> Step {
    Step { technique, rating, place, remove: Vec::new(), premises }
}

/// The decided cells among a step's premises. The last link of a contradiction may deny one.
fn cited(step: &Step, cells: &mut Vec<Cell>) {
    cells.extend(step.premises.candidates.iter().map(|known| known.cell));
    for link in step.premises.chains.iter().flat_map(|chain| &chain.links) {
        cells.push(link.candidate.cell);
        if let Cause::Step(inner) = &link.cause {
            cited(inner, cells);
        }
    }
}

impl Ladder for HitoriLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        Ok(self.next_move(reach, meter)?.map(|found| match found {
            Move::Simple(claim, why, rung) => self.gathered(claim, why, rung),
            Move::Step(step) => *step,
        }))
    }

    fn steps_of(
        &mut self,
        technique: Technique,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        self.adopt_convention(reach);
        let Some(row) = row_of(TABLE, technique).filter(|row| row.rung().rating <= reach.ceiling)
        else {
            return Ok(Vec::new());
        };
        let (board, rung) = (&self.board, row.rung());
        meter.poll()?;
        Ok(match row.finder {
            Finder::Simple(rule, _) => {
                let mut open = Vec::from_iter(&self.queues[rule as usize]);
                open.retain(|&&(claim, _)| board.colours[parts(claim).0] == OPEN);
                let steps = open.into_iter().map(|&(claim, why)| self.gathered(claim, why, rung));
                steps.take(4 * MOST_LISTED).collect()
            }
            Finder::Pattern(look) => {
                let spots = (0..board.colours.len()).filter(|&spot| board.colours[spot] != OUTSIDE);
                let found = spots.filter_map(|spot| look(board, spot));
                found.map(|found| step(found, rung)).take(MOST_LISTED).collect()
            }
            Finder::Cases => {
                let without = reach.without.with(|it| it == SCALE.either_or && it != technique);
                let found = self.by_cases(Reach { without, ..reach }, meter)?;
                found.into_iter().filter(|step| step.technique == technique).collect()
            }
        })
    }

    fn grounds(
        &mut self,
        step: &Step,
        _: &dyn Fn(Candidate) -> bool,
        _: &Meter,
    ) -> Result<Vec<Candidate>, Stopped> {
        let mut cells = Vec::new();
        cited(step, &mut cells);
        let entry = |cell| Candidate { cell, value: self.board.colours[self.board.spot(cell)] };
        Ok(cells.into_iter().map(entry).filter(|entry| entry.value != OPEN).collect())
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
