//! The rules of Skyscrapers.

use crate::shared::rules::Rules;
use crate::{Entry, Grid, Side, Skyscrapers, Values, Violation};

impl Rules for Skyscrapers {
    fn entry(&self) -> Entry {
        self.latin().entry()
    }

    fn start(&self) -> Grid {
        self.givens().clone()
    }

    fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        self.latin().pencil_marks(answer)
    }

    fn violations(&self, answer: &Grid) -> Vec<Violation> {
        let size = self.size();
        let mut found = self.latin().violations(answer);
        for (side, index, clue) in self.clues().iter() {
            let heights: Vec<u8> = side.sight(index, size).map(|cell| answer[cell]).collect();
            let message = match towers_seen(&heights) {
                Some(seen) if seen != clue => {
                    format!("the {side} clue of {} is {clue}, but it sees {seen}", side.line(index))
                }
                _ => match self.impossible_with_facing(side, index) {
                    Some(facing) => format!(
                        "the facing clues {clue} and {facing} of {} cannot both hold",
                        side.line(index)
                    ),
                    None => continue,
                },
            };
            found.push(Violation::new("visibility", side.sight(index, size).collect(), message));
        }
        found
    }
}

impl Skyscrapers {
    /// The facing clue, if the two cannot both hold. Only the tallest tower is seen from both
    /// ends, so they add up to at most one more than the size, and it cannot stand at both.
    fn impossible_with_facing(&self, side: Side, index: usize) -> Option<u8> {
        let opposite = match side {
            Side::Top => Side::Bottom,
            Side::Left => Side::Right,
            Side::Bottom | Side::Right => return None,
        };
        let (clue, facing) = (self.clues().side(side)[index], self.clues().side(opposite)[index]);
        let sum = usize::from(clue + facing);
        (facing != 0 && (sum > self.size() + 1 || (sum == 2 && self.size() > 1))).then_some(facing)
    }
}

/// How many towers are seen from the start of a line, unless a blank could still change that.
pub(super) fn towers_seen(heights: &[u8]) -> Option<u8> {
    let (mut seen, mut tallest) = (0, 0);
    for &height in heights {
        if height == 0 && usize::from(tallest) < heights.len() {
            return None;
        }
        if height > tallest {
            (seen, tallest) = (seen + 1, height);
        }
    }
    Some(seen)
}
