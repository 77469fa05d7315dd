//! Solving many drafts of one puzzle, within a bound on the work.
//!
//! A draft that lacks a few clues can be far harder to decide than the puzzle was. So each trial has
//! an allowance, and each stage of a revision a total. Both are in nodes, so results are repeatable.

use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::Settings;
use crate::{Entry, Grid, Puzzle, Solver, Verdict};

/// What a trial proved.
pub(super) enum Trial {
    None,
    Unique(Grid),
    Multiple(Grid, Grid),
    Undecided,
}

pub(super) struct Trials {
    settings: Settings,
    meter: Meter,
    /// The most nodes for a stage.
    patience: u64,
    /// What is left to this stage.
    left: u64,
    /// What setting up a trial counts for.
    toll: u64,
    /// An allowance that decides most drafts.
    pub(super) usual: u64,
    /// Whether the caller's own budget has run out.
    is_stopped: bool,
}

impl Trials {
    /// Proves the verdict on the puzzle itself, however long that takes.
    pub(super) fn start(solver: &Solver, puzzle: &Puzzle) -> (Self, Verdict) {
        let solver = solver.clone().with_any(false);
        let mut meter = solver.meter();
        let verdict = solver.verdict(puzzle, &mut meter).unwrap_or(Verdict::Unknown);
        let (nodes, cells) = (meter.counters.nodes, puzzle.as_dyn().start().values().len() as u64);
        // Some seconds' work. Where digits are filled in, a node of a larger board takes longer.
        let least = match cells {
            _ if puzzle.as_dyn().entry() == Entry::Shading => 4_000_000,
            ..=100 => 4_000_000,
            101..=256 => 1_500_000,
            _ => 400_000,
        };
        let patience = nodes.saturating_mul(16).max(least);
        let (toll, usual) = ((cells / 8).clamp(4, 400), nodes.saturating_mul(2).max(1000));
        let settings = solver.settings;
        let trials =
            Self { settings, meter, patience, left: patience, toll, usual, is_stopped: false };
        (trials, verdict)
    }

    /// Starts a stage that may take one in so many `parts` of the most.
    pub(super) fn begin_stage(&mut self, parts: u64) {
        self.left = self.patience / parts;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left == 0 || self.is_stopped
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// An allowance for a trial that is not tried again.
    pub(super) fn generous(&self) -> u64 {
        self.usual.max(self.left / 16)
    }

    /// The same as `allowance`, unless the stage has less left.
    pub(super) fn at_most(&self, allowance: u64) -> u64 {
        allowance.min(self.left)
    }

    /// Counts work that is not a search.
    pub(super) fn charge(&mut self, nodes: u64) {
        self.left = self.left.saturating_sub(nodes);
        self.is_stopped |= self.meter.poll().is_err();
    }

    /// `None` if the work needs more than its allowance.
    pub(super) fn run<T>(
        &mut self,
        allowance: u64,
        work: impl FnOnce(&Settings, &mut Meter) -> Result<T, Stopped>,
    ) -> Option<T> {
        let before = self.meter.counters.nodes;
        let result = self.meter.within(allowance, |meter| work(&self.settings, meter));
        self.is_stopped |= result.is_err();
        self.charge(self.toll + self.meter.counters.nodes - before);
        result.ok().flatten()
    }

    pub(super) fn solve(&mut self, draft: &Puzzle, allowance: u64) -> Trial {
        let kind = draft.as_dyn();
        match self.run(allowance, |settings, meter| kind.first_solutions(settings, meter)) {
            None => Trial::Undecided,
            Some(found) => match found.0 {
                [None, _] => Trial::None,
                [Some(only), None] => Trial::Unique(only),
                [Some(first), Some(other)] => Trial::Multiple(first, other),
            },
        }
    }

    /// Any solution, or that there is none. `None` if that is undecided.
    pub(super) fn any(&mut self, draft: &Puzzle, allowance: u64) -> Option<Option<Grid>> {
        self.run(allowance, |settings, meter| {
            let [first, _] = draft.as_dyn().first_solutions(&settings.for_any(), meter)?.0;
            Ok(first)
        })
    }
}
