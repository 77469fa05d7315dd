//! Taking things out for as long as some property holds.

use super::trials::Trials;
use crate::shared::amend::Place;

/// Whether the property holds without some places, or `None` if an allowance does not decide it.
type Test<'a> = &'a mut dyn FnMut(&mut Trials, &[Place], u64) -> Option<bool>;

/// Adds to `gone` each of `groups`, in order, that `holds` can do without. Returns whether all the
/// others were proved to be needed.
///
/// Those that are hard to decide wait for a later round, with a larger allowance. After a run of
/// groups that could go, several are tried at once.
pub(super) fn shed(
    trials: &mut Trials,
    mut groups: Vec<Vec<Place>>,
    gone: &mut Vec<Place>,
    holds: Test<'_>,
) -> bool {
    let mut allowance = trials.usual;
    while !groups.is_empty() {
        let (mut rest, mut undecided, mut run) = (&groups[..], Vec::new(), 0);
        while !rest.is_empty() {
            if trials.is_spent() {
                return false;
            }
            let (batch, after) = rest.split_at(rest.len().min(1 + run / 3));
            let before = gone.len();
            gone.extend(batch.iter().flatten());
            let verdict = holds(trials, gone, trials.at_most(allowance));
            if verdict == Some(true) {
                (rest, run) = (after, run + batch.len());
                continue;
            }
            gone.truncate(before);
            if let [group] = batch {
                undecided.extend(verdict.is_none().then(|| group.clone()));
                rest = after;
            }
            run = batch.len() - 1;
        }
        (groups, allowance) = (undecided, allowance.saturating_mul(8));
    }
    true
}

/// Each place as a group of its own.
pub(super) fn singly(places: &[Place]) -> Vec<Vec<Place>> {
    places.iter().map(|&place| vec![place]).collect()
}
