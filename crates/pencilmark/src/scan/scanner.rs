//! From a picture to the puzzle in it.

use super::board::Board;
use super::grid::{Finder, Mesh};
use super::picture::Picture;
use super::reading::{Reading, read};
use super::rules::other_rules;
use crate::{Kind, Malformed, Scan};

/// Only so many grids are read, since each takes a while.
const MOST_READINGS: usize = 4;

/// Reads the puzzle in a photo or a screenshot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scanner {
    kind: Option<Kind>,
    no_other_rules: bool,
}

impl Scanner {
    /// One that detects the kind of puzzle, and refuses one with cages or lines.
    pub fn new() -> Self {
        Self::default()
    }

    /// The kind of puzzle, where it should not be detected.
    #[must_use]
    pub fn with_kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// Whether to read the numbers even if the grid seems to have cages or lines.
    #[must_use]
    pub fn with_no_other_rules(self, no_other_rules: bool) -> Self {
        Self { no_other_rules, ..self }
    }

    /// The puzzle in the largest whole grid.
    pub fn scan(&self, picture: &Picture) -> Result<Scan, Refusal> {
        let no_grid = || Refusal::from(Malformed("found no grid in the picture".into()));
        let finder = Finder::new(picture).ok_or_else(no_grid)?;
        let grids = finder.grids();
        let first = grids.first().ok_or_else(no_grid)?.outline();
        // A much smaller grid is a keypad, or the answer to yesterday's puzzle.
        let rivals = grids.into_iter().filter(|grid| grid.outline().area() > first.area() / 2.0);
        let (mut best, mut refusal): (Option<(Board<'_>, Reading)>, _) = (None, None);
        for grid in rivals.take(MOST_READINGS) {
            if best
                .as_ref()
                .is_some_and(|(board, it)| it.is_proper || !is_rival(&grid, &board.mesh))
            {
                continue;
            }
            let board = Board::new(picture, &finder, grid);
            match read(&board, self.kind) {
                Ok(reading) if best.is_none() || reading.is_proper => best = Some((board, reading)),
                Ok(_) => {}
                Err(cause) => {
                    refusal = refusal.or(self.refusal(&board, None)).or(Some(cause.into()))
                }
            }
        }
        let (board, reading) = best.ok_or_else(|| refusal.unwrap_or_else(no_grid))?;
        self.refusal(&board, Some(&reading)).map_or(Ok(()), Err)?;
        let Reading { puzzle, entries, doubtful, .. } = reading;
        let crossings = board.mesh.0.map(|it| [it.x, it.y].map(|at| at.round() as i32));
        Ok(Scan { puzzle, entries, doubtful, crossings })
    }

    fn refusal(&self, board: &Board<'_>, reading: Option<&Reading>) -> Option<Refusal> {
        other_rules(board, reading).filter(|_| !self.no_other_rules).map(Refusal::OtherRules)
    }
}

/// Whether a grid is worth reading after one whose puzzle was not proper. A part of that is not.
fn is_rival(grid: &Mesh, first: &Mesh) -> bool {
    let (outline, first_outline) = (grid.outline(), first.outline());
    match first_outline.contains(outline.at(0.5, 0.5)) {
        true => {
            grid.rows() == grid.columns() && grid.rows() + 1 >= first.rows().max(first.columns())
        }
        false => outline.area() > 0.9 * first_outline.area(),
    }
}

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It is damaged or too large, or has no whole grid of a puzzle.
    #[error(transparent)]
    Unreadable(#[from] Malformed),
    /// Its puzzle seems to be a variant.
    #[error("the grid seems to have {0}, which are not read from pictures")]
    OtherRules(&'static str),
}
