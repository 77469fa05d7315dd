//! Exact search: what each kind provides, and what the kinds share.

mod hand_over;
pub(crate) mod learner;
mod lists;

pub(crate) use hand_over::HandOver;
pub(crate) use lists::Lists;

use crate::Grid;
use crate::ground::budget::{Meter, Stopped};

/// A search that can be paused at each solution.
pub(crate) trait Search {
    /// A solution that has not been given before, or `None` once there are no more. It is not
    /// called again after `None` or an error.
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped>;
}

/// A kind of puzzle that can be searched. The order of solutions depends on the puzzle alone.
pub(crate) trait Searchable {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_>;

    /// How many solutions were found, stopping at `enough` or more, and whether that is all.
    fn count(&self, enough: u64, learning: Learning, meter: &mut Meter) -> (u64, bool) {
        let mut search = self.search(learning);
        for found in 0..enough {
            match search.next(meter) {
                Ok(Some(_)) => {}
                Ok(None) => return (found, true),
                Err(Stopped) => return (found, false),
            }
        }
        (enough, false)
    }
}

/// When a search hands over to clause learning. Tests force each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Learning {
    /// Once backtracking has used up its allowance of work.
    #[default]
    WhenStuck,
    Always,
    Never,
}
