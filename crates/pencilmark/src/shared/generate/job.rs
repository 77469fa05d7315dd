//! The work on one generated puzzle, and the tests that a setter applies to its drafts.

use super::{Aim, Bounds};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::random::Random;
use crate::shared::reason::{Hardest, Reach};
use crate::shared::search::{Found, Settings};
use crate::{Cell, Grid, LadderStyle, Level, Puzzle, Rating, Simd, Status};

/// The work allowed for one puzzle, in units of [node cost](super::Pace::node_cost). It lasts some
/// tens of seconds.
const MOST_WORK: u64 = 3_000_000_000;
/// Solving a puzzle by patterns alone costs about as much as this many nodes of a search.
const CLIMB_NODES: u64 = 20;

/// The techniques up to here are patterns, which are quick whatever the number of solutions.
pub(crate) const TOP_OF_HARD: Rating = Rating::from_tenths(44);

/// A puzzle that has one solution, and that needs no technique above the ceiling.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Grid,
    /// `None` if there is no ceiling, since the puzzle is then not rated.
    pub(crate) hardest: Hardest,
}

impl Draft {
    pub(crate) fn givens(&self) -> u32 {
        let (start, blank) = (self.puzzle.as_dyn().start(), self.puzzle.as_dyn().blank());
        start.values().iter().filter(|&&value| value != blank).count() as u32
    }
}

/// The seconds that a rated draft takes a person.
pub(crate) type Effort = fn(&Draft) -> u32;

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

/// The state of making one puzzle: its aim, its random numbers and the work spent so far.
pub(crate) struct Job<'a> {
    pub(crate) aim: Aim,
    pub(crate) random: Random,
    settings: &'a Settings,
    effort: Effort,
    meter: Meter,
    /// The work that the meter does not count, in nodes.
    charged: u64,
    most_nodes: u64,
}

impl<'a> Job<'a> {
    /// `node_cost` is that of the setter's [`Pace`](super::Pace).
    pub(crate) fn new(
        aim: Aim,
        node_cost: u64,
        settings: &'a Settings,
        effort: Effort,
        random: Random,
    ) -> Self {
        let most_nodes = MOST_WORK / node_cost;
        Self { aim, random, settings, effort, meter: settings.meter(), charged: 0, most_nodes }
    }

    /// Counts one more try against the caller's budget.
    pub(crate) fn begin_try(&mut self) -> Result<(), Stopped> {
        self.meter.node()
    }

    pub(crate) fn has_work_left(&self) -> bool {
        self.meter.counters.nodes + self.charged < self.most_nodes
    }

    pub(crate) fn simd(&self) -> Simd {
        self.meter.simd
    }

    /// How many hundredths of its allowance it has spent.
    pub(crate) fn percent_spent(&self) -> u64 {
        (self.meter.counters.nodes + self.charged) * 100 / self.most_nodes
    }

    /// One of the numbers of givens that are wanted, or 0 if any will do.
    pub(crate) fn givens_wanted(&mut self) -> u32 {
        self.aim.padding().map_or(0, |padding| padding.draw(&mut self.random))
    }

    pub(crate) fn effort(&mut self, draft: &Draft) -> u32 {
        self.charged += 2 * CLIMB_NODES;
        (self.effort)(draft)
    }

    /// Whether nothing more need be taken from a draft.
    pub(crate) fn accepts(&mut self, draft: &Draft) -> Result<bool, Stopped> {
        Ok(self.is_hard_enough(draft)? && self.has_room_for_givens(draft))
    }

    /// Whether a draft has neither too many givens nor too little effort. If it has too few, or too
    /// much, adding givens can mend that.
    pub(crate) fn has_room_for_givens(&mut self, draft: &Draft) -> bool {
        let Aim { givens, effort, .. } = self.aim;
        givens.is_none_or(|Bounds { most, .. }| draft.givens() <= most)
            && effort.is_none_or(|Bounds { least, .. }| self.effort(draft) >= least)
    }

    /// Whether a draft has the rating and the technique that the order asks for.
    pub(crate) fn is_hard_enough(&mut self, draft: &Draft) -> Result<bool, Stopped> {
        if !self.aim.is_reached_by(draft.hardest) {
            return Ok(false);
        }
        let Some(wanted) = self.aim.practised else { return Ok(true) };
        self.charge(4 * CLIMB_NODES)?;
        let mut ladder = draft.puzzle.ladder();
        let style = if wanted.is_modern { LadderStyle::Modern } else { LadderStyle::Classic };
        // No forcing chain may come before a modern technique that is to be practised.
        let reach = Reach { style, contradiction: !wanted.is_modern, ..Reach::ALL };
        while let Some(step) = ladder.next_step(reach, &mut self.meter)? {
            if step.technique == wanted {
                return Ok(true);
            }
            ladder.apply(&step);
        }
        Ok(false)
    }

    /// Runs `work` with this ceiling in place of the aim's, if one is given.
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

    /// Adds work that a setter has done itself, as the equivalent number of nodes.
    pub(crate) fn charge(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.charged += nodes;
        self.meter.poll()
    }

    /// Any solution, if one is found within `nodes`.
    pub(crate) fn complete(
        &mut self,
        puzzle: &Puzzle,
        nodes: u64,
    ) -> Result<Option<Grid>, Stopped> {
        let found = self.search(&self.settings.for_any(), puzzle, nodes)?;
        Ok(found.and_then(|Found([first, _])| first))
    }

    /// The solution, if it is shown within `nodes` to be the only one.
    pub(crate) fn only_solution(
        &mut self,
        puzzle: &Puzzle,
        nodes: u64,
    ) -> Result<Option<Grid>, Stopped> {
        let found = self.search(self.settings, puzzle, nodes)?;
        Ok(found.and_then(|Found([first, second])| first.filter(|_| second.is_none())))
    }

    /// The verdict, which is unknown if it takes more than `nodes`.
    pub(crate) fn status(&mut self, puzzle: &Puzzle, nodes: u64) -> Result<Status, Stopped> {
        let found = self.search(self.settings, puzzle, nodes)?;
        Ok(found.map_or(Status::Unknown, |found| found.status(self.settings)))
    }

    /// `None` if it takes more than `nodes`.
    fn search(
        &mut self,
        settings: &Settings,
        puzzle: &Puzzle,
        nodes: u64,
    ) -> Result<Option<Found>, Stopped> {
        self.meter.within(nodes, |meter| puzzle.as_dyn().first_solutions(settings, meter))
    }

    /// A puzzle that takes a search longer than this is seldom within the ceiling.
    fn search_nodes(&self) -> u64 {
        match self.aim.ceiling.map(Rating::level) {
            None => 1_000_000,
            Some(Level::Extreme) => 2_000,
            Some(Level::Expert) => 300,
            Some(_) => 30,
        }
    }

    /// As [`grade`](Self::grade), but always says where more clues would help: in the cells where
    /// other solutions differ from `solution`, or else in those that the techniques leave open.
    pub(crate) fn examine(&mut self, puzzle: &Puzzle, solution: &Grid) -> Result<Grade, Stopped> {
        let ceiling = self.aim.ceiling.unwrap_or(Reach::ALL.ceiling);
        // The techniques are slowest where they fail, so a longer search pays.
        match self.search(self.settings, puzzle, self.search_nodes() * 10)? {
            Some(Found([Some(first), Some(second)])) => {
                let differs =
                    |&(cell, value): &(Cell, u8)| [first[cell], second[cell]] != [value; 2];
                let open = solution.iter().filter(differs).map(|(cell, _)| cell).collect();
                Ok(Grade { hardest: None, open })
            }
            Some(_) => self.climb(puzzle, Reach { ceiling, ..Reach::ALL }),
            None => self.deduce(puzzle, ceiling.min(TOP_OF_HARD)),
        }
    }

    /// Rates a puzzle that is known to have a solution, as far as the ceiling. Gives `None` unless
    /// that solution is shown to be the only one.
    pub(crate) fn grade(&mut self, puzzle: &Puzzle) -> Result<Option<Grade>, Stopped> {
        if !self.has_work_left() {
            return Ok(None);
        }
        Ok(match (self.status(puzzle, self.search_nodes())?, self.aim.ceiling) {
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

    /// The puzzle as a draft, if `solution` is its only one and it is within the ceiling.
    pub(crate) fn admit(
        &mut self,
        puzzle: Puzzle,
        solution: &Grid,
    ) -> Result<Option<Draft>, Stopped> {
        Ok(self.grade(&puzzle)?.and_then(|grade| grade.into_draft(puzzle, solution)))
    }

    /// Applies the techniques up to `ceiling` that do not assume a single solution. If they finish
    /// the board, that proves that there is only one.
    pub(crate) fn deduce(&mut self, puzzle: &Puzzle, ceiling: Rating) -> Result<Grade, Stopped> {
        self.climb(puzzle, Reach { ceiling, unique: false, ..Reach::ALL })
    }

    pub(crate) fn rate(&mut self, puzzle: &Puzzle) -> Result<Hardest, Stopped> {
        Ok(self.climb(puzzle, Reach::ALL)?.hardest)
    }

    fn climb(&mut self, puzzle: &Puzzle, reach: Reach) -> Result<Grade, Stopped> {
        self.meter.poll()?;
        let mut ladder = puzzle.ladder();
        let hardest = ladder.climb(reach, &mut self.meter)?;
        let (entries, blank) = (ladder.marks().entries, puzzle.as_dyn().blank());
        let open = entries.iter().filter(|&(_, entry)| entry == blank).map(|(cell, _)| cell);
        let open: Vec<Cell> = open.collect();
        // Above a rating of 4.5, the time that rating takes doubles with about every further 0.4.
        let top = hardest.filter(|_| open.is_empty()).map_or(reach.ceiling, |(rating, _)| rating);
        self.charged += CLIMB_NODES << (top.tenths().saturating_sub(45) / 4).min(16);
        Ok(Grade { hardest, open })
    }
}
