//! Letting the rules choose among the readings of doubtful givens.

use super::slot::Slot;
use crate::{Puzzle, Status};

/// The cheapest other readings that are considered, each alone and with up to two more.
const MOST_CHOICES: usize = 10;
const MOST_TRIALS: usize = 60;
const NODES: u64 = 20_000;

/// The likeliest givens, one for each slot, of which `build` makes a proper puzzle.
pub(super) fn proper_givens(slots: &[Slot], build: impl Fn(&[u8]) -> Puzzle) -> Option<Vec<u8>> {
    let others = |at: usize| slots[at].other_givens().map(move |guess| (at, guess));
    let mut choices = Vec::from_iter((0..slots.len()).flat_map(others));
    choices.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
    choices.truncate(MOST_CHOICES);

    let chosen =
        |set: u32| choices.iter().enumerate().filter(move |it| set >> it.0 & 1 == 1).map(|it| it.1);
    let cost = |set: u32| chosen(set).map(|(_, guess)| guess.cost + 1.0).sum::<f32>();
    let mut sets = Vec::from_iter((0..1_u32 << choices.len()).filter(|set| set.count_ones() <= 3));
    sets.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    let changed = |set: u32| {
        let mut givens = Vec::from_iter(slots.iter().map(Slot::given));
        chosen(set).for_each(|&(at, guess)| givens[at] = guess.number);
        givens
    };
    let mut trials = sets.into_iter().take(MOST_TRIALS).map(changed);
    trials.find(|givens| build(givens).status_within(NODES) == Status::Unique)
}
