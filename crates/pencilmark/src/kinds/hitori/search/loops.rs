//! Finding the loop that a gate would close, which is the reason why it is white.

use super::chains::OUTSIDE;
use super::frame::{Frame, PerSpot, Spot};
use super::shading::{Colour, Shading};

/// The working space of a breadth-first search along the chains.
pub(super) struct LoopFinder {
    reached: Vec<Spot>,
    reached_from: PerSpot<Option<Spot>>,
}

impl LoopFinder {
    pub(super) fn new(frame: Frame) -> Self {
        Self { reached: Vec::new(), reached_from: PerSpot::filled(frame, None) }
    }

    /// The other spots of a loop through `gate`. It runs through the outside and the shaded cells
    /// for which `counts` is true. There must be such a loop.
    pub(super) fn find(
        &mut self,
        shading: &Shading,
        gate: Spot,
        counts: impl Fn(Spot) -> bool,
    ) -> impl Iterator<Item = Spot> {
        let wall = |spot: Spot| match shading.colours[spot] {
            Colour::Outside => Some(OUTSIDE),
            Colour::Shaded if counts(spot) => Some(spot),
            _ => None,
        };
        let ends =
            self.spread(gate, |cell| shading.frame.diagonal(cell).into_iter().filter_map(wall));
        let way_back = |end| std::iter::successors(Some(end), |&spot| self.reached_from[spot]);
        ends.map(way_back)
            .into_iter()
            .flat_map(move |way| way.take_while(move |&spot| spot != gate))
    }

    /// Spreads from `gate` until two paths meet, and returns their ends. The chains have no loop of
    /// their own, so the paths have only the gate in common.
    fn spread<I: Iterator<Item = Spot>>(
        &mut self,
        gate: Spot,
        walls_at: impl Fn(Spot) -> I,
    ) -> [Spot; 2] {
        let Self { reached, reached_from } = self;
        reached.drain(..).for_each(|spot| reached_from[spot] = None);
        reached.push(gate);
        for at in 0.. {
            let cell = reached[at];
            // Paths end at the outside, where two of them meet.
            if cell == OUTSIDE {
                continue;
            }
            for next in walls_at(cell) {
                match reached_from[next] {
                    None => {
                        reached_from[next] = Some(cell);
                        reached.push(next);
                    }
                    Some(from) if from == cell || reached_from[cell] == Some(next) => {}
                    Some(_) => return [cell, next],
                }
            }
        }
        unreachable!("a gate closes a loop")
    }
}
