//! The bounded search for one puzzle, and the tests that setters put their drafts to.

use super::{Aim, Draft, Order, Setter};
use crate::Unmet;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::random::Random;
use crate::shared::reason::{Hardest, Marks, Reach};
use crate::{Cell, Grid, Level, Puzzle, Rating, Solver, Status, Verdict};

/// The work allowed for one puzzle, in [node costs](super::Pace::node_cost). It comes to some tens of seconds.
const MOST_WORK: u64 = 3_000_000_000;
/// Climbing a ladder by patterns costs about as much as this many nodes of a search.
const CLIMB_NODES: u64 = 20;

/// How far the techniques under a ceiling take a puzzle.
pub(crate) struct Grade {
    pub(crate) hardest: Hardest,
    /// The cells that they leave undecided.
    pub(crate) open: Vec<Cell>,
}

impl Grade {
    /// The puzzle as a draft, if the techniques finish it.
    pub(crate) fn into_draft(self, puzzle: Puzzle, solution: &Grid) -> Option<Draft> {
        let Self { hardest, open } = self;
        open.is_empty().then(|| Draft { puzzle, solution: solution.clone(), hardest })
    }
}

/// All that is at hand while one puzzle is made.
pub(crate) struct Workshop<'a> {
    pub(crate) aim: Aim,
    pub(crate) random: Random,
    setter: &'a dyn Setter,
    solver: &'a Solver,
    meter: Meter,
    /// The work that the meter does not count, in nodes.
    charged: u64,
}

impl<'a> Workshop<'a> {
    pub(crate) fn new(
        aim: Aim,
        setter: &'a dyn Setter,
        solver: &'a Solver,
        random: Random,
    ) -> Self {
        Self { aim, random, setter, solver, meter: solver.meter(), charged: 0 }
    }

    /// Walks from draft to variation, never to an easier one, and starts afresh when that stalls.
    pub(crate) fn fulfil(&mut self, order: &Order) -> Result<Draft, Unmet> {
        let (mut current, mut stale): (Option<Draft>, u32) = (None, 0);
        let (mut tries, mut hardest) = (0, None);
        while tries < self.most_tries() && self.has_work_left() {
            self.meter.node()?;
            (tries, stale) = (tries + 1, stale + 1);
            current.take_if(|_| stale > self.setter.pace().patience);
            let next = match &current {
                Some(draft) => self.setter.vary(draft, self)?,
                None => self.setter.draft(self)?,
            };
            let Some(next) = next else { continue };
            if self.accepts(&next)? {
                return Ok(next);
            }
            hardest = hardest.max(next.hardest.map(|(rating, _)| rating));
            let (was, is) = (current.as_ref().map(|draft| self.height(draft)), self.height(&next));
            if was < Some(is) {
                stale = 0;
            }
            if was <= Some(is) {
                current = Some(next);
            }
        }
        Err(Unmet::NotFound { wanted: order.describe(self.setter.size()), tries, hardest })
    }

    /// A small or thin board has little variety, so a short search shows what it can offer.
    fn most_tries(&self) -> u64 {
        let (rows, columns) = self.setter.size();
        let room = (rows * columns).min(3 * rows.min(columns).pow(2));
        (room.max(8) as u64).pow(3)
    }

    pub(crate) fn has_work_left(&self) -> bool {
        self.meter.counters.nodes + self.charged < MOST_WORK / self.setter.pace().node_cost
    }

    /// How near a draft has come.
    fn height(&self, draft: &Draft) -> Rating {
        draft.hardest.map(|(rating, _)| rating).unwrap_or_default().min(self.aim.floor)
    }

    /// Whether a draft is all that the order asks for.
    pub(crate) fn accepts(&mut self, draft: &Draft) -> Result<bool, Stopped> {
        if !self.aim.is_reached_by(draft.hardest) {
            return Ok(false);
        }
        let Some(wanted) = self.aim.practised else { return Ok(true) };
        self.charge(4 * CLIMB_NODES)?;
        let family = draft.puzzle.family();
        let mut ladder = family.ladder(&Marks::at_start(family));
        while let Some(step) = ladder.next_step(Reach::ALL, &mut self.meter)? {
            if step.technique == wanted {
                return Ok(true);
            }
            ladder.apply(&step);
        }
        Ok(false)
    }

    /// Does some work under another ceiling, if one is given.
    pub(crate) fn under<T>(
        &mut self,
        ceiling: Option<Rating>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let own = self.aim.ceiling;
        self.aim.ceiling = ceiling.or(own);
        let result = work(self);
        self.aim.ceiling = own;
        result
    }

    /// Counts work of a setter's own, as so many nodes.
    pub(crate) fn charge(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.charged += nodes;
        self.meter.poll()
    }

    /// The verdict, which is unknown if it takes more than `nodes`.
    pub(crate) fn solve(&mut self, puzzle: &Puzzle, nodes: u64) -> Result<Verdict, Stopped> {
        self.search(self.solver, puzzle, nodes)
    }

    /// Any solution, if one is found within `nodes`.
    pub(crate) fn complete(
        &mut self,
        puzzle: &Puzzle,
        nodes: u64,
    ) -> Result<Option<Grid>, Stopped> {
        let verdict = self.search(&self.solver.clone().with_any(true), puzzle, nodes)?;
        Ok(verdict.solution().map(|solution| solution.0.clone()))
    }

    fn search(&mut self, solver: &Solver, puzzle: &Puzzle, nodes: u64) -> Result<Verdict, Stopped> {
        let verdict = self.meter.within(nodes, |meter| solver.verdict(puzzle, meter))?;
        Ok(verdict.unwrap_or(Verdict::Unknown))
    }

    /// Tests a puzzle that has a solution. `None` unless that is shown to be the only one.
    pub(crate) fn grade(&mut self, puzzle: &Puzzle) -> Result<Option<Grade>, Stopped> {
        if !self.has_work_left() {
            return Ok(None);
        }
        // A puzzle that takes a search longer than this is seldom within the ceiling.
        let nodes = match self.aim.ceiling.map(Rating::level) {
            None => 1_000_000,
            Some(Level::Extreme) => 2_000,
            Some(Level::Expert) => 300,
            Some(_) => 30,
        };
        Ok(match (self.solve(puzzle, nodes)?.status(), self.aim.ceiling) {
            (Status::Unique, None) => Some(Grade { hardest: None, open: Vec::new() }),
            (Status::Unique, Some(ceiling)) => {
                Some(self.climb(puzzle, Reach { ceiling, ..Reach::ALL })?)
            }
            (Status::Unknown, Some(ceiling)) if ceiling.level() <= Level::Hard => {
                Some(self.deduce(puzzle, ceiling)?).filter(|grade| grade.open.is_empty())
            }
            _ => None,
        })
    }

    /// A puzzle with a known solution as a draft, if it is one.
    pub(crate) fn admit(
        &mut self,
        puzzle: Puzzle,
        solution: &Grid,
    ) -> Result<Option<Draft>, Stopped> {
        Ok(self.grade(&puzzle)?.and_then(|grade| grade.into_draft(puzzle, solution)))
    }

    /// Climbs without assuming that there is one solution, so that to finish is to prove it.
    pub(crate) fn deduce(&mut self, puzzle: &Puzzle, ceiling: Rating) -> Result<Grade, Stopped> {
        self.climb(puzzle, Reach { ceiling, unique: false, ..Reach::ALL })
    }

    pub(crate) fn rate(&mut self, puzzle: &Puzzle) -> Result<Hardest, Stopped> {
        Ok(self.climb(puzzle, Reach::ALL)?.hardest)
    }

    fn climb(&mut self, puzzle: &Puzzle, reach: Reach) -> Result<Grade, Stopped> {
        self.meter.poll()?;
        let family = puzzle.family();
        let mut ladder = family.ladder(&Marks::at_start(family));
        let hardest = ladder.climb(reach, &mut self.meter)?;
        let (entries, blank) = (ladder.marks().entries, family.blank());
        let open = entries.iter().filter(|&(_, entry)| entry == blank).map(|(cell, _)| cell);
        let open: Vec<Cell> = open.collect();
        // Beyond the patterns, the cost of a climb doubles with about every 0.4 of its height.
        let top = hardest.filter(|_| open.is_empty()).map_or(reach.ceiling, |(rating, _)| rating);
        self.charged += CLIMB_NODES << (top.tenths().saturating_sub(45) / 4).min(16);
        Ok(Grade { hardest, open })
    }
}
