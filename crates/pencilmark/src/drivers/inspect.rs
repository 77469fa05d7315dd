//! What a setter wants to know of a puzzle's clues.

use crate::ground::budget::Meter;
use crate::{Clue, Entry, Grid, Puzzle, Solver, Status, Symmetry};

/// The most nodes spent on finding the clues that could go. Up to 16x16, published puzzles take far
/// fewer. Past that a nearly minimal one could take hours, and the bound is about a second's work.
fn most_nodes(size: u8) -> u64 {
    if size <= 16 { 500_000 } else { 40_000 }
}

/// The result of [`Solver::inspect`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "formats", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
        let clues = puzzle.as_dyn().clue_places();
        let mut inspection = Inspection {
            status,
            clue_count: clues.len(),
            symmetry: Vec::new(),
            redundant: None,
            exact: status != Status::Unknown,
        };
        // In a shading puzzle the numbers are the board itself, so none of them is a clue that
        // could go.
        let Entry::Digits(size) = puzzle.as_dyn().entry() else { return inspection };
        inspection.symmetry = symmetries(&clues, size.into());
        if status == Status::Unique {
            meter.allow_at_most(most_nodes(size));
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
        puzzle
            .as_dyn()
            .first_solutions(&self.settings, meter)
            .map_or(Status::Unknown, |found| found.status(&self.settings))
    }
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
