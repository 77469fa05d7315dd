//! What a kind of puzzle provides so that it can be generated.

use std::ops::RangeInclusive;

use super::{Bounds, Draft, Job, Order};
use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::shared::search::Settings;
use crate::{Cell, Level, Malformed, Puzzle, Rating, Symmetry, Technique};

/// A kind of puzzle that can be made to order.
pub(crate) trait Generable {
    /// A setter for the size and variant that the order asks for.
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed>
    where
        Self: Sized;

    /// Numbers that are equal for two puzzles exactly when they are equivalent, as
    /// [`Fingerprint`](crate::Fingerprint) defines it.
    fn fingerprint(&self) -> Vec<u16>;

    /// The canonical form of its equivalence class, if the kind has more equivalences than turns,
    /// reflections and relabelling.
    fn canonical(&self) -> Option<Puzzle> {
        None
    }
}

/// How the search for a puzzle should spend its work.
pub(crate) struct Pace {
    /// After this many variations in a row that are no harder, the search starts a fresh draft.
    pub(crate) patience: u32,
    /// How long one node of its search takes, on a scale where a Sudoku's takes its number of
    /// cells.
    pub(crate) node_cost: u64,
}

/// Makes drafts of one size and variant. Each call does a bounded amount of work.
pub(crate) trait Setter: Send + Sync {
    /// The rows and columns of the board.
    fn size(&self) -> (usize, usize);

    /// The ratings, in tenths, that a step of one of the kind's techniques can have here.
    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>>;

    /// The highest rating for an order that asks for no difficulty. Large boards need one:
    /// otherwise their puzzles take too long to make and to rate, and no person could solve them.
    fn usual_ceiling(&self) -> Option<Rating>;

    /// The symmetry for an order that names none.
    fn usual_symmetry(&self) -> Symmetry {
        Symmetry::None
    }

    /// The givens that a player expects of a level, where that is more than it needs.
    fn usual_givens(&self, _: Level) -> Option<Bounds> {
        None
    }

    /// The cells that may be given, in the groups that keep the symmetry.
    fn orbits(&self) -> &[Vec<Cell>] {
        &[]
    }

    /// The types of constraint in its puzzles, to be mixed into the seed.
    fn label(&self) -> String {
        String::new()
    }

    fn pace(&self) -> Pace;

    /// A fresh draft, or `None` if this try failed.
    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped>;

    /// A draft that is a small change away from another.
    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped>;

    /// Whether one of its drafts is still well made now that givens have been added.
    fn approves(&self, _: &Draft, _: &mut Job) -> Result<bool, Stopped> {
        Ok(true)
    }

    /// For an order with no aim, one draft from each source of random numbers, if making many at
    /// once is quicker. Otherwise an empty list.
    fn draft_together(&self, _: &mut [Random], _: &Settings) -> Vec<Result<Draft, Stopped>> {
        Vec::new()
    }
}
