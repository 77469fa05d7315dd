//! Turning the heights that a clue's rule allows into a step.

use super::sight::{Heights, Sight};
use super::view::{View, candidates};
use crate::ground::values::ones;
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::Rung;
use crate::{Candidate, Cell, Premises, Step};

/// What a rule looks at besides its own clue. That is what its steps give as premises.
#[derive(Clone, Copy)]
pub(super) enum Uses {
    /// Nothing else.
    Clue,
    BothClues,
    FirstCell,
    LastCell,
    /// The candidates of the whole line, and the tall towers that are known to show.
    Foreground,
    Line,
    LineAndBothClues,
}

impl Uses {
    pub(super) fn both_clues(self) -> bool {
        matches!(self, Self::BothClues | Self::LineAndBothClues)
    }

    /// Whether it looks at candidates, so that it must be tried again when they change.
    pub(super) fn candidates(self) -> bool {
        !matches!(self, Self::Clue | Self::BothClues)
    }
}

/// What a clue's rule allows, where that rules something out.
pub(super) struct Narrowing {
    pub(super) rung: Rung,
    pub(super) view: View,
    pub(super) sight: Sight,
    pub(super) allowed: Heights,
    pub(super) uses: Uses,
}

impl Narrowing {
    /// Each cell with the heights that it has and the heights that the rule allows.
    fn cells(&self) -> impl Iterator<Item = (Cell, u16, u16)> + Clone {
        let cells = self.view.cells(self.sight.size()).zip(self.sight.heights).zip(self.allowed);
        cells.map(|((cell, heights), allowed)| (cell, heights, allowed))
    }

    /// The empty cells in which the rule allows one height only.
    pub(super) fn placements(&self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        let settled =
            self.cells().filter(|&(cell, _, a)| a.is_power_of_two() && board.entry(cell) == 0);
        settled.flat_map(|(cell, _, allowed)| candidates(cell, allowed))
    }

    /// A rule that would empty a cell is ignored: the board has no solution.
    pub(super) fn is_useful(&self, board: &CandidateGrid) -> bool {
        let cells = || self.sight.heights.iter().zip(self.allowed).take(self.sight.size());
        let trims = cells().any(|(heights, allowed)| heights & !allowed != 0);
        (trims || (!self.uses.candidates() && self.placements(board).next().is_some()))
            && cells().all(|(heights, allowed)| heights & allowed != 0)
    }

    /// Whether it gives all that a step of the same rule concludes, for the reason that is told.
    pub(super) fn proves(&self, step: &Step) -> bool {
        let allows = |candidate: &Candidate, only: bool| {
            let bit = 1 << (candidate.value - 1);
            self.cells().any(|(cell, _, allowed)| {
                cell == candidate.cell && if only { allowed == bit } else { allowed & bit != 0 }
            })
        };
        step.place.iter().all(|placed| allows(placed, true))
            && !step.remove.iter().any(|removed| allows(removed, false))
            && self.premises().cells == step.premises.cells
    }

    pub(super) fn step(&self, board: &CandidateGrid) -> Step {
        let Rung { technique, rating } = self.rung;
        let (place, remove) = (self.placements(board).collect(), self.removals().collect());
        Step { technique, rating, place, remove, premises: self.premises() }
    }

    /// `cells` are the tall towers that are known to show, for the rules that count them.
    fn premises(&self) -> Premises {
        let mut premises = self.view.premises(true, self.uses.both_clues());
        let size = self.sight.size();
        let read = match self.uses {
            Uses::LastCell => size - 1..size,
            Uses::FirstCell => 0..1,
            _ => 0..if self.uses.candidates() { size } else { 0 },
        };
        let read = self.cells().take(read.end).skip(read.start);
        premises.candidates =
            read.flat_map(|(cell, heights, _)| candidates(cell, heights)).collect();
        if let (Uses::Foreground, Some(front)) = (self.uses, self.sight.foreground()) {
            premises.cells = ones(front.towers.into()).map(|at| self.view.cell(size, at)).collect();
        }
        premises
    }

    /// What it rules out of the other cells.
    pub(super) fn removals(&self) -> impl Iterator<Item = Candidate> {
        let trimmed = self.cells().filter(|(_, _, allowed)| !allowed.is_power_of_two());
        trimmed.flat_map(|(cell, heights, allowed)| candidates(cell, heights & !allowed))
    }
}
