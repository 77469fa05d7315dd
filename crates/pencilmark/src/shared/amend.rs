//! What a kind provides so that a draft can be repaired and minimized.

use crate::ground::random::Random;
use crate::{Cell, Clue, Grid, Puzzle};

/// Where a puzzle holds something that it could do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    Number(Clue),
    /// The pencil marks that a cell is held to.
    Marks(Cell),
    /// By its index in the puzzle as it was read.
    Constraint(usize),
}

/// A new number for a place, or with `None`, that it is emptied.
pub(crate) type Change = (Place, Option<u64>);

/// The changes that empty `places`.
pub(crate) fn emptying(places: &[Place]) -> Vec<Change> {
    places.iter().map(|&place| (place, None)).collect()
}

/// A kind of puzzle whose clues can be dropped, changed and added to.
pub(crate) trait Amend {
    /// Every place that holds something.
    fn held_places(&self) -> Vec<Place>;

    /// The places where a further number could be written.
    fn open_places(&self) -> Vec<Clue>;

    /// The number that is printed at a place, or 0.
    fn number_at(&self, clue: Clue) -> u16;

    /// The numbers that a place could hold. Most constraints have none.
    fn numbers_for(&self, place: Place) -> Vec<u64>;

    /// The puzzle after `changes`, which are known to fit. They are made in order.
    fn amended(&self, changes: &[Change]) -> Puzzle;

    /// The one number at a place that agrees with a solution. `None` where the numbers are the
    /// board, so that a solution does not imply them.
    fn number_in(&self, clue: Clue, solution: &Grid) -> Option<u8>;

    /// What to put at the `dropped` places so that `solution`, which solves the puzzle without
    /// them, still does.
    fn refilling(&self, dropped: &[Place], solution: &Grid) -> Vec<Change> {
        let number = |place| match place {
            Place::Number(clue) => self.number_in(clue, solution).map(u64::from),
            _ => None,
        };
        dropped.iter().map(|&place| (place, number(place))).collect()
    }

    /// A small change that keeps `target` a solution and rules out `rival`, which may be a board
    /// with blanks. It is empty if there is none.
    fn ruling_out(&self, target: &Grid, rival: &Grid, random: &mut Random) -> Vec<Change> {
        let mut places = random.shuffled(self.open_places());
        places.retain(|&clue| self.number_in(clue, target) != self.number_in(clue, rival));
        // A clue on the edge gives less away.
        let best = places.into_iter().min_by_key(|clue| matches!(clue, Clue::Given(_)));
        self.refilling(best.map(Place::Number).as_slice(), target)
    }

    /// Each constraint that says "all marks are given", with those marks. Taking one of them away
    /// does not loosen the puzzle, as taking away any other clue does.
    fn complete_sets(&self) -> Vec<(Place, Vec<Place>)> {
        Vec::new()
    }
}
