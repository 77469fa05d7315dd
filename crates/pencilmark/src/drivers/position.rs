//! A game in progress.

use std::sync::Arc;

use crate::ground::error::{Malformed, require};
use crate::shared::reason::Marks;
use crate::{Candidate, Cell, Entry, Grid, Judgement, Puzzle, Step, Values, Violation};

/// A puzzle with a player's entries and pencil marks.
///
/// It is immutable and cheap to clone: each move gives a new position, so a list of them is an
/// undo history. A move may be wrong or break a rule; it is refused only if it cannot be written
/// on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    game: Arc<Game>,
    marks: Arc<Marks>,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
struct Game {
    puzzle: Puzzle,
    givens: Grid,
}

impl Position {
    /// The position before the first move.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        let marks = Marks::at_start(puzzle.as_dyn());
        let game = Game { givens: marks.entries.clone(), puzzle };
        Self { game: Arc::new(game), marks: Arc::new(marks) }
    }

    /// With a player's whole board in place of the entries. A blank is 0, or in Hitori
    /// [`Hitori::UNDECIDED`](crate::Hitori::UNDECIDED), and the givens may be left blank.
    pub fn with_entries(&self, entries: &Grid) -> Result<Self, Malformed> {
        self.require_size(entries)?;
        let mut filled = self.game.givens.clone();
        for (cell, value) in entries.iter().filter(|&(_, value)| value != self.blank()) {
            self.require_value(cell, value)?;
            filled.set(cell, value);
        }
        Ok(self.with(Marks { entries: filled, struck: self.marks.struck.clone() }))
    }

    /// With a player's pencil marks: each candidate that they leave out of an open cell is struck
    /// out. A cell with no marks at all keeps its candidates.
    pub fn with_marks(&self, pencilled: &Grid<Values>) -> Result<Self, Malformed> {
        self.require_size(pencilled)?;
        let (mut marks, allowed) = (Marks::clone(&self.marks), self.allowed());
        for (cell, kept) in pencilled.iter().filter(|&(_, kept)| !kept.is_empty()) {
            kept.iter().try_for_each(|value| self.require_value(cell, value))?;
            if marks.entries[cell] == self.blank() {
                marks.struck.set(cell, allowed[cell] - kept);
            }
        }
        Ok(self.with(marks))
    }

    /// With these candidates struck out as well.
    #[cfg(feature = "formats")]
    pub(crate) fn with_struck(&self, struck: &Grid<Values>) -> Result<Self, Malformed> {
        self.require_size(struck)?;
        let mut marks = Marks::clone(&self.marks);
        for (cell, values) in struck.iter().filter(|&(_, values)| !values.is_empty()) {
            self.require_open(cell)?;
            values.iter().try_for_each(|value| self.require_value(cell, value))?;
            marks.struck.set(cell, marks.struck[cell] | values);
        }
        Ok(self.with(marks))
    }

    /// The pencil marks for which [`with_marks`](Self::with_marks) would strike the same candidates.
    #[cfg(feature = "formats")]
    pub(crate) fn unstruck(&self) -> Grid<Values> {
        let (allowed, struck) = (self.allowed(), &self.marks.struck);
        Grid::from_fn(struck.rows(), struck.columns(), |cell| match struck[cell] {
            Values::NONE => Values::NONE,
            struck => allowed[cell] - struck,
        })
    }

    /// Writes `value` in a cell, over any earlier entry.
    pub fn enter(&self, cell: Cell, value: u8) -> Result<Self, Malformed> {
        self.require_value(cell, value)?;
        self.edit(cell, |marks| marks.entries.set(cell, value))
    }

    /// Rubs out the entry in a cell. The candidates that it ruled out come back.
    pub fn erase(&self, cell: Cell) -> Result<Self, Malformed> {
        self.edit(cell, |marks| marks.entries.set(cell, self.blank()))
    }

    /// Strikes a candidate out of a cell.
    pub fn strike(&self, cell: Cell, value: u8) -> Result<Self, Malformed> {
        self.require_value(cell, value)?;
        self.edit(cell, |marks| marks.struck.set(cell, marks.struck[cell] | Values::only(value)))
    }

    /// Undoes [`strike`](Self::strike).
    pub fn restore(&self, cell: Cell, value: u8) -> Result<Self, Malformed> {
        self.require_value(cell, value)?;
        self.edit(cell, |marks| marks.struck.set(cell, marks.struck[cell] - Values::only(value)))
    }

    /// Makes the placements and removals of a step.
    pub fn after(&self, step: &Step) -> Result<Self, Malformed> {
        let mut marks = Marks::clone(&self.marks);
        for &Candidate { cell, value } in step.place.iter().chain(&step.remove) {
            self.require_open(cell)?;
            self.require_value(cell, value)?;
        }
        for &Candidate { cell, value } in &step.place {
            marks.entries.set(cell, value);
        }
        for &Candidate { cell, value } in &step.remove {
            marks.struck.set(cell, marks.struck[cell] | Values::only(value));
        }
        Ok(self.with(marks))
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.game.puzzle
    }

    /// The givens and the entries, in the form that [`with_entries`](Self::with_entries) takes.
    pub fn entries(&self) -> &Grid {
        &self.marks.entries
    }

    /// The candidates that have been struck out of each cell.
    pub fn struck(&self) -> &Grid<Values> {
        &self.marks.struck
    }

    /// What each open cell may still hold: the values that are not struck out and, where the
    /// entries are digits, do not stand in one of its houses. A filled cell has none.
    pub fn candidates(&self) -> Grid<Values> {
        let (Marks { entries, struck }, allowed) = (&*self.marks, self.allowed());
        Grid::from_fn(entries.rows(), entries.columns(), |cell| {
            if entries[cell] == self.blank() { allowed[cell] - struck[cell] } else { Values::NONE }
        })
    }

    /// The rules that the entries break as they stand. An entry can be wrong and break none yet;
    /// [`hint`](Self::hint) finds those.
    pub fn violations(&self) -> Vec<Violation> {
        self.puzzle().as_dyn().violations(self.entries())
    }

    /// Whether every cell is filled and every rule holds. Someone who shades need not mark the
    /// cells that stay white, so in Hitori an undecided cell counts as one.
    pub fn is_solved(&self) -> bool {
        let is_white = |entry| self.entry() == Entry::Shading && entry == self.blank();
        let finished =
            self.entries().map(|entry| if is_white(entry) { Entry::WHITE } else { entry });
        self.puzzle().check(&finished) == Judgement::Correct
    }

    /// The same entries, with no candidate struck out. Use it where a player's pencil marks are only
    /// notes, so that a candidate that is left out is not taken to be ruled out.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        let entries = self.entries().clone();
        self.with(Marks { struck: entries.map(|_| Values::NONE), entries })
    }

    /// Whether it is solved by shading, and has a cell of this colour.
    pub(crate) fn has_colour(&self, colour: u8) -> bool {
        self.entry() == Entry::Shading && self.entries().values().contains(&colour)
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    pub(crate) fn with(&self, marks: Marks) -> Self {
        Self { game: Arc::clone(&self.game), marks: Arc::new(marks) }
    }

    pub(crate) fn blank(&self) -> u8 {
        self.puzzle().as_dyn().blank()
    }

    fn edit(&self, cell: Cell, change: impl FnOnce(&mut Marks)) -> Result<Self, Malformed> {
        self.require_open(cell)?;
        let mut marks = Marks::clone(&self.marks);
        change(&mut marks);
        Ok(self.with(marks))
    }

    pub(crate) fn entry(&self) -> Entry {
        self.puzzle().as_dyn().entry()
    }

    /// The values that the puzzle and the entries leave for each blank cell.
    fn allowed(&self) -> Grid<Values> {
        self.puzzle().as_dyn().pencil_marks(self.entries())
    }

    fn require_size<T: Copy>(&self, grid: &Grid<T>) -> Result<(), Malformed> {
        let (rows, columns) = (self.entries().rows(), self.entries().columns());
        require!(
            grid.has_size_of(self.entries()),
            "the board is {}x{}, but the puzzle is {rows}x{columns}",
            grid.rows(),
            grid.columns()
        );
        Ok(())
    }

    fn require_value(&self, cell: Cell, value: u8) -> Result<(), Malformed> {
        require!(
            self.entry().values().contains(value),
            "{cell} cannot hold {value} in this puzzle"
        );
        Ok(())
    }

    fn require_open(&self, cell: Cell) -> Result<(), Malformed> {
        let given = self.game.givens.get(cell);
        require!(given.is_some(), "{cell} is off the board");
        require!(given == Some(self.blank()), "{cell} is given");
        Ok(())
    }
}
