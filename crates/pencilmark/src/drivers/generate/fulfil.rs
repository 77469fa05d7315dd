//! The bounded search for one puzzle that meets an order.

use crate::Rating;
use crate::ground::budget::Stopped;
use crate::shared::generate::{Draft, Job, Order, Setter};

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// The work that one puzzle is allowed did not find it. The same call always ends so.
    #[error("found no {wanted} in {tries} tries{}", nearest(*.hardest))]
    #[non_exhaustive]
    NotFound {
        /// The order, in words.
        wanted: String,
        /// How many drafts were tried.
        tries: u64,
        /// The rating of the hardest that was not too hard.
        hardest: Option<Rating>,
    },
    /// The caller's [`Budget`](crate::Budget) ran out, or the work was cancelled.
    #[error("the budget ran out")]
    Stopped,
}

fn nearest(hardest: Option<Rating>) -> String {
    match hardest {
        Some(rating) => format!("; the nearest was rated {rating} ({})", rating.level()),
        None => "; there may be none".to_owned(),
    }
}

impl From<Stopped> for Unmet {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Moves from a draft to a variation of it, never to an easier one, and starts afresh when the
/// drafts have stopped getting harder.
pub(super) fn fulfil(order: &Order, setter: &dyn Setter, job: &mut Job) -> Result<Draft, Unmet> {
    let floor = job.aim.floor;
    let nearness =
        |draft: &Draft| draft.hardest.map_or(Rating::default(), |step| step.0.min(floor));
    let (mut current, mut stale): (Option<Draft>, u32) = (None, 0);
    let (mut tries, mut hardest) = (0, None);
    while tries < most_tries(setter.size()) && job.has_work_left() {
        job.begin_try()?;
        (tries, stale) = (tries + 1, stale + 1);
        current.take_if(|_| stale > setter.pace().patience);
        let next = match &current {
            Some(draft) => setter.vary(draft, job)?,
            None => setter.draft(job)?,
        };
        let Some(next) = next else { continue };
        if job.accepts(&next)? {
            return Ok(next);
        }
        hardest = hardest.max(next.hardest.map(|(rating, _)| rating));
        let (before, now) = (current.as_ref().map(nearness), Some(nearness(&next)));
        if before < now {
            stale = 0;
        }
        if before <= now {
            current = Some(next);
        }
    }
    Err(Unmet::NotFound { wanted: order.describe(setter.size()), tries, hardest })
}

/// A small or thin board has little variety, so a short search shows what it can offer.
fn most_tries((rows, columns): (usize, usize)) -> u64 {
    let room = (rows * columns).min(3 * rows.min(columns).pow(2));
    (room.max(8) as u64).pow(3)
}
