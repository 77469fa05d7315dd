//! How likely each candidate is to be in a solution, by belief propagation.
//!
//! Each need tells each of its candidates the *pressure* on it: the summed odds of its rivals. The
//! odds of a candidate are one over the product of its pressures. A few rounds of this steer a
//! search past nearly all the dead ends of a half-filled 25x25 board. It is only advice, so it
//! cannot make an answer wrong, and it uses only arithmetic that is the same on every platform.

use super::cover::{Cover, NEEDS, NO_NEED};
use crate::shared::search::learner::{Literal, Trail};

/// How much of a candidate's own odds is left out of the pressure on it. Leaving all of it out is
/// exact on a tree. But a Sudoku has short cycles, round which a belief would reinforce itself.
const OWN_SHARE: f32 = 0.85;
const ROUNDS: usize = 4;
/// Keeps a product of six pressures within the range of an `f32`.
const PRESSURES: (f32, f32) = (1e-5, 1e5);

pub(super) struct Beliefs {
    /// For each candidate, its odds when it was last open.
    odds: Vec<f32>,
    /// For each family, the pressure on each candidate. Each update starts from the last.
    pressures: Vec<Vec<f32>>,
}

/// A family's part in one update: a need and a pressure for each open candidate.
struct Messages {
    needs: Vec<u16>,
    pressures: Vec<f32>,
}

impl Beliefs {
    pub(super) fn new(cover: &Cover, trail: &Trail) -> Self {
        let odds = vec![1.0; cover.candidates.len()];
        let mut beliefs = Self { pressures: vec![odds.clone(); cover.families.len()], odds };
        (0..5).for_each(|_| beliefs.update(cover, trail));
        beliefs
    }

    /// The likeliest of `candidates` that is open.
    pub(super) fn likeliest(
        &self,
        trail: &Trail,
        candidates: impl Iterator<Item = Literal>,
    ) -> Option<Literal> {
        let open = candidates.filter(|&candidate| trail.is_open(candidate));
        // Positive floats are in the order of their bits.
        open.max_by_key(|candidate| self.odds[candidate.variable()].to_bits())
    }

    /// Passes messages among the open candidates for a few rounds.
    pub(super) fn update(&mut self, cover: &Cover, trail: &Trail) {
        let (mut open, mut kept) = (vec![0; self.odds.len()], 0);
        for candidate in 0..open.len() {
            open[kept] = candidate;
            kept += usize::from(trail.is_open(Literal::positive(candidate)));
        }
        open.truncate(kept);

        let mut odds = vec![1.0; kept];
        let mut families = Vec::new();
        for (needs, pressures) in cover.families.iter().zip(&self.pressures) {
            let (needs, pressures) = (gather(needs, &open), gather(pressures, &open));
            odds.iter_mut().zip(&pressures).for_each(|(odds, pressure)| *odds /= pressure);
            families.push(Messages { needs, pressures });
        }
        let mut totals = [0.0; NEEDS];
        for _ in 0..ROUNDS {
            totals[..cover.suppliers.count()].fill(0.0);
            families.iter_mut().for_each(|family| family.send(&mut odds, &mut totals));
        }
        scatter(&odds, &open, &mut self.odds);
        for (family, pressures) in families.iter().zip(&mut self.pressures) {
            scatter(&family.pressures, &open, pressures);
        }
    }
}

impl Messages {
    /// Replaces this family's pressures. The loops are separate so that their arithmetic is
    /// vectorised.
    fn send(&mut self, odds: &mut [f32], totals: &mut [f32; NEEDS]) {
        for ((odds, pressure), &need) in odds.iter_mut().zip(&self.pressures).zip(&self.needs) {
            *odds *= pressure;
            totals[usize::from(need) % NEEDS] += *odds;
        }
        for (pressure, &need) in self.pressures.iter_mut().zip(&self.needs) {
            *pressure = totals[usize::from(need) % NEEDS];
        }
        for ((odds, pressure), &need) in odds.iter_mut().zip(&mut self.pressures).zip(&self.needs) {
            let of_rivals = (*pressure - OWN_SHARE * *odds).clamp(PRESSURES.0, PRESSURES.1);
            *pressure = if need == NO_NEED { 1.0 } else { of_rivals };
            *odds /= *pressure;
        }
    }
}

fn gather<T: Copy>(all: &[T], places: &[usize]) -> Vec<T> {
    places.iter().map(|&place| all[place]).collect()
}

fn scatter(some: &[f32], places: &[usize], all: &mut [f32]) {
    places.iter().zip(some).for_each(|(&place, &value)| all[place] = value);
}
