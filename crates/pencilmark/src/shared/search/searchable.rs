//! What a kind provides so that its solutions can be found and counted.

use super::{Learning, Settings, Witnesses};
use crate::ground::budget::{Meter, Stopped};
use crate::{Grid, Status, Values, Violation};

/// A search that can be paused at each solution.
pub(crate) trait Search {
    /// A solution that has not been given before, or `None` once there are no more. It is not
    /// called again after `None` or an error.
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped>;

    /// From now on it may pass over solutions that have none of these values.
    fn focus(&mut self, _wanted: &Grid<Values>) {}

    /// How many more solutions it gives, up to `enough`, and whether that is all.
    fn count_rest(&mut self, enough: u64, meter: &mut Meter) -> (u64, bool) {
        count_up_to(enough, || Ok(self.next(meter)?.is_some()))
    }
}

/// A kind of puzzle that can be searched. The order of solutions depends on the puzzle alone.
pub(crate) trait Searchable {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_>;

    /// The solutions that settle the verdict. A kind overrides this where it has a faster way.
    fn first_solutions(&self, settings: &Settings, meter: &mut Meter) -> Result<Found, Stopped> {
        Found::by(&mut *self.search(settings.learning), settings, meter)
    }

    /// A search for solutions that have a certain value in a cell.
    fn witnesses(&self, settings: &Settings) -> Box<dyn Witnesses + '_>;

    /// Of a puzzle with no solution, the clues that a short search shows to be impossible alone.
    fn impossible_clues(&self) -> Vec<Violation> {
        Vec::new()
    }

    /// How many solutions were found, stopping at `enough` or more, and whether that is all.
    fn count(&self, enough: u64, settings: &Settings, meter: &mut Meter) -> (u64, bool) {
        self.search(settings.learning).count_rest(enough, meter)
    }
}

/// The first solution of a puzzle and, if it was looked for, the second.
pub(crate) struct Found(pub(crate) [Option<Grid>; 2]);

impl Found {
    /// Runs a search until it has the solutions that are wanted, or there are no more.
    pub(crate) fn by(
        search: &mut dyn Search,
        settings: &Settings,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let first = search.next(meter)?;
        let second = if first.is_none() || settings.any { None } else { search.next(meter)? };
        Ok(Self([first, second]))
    }

    pub(crate) fn status(&self, settings: &Settings) -> Status {
        settings.status_of(self.0.iter().flatten().count())
    }
}

/// How often `advance` finds a solution, up to `enough`, and whether there are no more.
pub(crate) fn count_up_to(
    enough: u64,
    mut advance: impl FnMut() -> Result<bool, Stopped>,
) -> (u64, bool) {
    for found in 0..enough {
        match advance() {
            Ok(true) => {}
            ended => return (found, ended.is_ok()),
        }
    }
    (enough, false)
}
