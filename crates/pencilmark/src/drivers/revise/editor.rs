//! The two verbs, and their options.

use super::conflict::Conflict;
use super::corrections::{Correction, corrections};
use super::mend::Mender;
use super::minimize::Invariant;
use super::orbits::Orbits;
use super::revision::Revision;
use super::trials::Trials;
use crate::ground::random::Random;
use crate::shared::amend::emptying;
use crate::{Entry, Level, Malformed, Puzzle, Solution, Solver, Symmetry, Verdict};

const OUT_OF_TIME: &str = "The time ran out.";

/// Repairs and minimizes drafts. Every puzzle that it gives is proved to have one solution.
///
/// ```
/// use pencilmark::{Editor, Puzzle, Status};
///
/// let draft: Puzzle = ".1.....23.......".parse()?;
/// let revision = Editor::new().repair(&draft)?;
/// assert_eq!((revision.status, revision.add.len()), (Status::Multiple, 1));
/// assert_eq!(revision.puzzle.unwrap().solve().status(), Status::Unique);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    solver: Solver,
    symmetry: Symmetry,
    seed: u64,
    level: Level,
}

impl Default for Editor {
    fn default() -> Self {
        Self { solver: Solver::new(), symmetry: Symmetry::None, seed: 0, level: Level::Extreme }
    }
}

impl Editor {
    /// With no symmetry, the seed 0, and any level.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this solver's budget and instructions. If the budget runs out, a revision is the best
    /// so far.
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Adds and drops numbers together with their images, so that a pattern keeps this symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Picks among revisions that are equally good.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The hardest that [`minimize`](Self::minimize) may make a puzzle.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes a puzzle proper. With no solution, it changes or drops the fewest clues that it can.
    /// Then it adds the fewest that it can. It is an error if the symmetry does not fit the board.
    pub fn repair(&self, puzzle: &Puzzle) -> Result<Revision, Malformed> {
        // Renumbering a shading puzzle leaves its pattern as it is.
        let is_shading = puzzle.as_dyn().entry() == Entry::Shading;
        let orbits = Orbits::new(puzzle, if is_shading { Symmetry::None } else { self.symmetry })?;
        let (mut trials, verdict) = Trials::start(&self.solver, puzzle);
        let (mut revision, random) = (Revision::new(&verdict), &mut Random::new(self.seed, 0));
        let (conflict, (starts, mut is_exact)) = match verdict {
            Verdict::Unique(solution) => return Ok(revision.made(puzzle, &[], solution.0, true)),
            Verdict::Multiple(Solution(solution), _) => {
                (None, (vec![Correction { dropped: Vec::new(), solution, is_unique: false }], true))
            }
            Verdict::None(_) => {
                let conflict = Conflict::first(puzzle, &mut trials, random);
                let starts = corrections(puzzle, &conflict, &mut trials);
                (Some(conflict), starts)
            }
            _ => return Ok(revision.failed(OUT_OF_TIME)),
        };
        let best = Mender { puzzle, trials: &mut trials, random, orbits }.best(starts);
        // This comes last, so that a time-out costs a spare clue in the conflict and not the repair.
        if let Some(conflict) = conflict.map(|it| it.smallest(puzzle, &mut trials, random)) {
            revision.blame(puzzle, &conflict.places);
            is_exact &= conflict.is_minimal;
        }
        Ok(match best {
            Some((mend, is_fewest)) => {
                revision.made(puzzle, &mend.changes(&[]), mend.solution, is_exact && is_fewest)
            }
            None if trials.is_stopped() => revision.failed(OUT_OF_TIME),
            None => revision.failed("No change was found that leaves one solution."),
        })
    }

    /// Drops clues from a proper puzzle until each that is left is needed, for a unique solution or
    /// for the level. It is an error if the symmetry does not fit the board.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Revision, Malformed> {
        let orbits = Orbits::new(puzzle, self.symmetry)?;
        let (mut trials, verdict) = Trials::start(&self.solver, puzzle);
        let revision = Revision::new(&verdict);
        let solution = match verdict {
            Verdict::Unique(solution) => solution.0,
            Verdict::Unknown => return Ok(revision.failed(OUT_OF_TIME)),
            _ => return Ok(revision.failed("Only a puzzle with one solution can be minimized.")),
        };
        let invariant = Invariant { solution: &solution, level: self.level };
        if invariant.is_easy(puzzle, &mut trials) == Some(false) {
            let text = format!("It is harder than {} already, so every clue stays.", self.level);
            return Ok(Revision { text, ..revision.made(puzzle, &[], solution, true) });
        }
        let random = &mut Random::new(self.seed, 0);
        let (spare, is_exact) = invariant.spare_places(puzzle, orbits, &mut trials, random);
        Ok(revision.made(puzzle, &emptying(&spare), solution, is_exact))
    }
}
