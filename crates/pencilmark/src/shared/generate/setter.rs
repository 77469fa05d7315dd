//! What a kind of puzzle provides so that it can be generated.

use std::ops::RangeInclusive;

use super::{Draft, Job, Order};
use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::shared::search::Settings;
use crate::{Malformed, Puzzle, Rating, Symmetry, Technique};

/// A kind of puzzle that can be made to order.
pub(crate) trait Generable {
    /// A maker of the size and variant that the order asks for.
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed>
    where
        Self: Sized;

    /// Numbers that are equal for two puzzles just when one is the other in disguise. See
    /// [`Fingerprint`](crate::Fingerprint).
    fn fingerprint(&self) -> Vec<u16>;

    /// One puzzle that stands for all its disguises, if it has more than turns and mirrors.
    fn canonical(&self) -> Option<Puzzle> {
        None
    }
}

/// How the search for a puzzle should spend its work.
pub(crate) struct Pace {
    /// How many variations in a row may fail to be harder before a fresh draft is the better bet.
    pub(crate) patience: u32,
    /// The time of one node, where that of a Sudoku's is its number of cells.
    pub(crate) node_cost: u64,
}

/// Makes drafts of one size and variant. Each call does a bounded amount of work.
pub(crate) trait Setter: Send + Sync {
    /// The rows and columns of the board.
    fn size(&self) -> (usize, usize);

    /// The ratings, in tenths, that a step of one of the kind's techniques can have here.
    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>>;

    /// The ceiling for an order with no aim, where a puzzle without one would take too long to
    /// make and to rate, and be past any person.
    fn usual_ceiling(&self) -> Option<Rating>;

    /// The symmetry for an order that names none.
    fn usual_symmetry(&self) -> Symmetry {
        Symmetry::None
    }

    fn pace(&self) -> Pace;

    /// A fresh draft, unless this try came to nothing.
    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped>;

    /// A draft that is a small change away from another.
    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped>;

    /// With no aim, a draft for each stream, if making many at once is quicker. Otherwise nothing.
    fn draft_together(&self, _: &mut [Random], _: &Settings) -> Vec<Result<Draft, Stopped>> {
        Vec::new()
    }
}
