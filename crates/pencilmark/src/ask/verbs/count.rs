//! `count`: how many solutions, and which.

use std::cell::Cell;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use crate::format::Record;
use crate::{Count, Puzzle, Solution, Solver};

const DEFAULT_LIMIT: u64 = 1_000_000;

/// The most cells in a list that is held in memory: 1,657,008 solutions of a 9x9. As JSON they
/// still fit in a JavaScript string.
const MOST_CELLS_HELD: u64 = 1 << 27;

/// The options of `count`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CountOptions {
    /// Stop at this many; 0 for no limit.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT))]
    pub limit: u64,
    /// Give each solution too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub list: bool,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self { limit: DEFAULT_LIMIT, list: false }
    }
}

impl CountOptions {
    pub(in crate::ask) fn count(&self, record: &Record, solver: &Solver) -> Count {
        solver.count(&record.puzzle, (self.limit > 0).then_some(self.limit))
    }

    pub(in crate::ask) fn listing(&self, record: &Record, solver: &Solver) -> Listing {
        let limit = if self.limit > 0 { self.limit } else { u64::MAX };
        let (puzzle, solver) = (record.puzzle.clone(), solver.clone());
        Listing { puzzle, solver, limit, count: Cell::new(None) }
    }
}

/// The solutions of a puzzle. It holds none: each is found when it is taken or serialized, so the
/// time-out also covers what is done with them.
#[derive(Clone, Debug)]
pub struct Listing {
    puzzle: Puzzle,
    solver: Solver,
    limit: u64,
    /// Of the last time that they were listed.
    count: Cell<Option<Count>>,
}

impl Listing {
    /// Lowers the limit to what is safe to hold in memory: 2^27 cells in all.
    #[doc(hidden)]
    pub fn limit_to_memory(&mut self) {
        let cells = self.puzzle.layout().numbers.values().len();
        self.limit = self.limit.min(MOST_CELLS_HELD / cells as u64);
    }

    /// Gives each solution to `take`, and then counts them.
    pub fn try_for_each<E>(
        &self,
        mut take: impl FnMut(Solution) -> Result<(), E>,
    ) -> Result<Count, E> {
        let mut solutions = self.solver.solutions(&self.puzzle);
        (0..self.limit).zip(&mut solutions).try_for_each(|(_, solution)| take(solution))?;
        let count = solutions.into_count();
        self.count.set(Some(count));
        Ok(count)
    }

    /// The count of the last listing. If there has been none, it counts without listing.
    pub fn count(&self) -> Count {
        self.count.get().unwrap_or_else(|| self.solver.count(&self.puzzle, Some(self.limit)))
    }
}

/// The solutions, and then their count.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Listing"))]
pub(in crate::ask) struct ListingJson<'a> {
    #[serde(serialize_with = "solutions")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Solution>"))]
    solutions: &'a Listing,
    #[serde(flatten, serialize_with = "count")]
    #[cfg_attr(feature = "schema", schemars(with = "Count"))]
    count: &'a Listing,
}

impl<'a> ListingJson<'a> {
    pub(in crate::ask) fn new(listing: &'a Listing) -> Self {
        Self { solutions: listing, count: listing }
    }
}

fn solutions<S: Serializer>(listing: &Listing, serializer: S) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    listing.try_for_each(|solution| list.serialize_element(&solution))?;
    list.end()
}

fn count<S: Serializer>(listing: &Listing, serializer: S) -> Result<S::Ok, S::Error> {
    listing.count().serialize(serializer)
}
