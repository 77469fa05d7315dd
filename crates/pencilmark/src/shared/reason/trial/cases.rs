//! Finding the shortest either-or, or else the shortest contradiction.

use super::proof::{self, lengthened, refutation};
use super::trail::Trail;
use super::{CONTRADICTION, NESTED, Scale, TrialState, nested};
use crate::Step;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::Reach;
use crate::shared::search::{Learning, Searchable};

/// Reducing an argument to the links that it needs is slow. So it is done only for this many, those
/// that were found in the fewest steps, and the shortest of them is taken.
const SHORTLIST: usize = 6;

/// The easiest argument by cases within reach.
pub(crate) fn next_step<B: TrialState>(
    board: &mut B,
    puzzle: &dyn Searchable,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    let ceiling = reach.ceiling.tenths();
    if ceiling < B::SCALE.either_or_tenths {
        return Ok(None);
    }
    let mut trail = Trail::new(board, meter);
    let mut step = if reach.allows(B::SCALE.either_or) { either_or(&mut trail)? } else { None };
    // A nested contradiction is made of plain ones.
    let may_refute = reach.contradiction && reach.allows(CONTRADICTION);
    if step.is_none() && may_refute && ceiling >= B::SCALE.contradiction_tenths {
        step = contradiction(&mut trail)?;
    }
    // Only a false claim can be refuted, so the solution is used to choose one. The argument that
    // results does not depend on the solution.
    let may_nest = may_refute && reach.unique && reach.allows(NESTED);
    if step.is_none()
        && may_nest
        && ceiling >= B::SCALE.nested_tenths
        && !trail.board.undecided().is_empty()
        && let Some(solution) = puzzle.search(Learning::default()).next(trail.meter)?
    {
        step = nested::contradiction(&mut trail, &solution)?;
    }
    Ok(step.filter(|step| step.rating <= reach.ceiling))
}

/// The shortest argument that a claim and its opposite lead to the same result.
fn either_or<B: TrialState>(trail: &mut Trail<B>) -> Result<Option<Step>, Stopped> {
    let Scale { either_or, horizon, either_or_tenths, contradiction_tenths, .. } = B::SCALE;
    let mut found = Vec::new();
    for split in trail.board.undecided() {
        let shared = trail.shared_result(split, horizon)?;
        found.extend(shared.map(|(distance, result)| (distance, split, result)));
    }
    let mut arguments = Vec::new();
    for (_, split, result) in shortlist(found) {
        let cases = [trail.derive(split, result, horizon)?, trail.derive(!split, result, horizon)?];
        let length = cases[0].length + cases[1].length;
        arguments.push((length, result, cases));
    }
    let Some((length, result, cases)) = arguments.into_iter().min_by_key(|found| found.0) else {
        return Ok(None);
    };
    let rating = lengthened(either_or_tenths, length.saturating_sub(4), contradiction_tenths);
    let step = proof::step(trail.board, (either_or, rating), result, &cases);
    Ok((rating.tenths() < contradiction_tenths).then_some(step))
}

/// The shortest argument that a claim leads to something false.
fn contradiction<B: TrialState>(trail: &mut Trail<B>) -> Result<Option<Step>, Stopped> {
    let (mut found, mut horizon) = (Vec::new(), usize::MAX);
    for claim in trail.board.undecided().into_iter().flat_map(|claim| [claim, !claim]) {
        let probe = trail.probe(claim, horizon)?;
        if probe.fails {
            // A claim that needs twice as many consequences to fail seldom gives a shorter
            // argument.
            horizon = horizon.min(2 * probe.consequences);
            found.push((probe.consequences, claim));
        }
    }
    let mut proofs = Vec::new();
    for (_, claim) in shortlist(found) {
        proofs.extend(trail.refute_simply(claim)?);
    }
    let shortest = proofs.into_iter().min_by_key(|proof| proof.length);
    Ok(shortest.map(|proof| refutation(trail.board, &proof)))
}

fn shortlist<T: Ord>(mut found: Vec<T>) -> Vec<T> {
    found.sort_unstable();
    found.truncate(SHORTLIST);
    found
}
