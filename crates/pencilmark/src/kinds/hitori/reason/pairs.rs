//! Blocks of pairs. Exactly one cell of a pair is shaded, so shading a cell next to a pair
//! settles that pair, which may settle the next. Like the small patterns, these depend on the
//! numbers alone.

use super::colouring::Colouring;
use super::patterns::Finding;
use super::spot::{OPEN, SHADED, Spot, WHITE};

/// The most pairs that are followed from one cell.
const MOST_PAIRS: usize = 3;

/// A cell whose colour follows from shading the first, and the entry that it follows from.
#[derive(Clone, Copy)]
struct Settled {
    spot: Spot,
    colour: u8,
    from: Option<usize>,
}

impl Colouring {
    /// Shading a cell on the edge would settle the pairs next to it so that they make a wall.
    pub(super) fn edge_pairs(&self, spot: Spot) -> Option<Finding> {
        if self.colours[spot] != OPEN || self.neighbours(spot).count() == 4 {
            return None;
        }
        let settled = self.settle(spot);
        let shaded = |spot| settled.iter().position(|s| (s.spot, s.colour) == (spot, SHADED));
        let wall = self.wall_through(spot, |spot| shaded(spot).is_some());
        if wall.is_empty() {
            return None;
        }
        let used = wall.iter().filter_map(|&spot| shaded(spot));
        let cells = distinct(used.flat_map(|entry| ancestry(&settled, entry)), spot);
        let mut found = self.finding(&cells, [(spot, WHITE)])?;
        found.premises.wall = wall.into_iter().map(|spot| self.cell(spot)).collect();
        Some(found)
    }

    /// A pair and the pairs packed round it have two colourings, and both decide a cell alike.
    pub(super) fn packed_pairs(&self, first: Spot) -> Option<Finding> {
        if self.colours[first] != OPEN {
            return None;
        }
        let seconds = [first + 1, first + self.stride].into_iter();
        seconds.filter(|&second| self.equal(first, second)).find_map(|second| {
            let [one, other] = [first, second].map(|start| self.with_twins(self.settle(start)));
            one.iter().enumerate().find_map(|(here, entry)| {
                let same = |s: &Settled| (s.spot, s.colour) == (entry.spot, entry.colour);
                let there =
                    other.iter().position(same).filter(|_| self.colours[entry.spot] == OPEN)?;
                let used = [first, second].into_iter();
                let used = used.chain(ancestry(&one, here)).chain(ancestry(&other, there));
                self.finding(&distinct(used, Spot::MAX), [(entry.spot, entry.colour)])
            })
        })
    }

    /// What shading `start` settles through neighbours and pairs, nearest first.
    fn settle(&self, start: Spot) -> Vec<Settled> {
        let mut settled = vec![Settled { spot: start, colour: SHADED, from: None }];
        let (mut next, mut pairs) = (0, 0);
        while let Some(&Settled { spot, colour, .. }) = settled.get(next) {
            for side in self.neighbours(spot) {
                let follows = colour == SHADED || (self.equal(spot, side) && pairs < MOST_PAIRS);
                if follows && settled.iter().all(|entry| entry.spot != side) {
                    pairs += usize::from(colour == WHITE);
                    settled.push(Settled { spot: side, colour: colour ^ 1, from: Some(next) });
                }
            }
            next += 1;
        }
        settled
    }

    /// Adds the far twins of the white cells.
    fn with_twins(&self, mut settled: Vec<Settled>) -> Vec<Settled> {
        for entry in 0..settled.len() {
            let Settled { spot, colour, .. } = settled[entry];
            let twins = self.twins(spot).filter(|_| colour == WHITE);
            settled.extend(twins.map(|spot| Settled { spot, colour: SHADED, from: Some(entry) }));
        }
        settled
    }
}

/// The cell of an entry, and those that it follows from.
fn ancestry(settled: &[Settled], entry: usize) -> impl Iterator<Item = Spot> {
    std::iter::successors(Some(entry), |&entry| settled[entry].from)
        .map(|entry| settled[entry].spot)
}

/// Each spot once, in order of first appearance, leaving out `but`.
fn distinct(spots: impl Iterator<Item = Spot>, but: Spot) -> Vec<Spot> {
    spots.fold(Vec::new(), |mut kept, spot| {
        if spot != but && !kept.contains(&spot) {
            kept.push(spot);
        }
        kept
    })
}
