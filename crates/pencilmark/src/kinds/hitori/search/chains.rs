//! Chains: shaded cells that touch at their corners, with the outside as one more chain.
//!
//! Shaded cells never share an edge, so the white area is split exactly when a chain closes a
//! loop. A loop through the outside is a wall from border to border.

use super::frame::{Frame, PerSpot, Rings, Spot};

/// The name of the chain that holds the outside.
pub(super) const OUTSIDE: Spot = 0;

/// Union-find with an undo log. A join renames the smaller chain, so a look-up is one load.
#[derive(Clone)]
pub(super) struct Chains {
    /// A chain is named after one of its cells. A cell that is not shaded is alone.
    names: PerSpot<Spot>,
    members: Rings,
    /// By name. The outside starts out larger than any other chain can grow, and keeps its name.
    sizes: PerSpot<u16>,
    joins: Vec<Join>,
}

/// Two chains, by name.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub(super) smaller: Spot,
    pub(super) larger: Spot,
}

impl Chains {
    pub(super) fn new(frame: Frame) -> Self {
        let mut names = PerSpot::filled(frame, OUTSIDE);
        for row in (0..frame.rows).map(|row| frame.row(row)) {
            names.0[row.clone()].iter_mut().zip(row).for_each(|(name, cell)| *name = cell as Spot);
        }
        let mut sizes = PerSpot::filled(frame, 1);
        sizes[OUTSIDE] = frame.spots() as u16;
        let joins = Vec::with_capacity(frame.spots() / 2);
        Self { names, members: Rings::new(frame), sizes, joins }
    }

    #[inline]
    pub(super) fn name(&self, spot: Spot) -> Spot {
        self.names[spot]
    }

    #[inline]
    pub(super) fn members(&self, name: Spot) -> impl Iterator<Item = Spot> {
        self.members.all(name)
    }

    /// The join that would unite the chains of two spots, unless they are one already.
    #[inline]
    pub(super) fn between(&self, one: Spot, other: Spot) -> Option<Join> {
        let (one, other) = (self.names[one], self.names[other]);
        let in_order = self.sizes[one] <= self.sizes[other];
        let (smaller, larger) = if in_order { (one, other) } else { (other, one) };
        (one != other).then_some(Join { smaller, larger })
    }

    #[inline]
    pub(super) fn join(&mut self, join @ Join { smaller, larger }: Join) {
        self.members.all(smaller).for_each(|cell| self.names[cell] = larger);
        self.members.splice(smaller, larger);
        self.sizes[larger] += self.sizes[smaller];
        self.joins.push(join);
    }

    /// How many joins have been made.
    pub(super) fn joins(&self) -> usize {
        self.joins.len()
    }

    /// Takes back all but the first `joins` joins.
    #[inline]
    pub(super) fn undo(&mut self, joins: usize) {
        for Join { smaller, larger } in self.joins.drain(joins..).rev() {
            self.sizes[larger] -= self.sizes[smaller];
            self.members.splice(smaller, larger);
            self.members.all(smaller).for_each(|cell| self.names[cell] = smaller);
        }
    }
}
