//! The way to the next shaded cell, for a player who does not write the white ones down.

use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::{Ladder, Reach};
use crate::{Candidate, Cause, Entry, Step};

/// The next step that shades a cell, preceded by the steps that it depends on.
pub(super) fn steps_to_shading(
    ladder: &mut dyn Ladder,
    meter: &mut Meter,
) -> Result<Vec<Step>, Stopped> {
    let mut whitening = Vec::new();
    let mut needed = loop {
        let step = ladder.next_step(Reach::ALL, meter)?.ok_or(Stopped)?;
        if step.place.iter().any(|placed| placed.value == Entry::SHADED) {
            break vec![step];
        }
        ladder.apply(&step);
        whitening.push(step);
    };
    for step in whitening.into_iter().rev() {
        if step.place.iter().any(|white| needed.iter().any(|later| rests_on(later, white))) {
            needed.insert(0, step);
        }
    }
    Ok(needed)
}

fn rests_on(step: &Step, known: &Candidate) -> bool {
    let mut links = step.premises.chains.iter().flat_map(|chain| &chain.links);
    step.premises.candidates.contains(known)
        || links.any(|link| {
            let is_denied = link.candidate.cell == known.cell;
            is_denied || matches!(&link.cause, Cause::Step(inner) if rests_on(inner, known))
        })
}
