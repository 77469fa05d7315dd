//! A puzzle with what its file says of it.

use super::{Id, limits};
use crate::{Clues, Grid, Malformed, Position, Puzzle, Scan, Side, Skyscrapers, Status, Values};

/// One puzzle of a file. It serializes as the JSON record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// What the file calls it.
    pub id: Option<Id>,
    /// The puzzle.
    pub puzzle: Puzzle,
    line: usize,
    pub(super) work: Option<Box<Work>>,
    /// Whether it was a bare string of clues, whose order is only a convention.
    pub(super) is_clue_string: bool,
    scan: Option<Box<Scan>>,
}

/// A player's entries and pencil marks as they were written, whether or not they fit the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Work {
    pub(super) entries: Grid,
    pub(super) marks: Option<Grid<Values>>,
}

impl Work {
    pub(super) fn on(&self, puzzle: &Puzzle) -> Result<Position, Malformed> {
        let position = Position::new(puzzle.clone()).with_entries(&self.entries)?;
        self.marks.iter().try_fold(position, |position, marks| position.with_marks(marks))
    }
}

impl Record {
    /// A record with no id.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        Self { id: None, puzzle, line: 1, work: None, is_clue_string: false, scan: None }
    }

    /// The same with this id.
    #[must_use]
    pub fn with_id(self, id: Option<Id>) -> Self {
        Self { id, ..self }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub(super) fn with_puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self }
    }

    /// With a player's work, unless none has been done.
    pub(super) fn with_work(self, entries: Grid, marks: Option<Grid<Values>>) -> Self {
        let marks = marks.filter(|marks| marks.values().iter().any(|cell| !cell.is_empty()));
        let (work, start) = (Work { entries, marks }, Position::new(self.puzzle.clone()));
        let is_begun = work.on(&self.puzzle) != Ok(start);
        Self { work: is_begun.then(|| work.into()), ..self }
    }

    /// The line that it starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The player's game, if the file is a saved one in which moves have been made.
    pub fn progress(&self) -> Option<Result<Position, Malformed>> {
        self.work.as_ref().map(|work| work.on(&self.puzzle))
    }

    /// What was read, if the file was a picture.
    pub fn scan(&self) -> Option<&Scan> {
        self.scan.as_deref()
    }

    /// The givens and the player's entries, if there are any of those. They may break the rules.
    pub(crate) fn saved_entries(&self) -> Option<Grid> {
        let (work, start) = (self.work.as_ref()?, Position::new(self.puzzle.clone()));
        let entries = start
            .with_entries(&work.entries)
            .map_or_else(|_| work.entries.clone(), |it| it.entries().clone());
        Some(entries).filter(|entries| entries != start.entries())
    }

    /// For a puzzle that has proved to have no solution: the format in which it has exactly one,
    /// if its text could be meant so.
    #[doc(hidden)]
    pub fn other_format(&self) -> Option<super::Format> {
        let Puzzle::Skyscrapers(read) = &self.puzzle else { return None };
        let other = self.is_clue_string.then(|| Skyscrapers::new(clockwise(read.clues())))?;
        is_proper(&other.into()).then_some(super::Format::Clockwise)
    }
}

/// With the player's entries as its progress.
impl From<Scan> for Record {
    fn from(scan: Scan) -> Self {
        let record = Self { scan: Some(scan.clone().into()), ..Self::new(scan.puzzle) };
        let is_begun = scan.entries.values().iter().any(|&entry| entry != 0);
        if is_begun { record.with_work(scan.entries, None) } else { record }
    }
}

/// The clues that these numbers are if they run clockwise from the top left.
pub(super) fn clockwise(numbers: &Clues) -> Clues {
    let [top, right, bottom, left] =
        [0, 1, 2, 3].map(|index| numbers.side(Side::ALL[index]).iter());
    Clues::from_checked(top.chain(bottom.rev()).chain(left.rev()).chain(right).copied().collect())
}

/// What the solver finds out about a reading within the limit on a trial.
pub(super) fn trial(puzzle: &Puzzle) -> Status {
    puzzle.status_within(limits::TRIAL)
}

/// Whether a trial shows that a puzzle has exactly one solution, as people's puzzles do.
pub(super) fn is_proper(puzzle: &Puzzle) -> bool {
    trial(puzzle) == Status::Unique
}
