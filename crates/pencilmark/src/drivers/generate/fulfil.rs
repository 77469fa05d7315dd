//! The bounded search for one puzzle that meets an order.

use std::cmp::Reverse;

use super::pad::pad;
use crate::Rating;
use crate::ground::budget::Stopped;
use crate::ground::words::list;
use crate::shared::generate::{Aim, Bounds, Draft, Job, Order, Setter};

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// The work that one puzzle is allowed did not find it. The same call always ends so.
    #[error("found no {wanted} in {tries} tries{}", nearest(*.hardest, .miss.as_deref()))]
    #[non_exhaustive]
    NotFound {
        /// The order, in words.
        wanted: String,
        /// How many drafts were tried.
        tries: u64,
        /// The rating of the hardest that was not too hard.
        hardest: Option<Rating>,
        /// The givens or the effort of the nearest that was hard enough, in words.
        miss: Option<String>,
    },
    /// The caller's [`Budget`](crate::Budget) ran out, or the work was cancelled.
    #[error("the budget ran out")]
    Stopped,
}

fn nearest(hardest: Option<Rating>, miss: Option<&str>) -> String {
    match (miss, hardest) {
        (Some(miss), _) => format!("; the nearest had {miss}"),
        (_, Some(rating)) => format!("; the nearest was rated {rating} ({})", rating.level()),
        _ => "; there may be none".to_owned(),
    }
}

impl From<Stopped> for Unmet {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Once drafts are hard enough, the search goes on for this many hundredths of its work after it
/// last came nearer to the givens and the effort. They are then out of its reach.
const PATIENCE_PERCENT: u64 = 5;

/// Moves from a draft to a variation of it, never to an easier one, and starts afresh when the
/// drafts have stopped getting harder.
pub(super) fn fulfil(order: &Order, setter: &dyn Setter, job: &mut Job) -> Result<Draft, Unmet> {
    let (mut current, mut stale): (Option<(Nearness, Draft)>, u32) = (None, 0);
    let (mut tries, mut hardest) = (0, None);
    let (mut miss, mut last_percent): (Option<Miss>, _) = (None, u64::MAX);
    while tries < most_tries(setter.size())
        && job.has_work_left()
        && job.percent_spent() <= last_percent
    {
        job.begin_try()?;
        (tries, stale) = (tries + 1, stale + 1);
        current.take_if(|_| stale > setter.pace().patience);
        let next = match &current {
            Some((_, draft)) => setter.vary(draft, job)?,
            None => setter.draft(job)?,
        };
        let Some(next) = next else { continue };
        if job.is_hard_enough(&next)? {
            let is_spare = job.has_room_for_givens(&next);
            let padded = if is_spare { pad(next.clone(), setter, job)? } else { next.clone() };
            let Some(missed) = Miss::of(&padded, job) else { return Ok(padded) };
            if miss.as_ref().is_none_or(|least| missed.distance < least.distance) {
                (miss, last_percent) = (Some(missed), job.percent_spent() + PATIENCE_PERCENT);
            }
            // Variations only get harder, which is not what this one lacks.
            if is_spare {
                current = None;
                continue;
            }
        }
        hardest = hardest.max(next.hardest.map(|(rating, _)| rating));
        let (before, now) = (current.as_ref().map(|it| it.0), nearness(&next, job));
        if before < Some(now) {
            stale = 0;
        }
        if before <= Some(now) {
            current = Some((now, next));
        }
    }
    let (wanted, miss) = (order.describe(setter.size()), miss.map(|miss| miss.words));
    Err(Unmet::NotFound { wanted, tries, hardest, miss })
}

/// A draft's rating, givens and effort, each no further than the aim asks.
type Nearness = (Rating, Reverse<u32>, u32);

fn nearness(draft: &Draft, job: &mut Job) -> Nearness {
    let Aim { floor, givens, effort, .. } = job.aim;
    (
        draft.hardest.map_or(Rating::default(), |step| step.0.min(floor)),
        Reverse(givens.map_or(0, |givens| draft.givens().max(givens.most))),
        effort.map_or(0, |effort| job.effort(draft).min(effort.least)),
    )
}

/// How a draft that is hard enough fails the order.
struct Miss {
    /// From the givens that are asked for, and from the effort.
    distance: (u32, u32),
    words: String,
}

impl Miss {
    fn of(draft: &Draft, job: &mut Job) -> Option<Self> {
        let givens = job.aim.givens.map(|bounds| (bounds, draft.givens()));
        let effort = job.aim.effort.map(|bounds| (bounds, job.effort(draft)));
        let distance =
            |it: Option<(Bounds, u32)>| it.map_or(0, |(bounds, had)| bounds.distance(had));
        let distance = (distance(givens), distance(effort));
        let givens = givens.map(|(_, had)| format!("{had} givens"));
        let effort = effort.map(|(_, had)| format!("an effort of {had} s"));
        (distance != (0, 0))
            .then(|| Self { distance, words: list(givens.into_iter().chain(effort)) })
    }
}

/// A small or thin board has little variety, so a short search shows what it can offer.
fn most_tries((rows, columns): (usize, usize)) -> u64 {
    let room = (rows * columns).min(3 * rows.min(columns).pow(2));
    (room.max(8) as u64).pow(3)
}
