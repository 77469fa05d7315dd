//! The way to a player's next entry.

use super::trace::{Trace, Traced};
use crate::drivers::hint::Nudge;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::{Family, Reach};
use crate::{Entry, Position};

/// The steps that the nearest entry needs. `None` if no entry is within reach.
pub(super) fn to_next_entry(
    position: &Position,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Nudge>, Stopped> {
    // Many Hitori players never write a white cell down, so for them that is no entry.
    let only_shades = position.entry() == Entry::Shading && !position.has_colour(Entry::WHITE);
    let is_entry = |traced: &Traced| {
        traced.step.place.iter().any(|placed| !only_shades || placed.value == Entry::SHADED)
    };
    let (puzzle, mut trace) = (position.puzzle(), Trace::new(position, reach));
    while let Some(first) = trace.next_step(meter)? {
        let Some(hardest) = trace.hardest().or((!is_entry(&first)).then_some(first.step.rating))
        else {
            return Ok(Some(Nudge::new(puzzle, vec![first.step], 0)));
        };
        let mut round = trace.round(first, meter)?;
        if !round.iter().any(is_entry) {
            round.into_iter().for_each(|traced| trace.make(traced));
            continue;
        }
        // A single of another sort may need fewer of the steps so far.
        for &technique in puzzle.techniques().0 {
            if technique.family == Some(Family::Singles) && reach.allows(technique) {
                round.extend(trace.steps_of(technique, hardest, meter)?);
            }
        }
        let nearest = round.into_iter().filter(is_entry).min_by_key(|traced| trace.cost(traced));
        return Ok(nearest.map(|last| {
            let steps = trace.way_to(&last, []);
            let hardest = (0..steps.len()).max_by_key(|&place| steps[place].rating);
            let pointed = hardest.filter(|_| only_shades && position.has_colour(Entry::SHADED));
            Nudge::new(puzzle, steps, pointed.unwrap_or(0))
        }));
    }
    Ok(None)
}
