//! How likely each height is in each cell, by belief propagation.
//!
//! Each rule tells each of its cells how well every height would suit it, given what the other
//! rules say of its other cells. A belief is the product of those messages. It is only advice, so
//! it cannot make an answer wrong.

use std::array::from_fn;

use super::weights::{WIDTH, Weights};
use crate::{Clues, Side};

/// No message is less, so that a cell's chances can be divided by it.
const LEAST: f32 = 1e-6;
/// No height is taken to be surer than one less this, which keeps its odds finite.
const DOUBT: f32 = 1e-4;

pub(super) struct Beliefs {
    /// For each cell, the chance of each height.
    chances: Vec<Weights>,
    rules: Vec<Rule>,
}

/// A clue on a line, or with no clue, the rule that its heights differ.
struct Rule {
    clue: Option<usize>,
    cells: Vec<usize>,
    /// What it last told each cell. Each update starts from there.
    messages: Vec<Weights>,
}

impl Beliefs {
    pub(super) fn new(clues: &Clues) -> Self {
        let size = clues.size();
        let rule = |side: Side, index, clue| Rule {
            clue,
            cells: side.sight(index, size).map(|cell| cell.index(size)).collect(),
            messages: vec![Weights([1.0; WIDTH]); size],
        };
        let views = clues.iter().map(|(side, index, clue)| rule(side, index, Some(clue.into())));
        let lines = (0..size).flat_map(|i| [Side::Top, Side::Left].map(|side| rule(side, i, None)));
        Self { chances: vec![Weights::default(); size * size], rules: views.chain(lines).collect() }
    }

    /// The chance that a cell has a height, both counted from 0.
    pub(super) fn chance(&self, cell: usize, height: usize) -> f32 {
        self.chances[cell].0[height]
    }

    /// Lets every rule speak once, of the heights that are `possible` in each cell.
    pub(super) fn update(&mut self, possible: impl Fn(usize, usize) -> bool) {
        let size = self.chances.len().isqrt();
        for (cell, chances) in self.chances.iter_mut().enumerate() {
            chances.0 = from_fn(|height| f32::from(height < size && possible(cell, height)));
        }
        for rule in &self.rules {
            for (&cell, &message) in rule.cells.iter().zip(&rule.messages) {
                self.chances[cell] = (self.chances[cell] * message).normalised();
            }
        }
        self.rules.iter_mut().for_each(|rule| rule.speak(&mut self.chances));
    }
}

impl Rule {
    fn speak(&mut self, chances: &mut [Weights]) {
        let without_own = |(&cell, &own): (&usize, _)| (chances[cell] / own).normalised();
        let heard: Vec<Weights> = self.cells.iter().zip(&self.messages).map(without_own).collect();
        let replies = self.clue.map_or_else(|| differing(&heard), |clue| viewed(&heard, clue));
        for (place, (message, reply)) in self.messages.iter_mut().zip(replies).enumerate() {
            // Going only half the way to the reply keeps the messages from swinging.
            let halfway = (*message * reply.normalised()).map(f32::sqrt);
            *message = halfway.normalised().map(|weight| weight.max(LEAST));
            chances[self.cells[place]] = (heard[place] * *message).normalised();
        }
    }
}

/// A height suits a cell the better, the lower its odds are in the rest of the line.
fn differing(line: &[Weights]) -> Vec<Weights> {
    let odds = |chances: &Weights| chances.map(|chance| chance / (1.0 - chance).max(DOUBT));
    let all = line.iter().map(odds).fold(Weights::default(), |all, odds| all + odds);
    let reply = |own: Weights| (all + own * -1.0).map(|others| 1.0 / others.max(DOUBT));
    let heights = Weights(from_fn(|height| f32::from(height < line.len())));
    line.iter().map(odds).map(|own| reply(own) * heights).collect()
}

/// The weights of some walks along a line: by the tallest tower so far, and then by the number
/// seen after the first.
type Walks = [Weights; WIDTH];

/// How well each height suits each cell, summed over the walks that see `clue` towers.
pub(super) fn viewed(line: &[Weights], clue: usize) -> Vec<Weights> {
    let (size, none) = (line.len(), Weights::default());
    let coming = walks_from_the_clue(line);
    let (mut going, mut replies): (Walks, _) = ([none; WIDTH], vec![none; size]);
    going[size - 1].0[clue - 1] = 1.0;
    for depth in (1..size).rev() {
        let (coming, reply) = (&coming[depth - 1], &mut replies[depth].0);
        // The tower is seen after a walk with only shorter ones, and hidden after any other.
        let (mut shorter, mut hidden) = (none, 0.0);
        for height in depth - 1..size {
            reply[height] = (shorter.raised() * going[height]).total();
            shorter = shorter + coming[height];
        }
        for height in (0..size).rev() {
            reply[height] += hidden;
            hidden += (coming[height] * going[height]).total();
        }
        let (hides, mut taller) = (line[depth].totals_before(), none);
        for tallest in (depth - 1..size).rev() {
            let rises = going[tallest].lowered() * line[depth].0[tallest];
            going[tallest] = going[tallest] * hides.0[tallest] + taller;
            taller = taller + rises;
        }
    }
    replies[0] = Weights(going.map(|by_seen| by_seen.0[0]));
    replies
}

/// The walks as far as each cell. The towers passed all differ, so the tallest is at least as tall
/// as they are many.
fn walks_from_the_clue(line: &[Weights]) -> Vec<Walks> {
    let mut walks = vec![[Weights::default(); WIDTH]; line.len()];
    walks[0].iter_mut().zip(line[0].0).for_each(|(by_seen, chance)| by_seen.0[0] = chance);
    for (depth, chances) in line.iter().enumerate().skip(1) {
        let before = walks[depth - 1];
        let (hides, mut shorter) = (chances.totals_before(), before[depth - 1]);
        for (tallest, &same) in before[..line.len()].iter().enumerate().skip(depth) {
            walks[depth][tallest] = same * hides.0[tallest] + shorter.raised() * chances.0[tallest];
            shorter = shorter + same;
        }
    }
    walks
}
