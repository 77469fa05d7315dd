//! Taking givens away while the puzzle stays proper and under the ceiling.

use super::singles::Singles;
use crate::ground::budget::Stopped;
use crate::shared::generate::{Draft, Grade, Job};
use crate::{Cell, Grid, Puzzle, Rating, Sudoku};

const HIDDEN_SINGLES: Rating = Rating::from_tenths(15);
const NAKED_SINGLES: Rating = Rating::from_tenths(23);
/// How many givens [`DugGrid::ease`] tries adding.
const EASINGS: usize = 12;

/// A full grid from which givens are being removed, or *dug*.
pub(super) struct DugGrid<'a> {
    rules: &'a Sudoku,
    solution: &'a Grid,
    givens: Grid,
    singles: Singles,
}

impl<'a> DugGrid<'a> {
    pub(super) fn new(sudoku: &'a Sudoku, solution: &'a Grid) -> Self {
        let (givens, singles) = (sudoku.givens().clone(), Singles::new(sudoku, solution));
        Self { rules: sudoku, solution, givens, singles }
    }

    /// Digs a full grid. If there is a ceiling, it first removes every given that singles can
    /// restore. That is cheap, and leaves few puzzles to be rated.
    pub(super) fn dig_afresh(
        mut self,
        orbits: &[Vec<Cell>],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let order = job.random.shuffled(orbits.iter().map(Vec::as_slice));
        if job.aim.ceiling.is_some() {
            for orbit in &order {
                if !self.open(orbit, job)? {
                    self.close(orbit);
                }
            }
        }
        if !job.aim.is_free()
            && job.aim.floor <= NAKED_SINGLES
            && self.givens != *self.solution
            && let Some(draft) = job.admit(self.puzzle(), self.solution)?
            && job.accepts(&draft)?
        {
            return Ok(Some(draft));
        }
        self.dig(&order, orbits, job)
    }

    /// Puts a few givens back and digs again. It tries the other givens first, so that the puzzle
    /// changes.
    pub(super) fn dig_again(
        mut self,
        orbits: &[Vec<Cell>],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let all = job.random.shuffled(orbits.iter().map(Vec::as_slice));
        let (mut order, holes): (Vec<_>, Vec<_>) = all.iter().partition(|it| self.is_given(it));
        for orbit in holes.into_iter().take(1 + job.random.below(3)) {
            self.close(orbit);
            order.push(orbit);
        }
        self.dig(&order, orbits, job)
    }

    /// Digs a puzzle that may have givens to spare.
    pub(super) fn dig_further(
        mut self,
        orbits: &[Vec<Cell>],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let order = job.random.shuffled(orbits.iter().map(Vec::as_slice));
        self.dig(&order, orbits, job)
    }

    /// Tries each orbit in turn, and stops early at a puzzle that meets an aim.
    fn dig(
        &mut self,
        order: &[&[Cell]],
        orbits: &[Vec<Cell>],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let mut latest = None;
        for orbit in order {
            if !self.is_given(orbit) || self.open(orbit, job)? {
                continue;
            }
            let (puzzle, floor) = (self.puzzle(), job.aim.floor);
            match job.grade(&puzzle)? {
                Some(Grade { hardest, open }) if open.is_empty() => {
                    let draft = Draft { puzzle, solution: self.solution.clone(), hardest };
                    if floor > HIDDEN_SINGLES && job.accepts(&draft)? {
                        return Ok(Some(draft));
                    }
                    latest = Some(draft);
                }
                Some(grade) if floor > NAKED_SINGLES => match self.ease(grade, orbits, job)? {
                    Some(eased) => return Ok(Some(eased)),
                    None => self.close(orbit),
                },
                _ => self.close(orbit),
            }
        }
        match latest.filter(|draft| draft.puzzle == self.puzzle()) {
            Some(draft) => Ok(Some(draft)),
            None => job.admit(self.puzzle(), self.solution),
        }
    }

    /// If a puzzle needs the technique that is wanted and later a harder one, this looks for givens
    /// to add that make only the harder one unnecessary. Most puzzles for a rare technique are
    /// found this way.
    fn ease(
        &self,
        mut grade: Grade,
        orbits: &[Vec<Cell>],
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let mut givens = self.givens.clone();
        for _ in 0..EASINGS {
            let cell = job.random.pick(&grade.open);
            let Some(cell) = cell.filter(|_| job.aim.is_reached_by(grade.hardest)) else { break };
            let mut fuller = givens.clone();
            for &cell in orbits.iter().filter(|orbit| orbit.contains(&cell)).flatten() {
                fuller.set(cell, self.solution[cell]);
            }
            let eased = job.grade(&self.rules.with_givens(fuller.clone()).into())?;
            if let Some(eased) = eased.filter(|eased| job.aim.is_reached_by(eased.hardest)) {
                (givens, grade) = (fuller, eased);
            }
        }
        Ok(grade.into_draft(self.rules.with_givens(givens).into(), self.solution))
    }

    fn puzzle(&self) -> Puzzle {
        self.rules.with_givens(self.givens.clone()).into()
    }

    fn is_given(&self, orbit: &[Cell]) -> bool {
        self.givens[orbit[0]] != 0
    }

    /// Removes the givens of an orbit. Returns whether singles within the ceiling restore them, in
    /// which case the puzzle is still good and needs no other test.
    fn open(&mut self, orbit: &[Cell], job: &mut Job) -> Result<bool, Stopped> {
        job.charge(1)?;
        orbit.iter().for_each(|&cell| self.givens.set(cell, 0));
        self.singles.open(orbit);
        let allows = |rating| job.aim.ceiling.is_none_or(|ceiling| rating <= ceiling);
        Ok(allows(HIDDEN_SINGLES) && self.singles.restore(orbit, allows(NAKED_SINGLES)))
    }

    fn close(&mut self, orbit: &[Cell]) {
        orbit.iter().for_each(|&cell| self.givens.set(cell, self.solution[cell]));
        self.singles.close(orbit);
    }
}
