//! What a setter wants to know of a puzzle's clues.

use std::fmt;

use crate::ground::budget::Meter;
use crate::{Cell, Entry, Grid, Layout, Puzzle, Side, Solver, Status, Symmetry};

/// The most nodes spent on finding the clues that could go. Published puzzles take far fewer,
/// but a nearly minimal 25x25 would take hours.
const MOST_NODES: u64 = 500_000;

/// The place of a number that is printed on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// In a cell.
    Given(Cell),
    /// On a side, at a place that counts from 0.
    Edge(Side, usize),
}

impl Clue {
    /// Its place on a square board that is drawn with a rim one cell wide.
    pub(crate) fn on_rim(self, size: usize) -> Cell {
        match self {
            Self::Given(cell) => Cell::new(cell.row() + 1, cell.column() + 1),
            Self::Edge(side, index) => side.on_rim(index, size),
        }
    }
}

/// `r2c3`, or `top 4` for the clue above column 4.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => cell.fmt(f),
            Self::Edge(side, index) => write!(f, "{side} {}", index + 1),
        }
    }
}

/// The result of [`Solver::inspect`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "formats", derive(serde::Serialize))]
pub struct Inspection {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// How many numbers are printed on it.
    pub clue_count: usize,
    /// The symmetries of their pattern. Empty for Hitori.
    pub symmetry: Vec<Symmetry>,
    /// The clues that could go, each on its own, with the solution still unique. `None` unless
    /// the puzzle is proper, and for Hitori.
    pub redundant: Option<Vec<Clue>>,
    /// False if the work ran out before every clue had been tried.
    pub exact: bool,
}

impl Solver {
    /// Counts a puzzle's clues, and finds their symmetry and those that could go.
    pub fn inspect(&self, puzzle: &Puzzle) -> Inspection {
        let solver = self.clone().with_any(false);
        let mut meter = self.meter();
        let status = solver.status(puzzle, &mut meter);
        let layout = puzzle.layout();
        let clues = clues(&layout);
        let mut inspection = Inspection {
            status,
            clue_count: clues.len(),
            symmetry: Vec::new(),
            redundant: None,
            exact: status != Status::Unknown,
        };
        // Numbers that get shaded are the board itself, not hints on it.
        if layout.entry == Entry::Shading {
            return inspection;
        }
        inspection.symmetry = symmetries(&clues, layout.numbers.columns());
        if status == Status::Unique {
            meter.allow_at_most(MOST_NODES);
            let redundant = inspection.redundant.insert(Vec::new());
            for clue in clues {
                let lesser = puzzle.with_clue(clue, 0);
                match lesser.map_or(Status::Invalid, |lesser| solver.status(&lesser, &mut meter)) {
                    Status::Unique => redundant.push(clue),
                    Status::Unknown => inspection.exact = false,
                    _ => {}
                }
            }
        }
        inspection
    }

    fn status(&self, puzzle: &Puzzle, meter: &mut Meter) -> Status {
        self.verdict(puzzle, meter).map_or(Status::Unknown, |verdict| verdict.status())
    }
}

fn clues(layout: &Layout) -> Vec<Clue> {
    let givens = layout.numbers.iter().filter(|&(_, number)| number != 0);
    let edges = layout.clues.iter().flat_map(|clues| clues.iter());
    let givens = givens.map(|(cell, _)| Clue::Given(cell));
    givens.chain(edges.map(|(side, index, _)| Clue::Edge(side, index))).collect()
}

fn symmetries(clues: &[Clue], size: usize) -> Vec<Symmetry> {
    if clues.is_empty() {
        return Vec::new();
    }
    // The board with a rim one cell wide, where the edge clues stand.
    let mut pattern = Grid::filled(size + 2, size + 2, false);
    clues.iter().for_each(|clue| pattern.set(clue.on_rim(size), true));
    let real = Symmetry::ALL.iter().copied().filter(|&symmetry| symmetry != Symmetry::None);
    real.filter(|symmetry| symmetry.holds_for(&pattern)).collect()
}
