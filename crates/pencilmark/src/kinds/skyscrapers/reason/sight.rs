//! What one clue says of its line, short of listing every order.

use crate::Skyscrapers;

/// For each cell of a sight a set of heights, in which bit `h` stands for the height `h + 1`. So
/// one height is taller than another exactly when its set is the larger number.
pub(super) type Heights = [u16; Skyscrapers::MAX_SIZE];

/// Every height: what a rule allows in a cell that it does not restrict.
pub(super) const ANY: u16 = u16::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Sight {
    pub(super) size: u8,
    /// The clue at the near end, or 0.
    pub(super) clue: u8,
    /// The clue at the far end, or 0.
    pub(super) facing: u8,
    /// The candidates. A filled cell has just its entry.
    pub(super) heights: Heights,
}

/// The cells of a sight that lie before the tall towers that are known to show.
pub(super) struct Foreground {
    /// How many cells that is.
    length: usize,
    /// How many of them must show.
    needed: usize,
    /// The cells of the tall towers, a bit for each.
    pub(super) towers: u16,
}

pub(super) const fn only(height: usize) -> u16 {
    1 << (height - 1)
}

/// The heights that are no taller than the tallest of a set.
fn up_to(heights: u16) -> u16 {
    ANY.checked_shr(heights.leading_zeros()).unwrap_or(0)
}

/// The heights that are no shorter than the shortest of a set.
fn from(heights: u16) -> u16 {
    heights | heights.wrapping_neg()
}

fn without_tallest(heights: u16) -> u16 {
    heights & up_to(heights) >> 1
}

fn union(cells: &[u16]) -> u16 {
    cells.iter().fold(0, |all, heights| all | heights)
}

fn allowing(depth: usize, heights: u16) -> Heights {
    std::array::from_fn(|cell| if cell == depth { heights } else { ANY })
}

/// Each rule gives the heights that it allows, if it applies.
impl Sight {
    pub(super) fn size(&self) -> usize {
        self.size.into()
    }

    fn tallest(&self) -> u16 {
        only(self.size())
    }

    /// The tallest tower always shows, so it must be the first.
    pub(super) fn clue_one(&self) -> Option<Heights> {
        (self.clue == 1).then(|| allowing(0, self.tallest()))
    }

    /// Every tower shows, so they rise one by one.
    pub(super) fn clue_all(&self) -> Option<Heights> {
        (self.clue == self.size).then(|| std::array::from_fn(|depth| only(depth + 1)))
    }

    /// Only the tallest tower shows from both ends. If the clues add up to N + 1, every other tower
    /// shows from one end, so the tallest stands as many cells from each end as that end's clue.
    pub(super) fn facing_clues(&self) -> Option<Heights> {
        let applies = self.clue + self.facing == self.size + 1;
        applies.then(|| allowing(usize::from(self.clue) - 1, self.tallest()))
    }

    /// A tall tower near the clue leaves too few taller ones to show behind it.
    pub(super) fn staircase(&self) -> Option<Heights> {
        Some(staircase(up_to(self.tallest()), self.clue.into()))
    }

    /// With a clue of 2 and the tallest tower last, the second tallest shows wherever it is. The
    /// first cell shows too, so they are the same tower.
    pub(super) fn two_far_end(&self) -> Option<Heights> {
        let applies = self.clue == 2 && self.heights[self.size() - 1] == self.tallest();
        applies.then(|| allowing(0, self.tallest() >> 1))
    }

    /// With a clue of 2 and a 1 first, the second cell shows. So does the tallest tower, so they
    /// are the same.
    pub(super) fn two_low_start(&self) -> Option<Heights> {
        (self.clue == 2 && self.heights[0] == only(1)).then(|| allowing(1, self.tallest()))
    }

    /// With a clue of 2, the second tallest tower cannot be in the second cell: it, the first cell
    /// and the tallest would all show.
    pub(super) fn two_second_cell(&self) -> Option<Heights> {
        (self.clue == 2).then(|| allowing(1, !(self.tallest() >> 1)))
    }

    /// The first cell always shows. If no other in the foreground may, it is the tallest there.
    pub(super) fn one_more_to_see(&self) -> Option<Heights> {
        let Foreground { length, .. } = self.foreground().filter(|front| front.needed == 1)?;
        let (front, back) = self.heights.split_at(length);
        // The first tower is taller than each other cell of the foreground. So it is taller than as
        // many heights as there are such cells, and at least as tall as any height that has no
        // place further back.
        let mut spare = union(front);
        (1..length).for_each(|_| spare &= spare.wrapping_sub(1));
        let stranded = !(up_to(union(front) & !union(back)) >> 1);
        let first =
            front[1..].iter().fold(from(spare) & stranded, |first, &h| first & from(h) << 1);
        let mut allowed = allowing(0, first);
        allowed[1..length].fill(up_to(front[0] & first) >> 1);
        Some(allowed)
    }

    /// Every cell of the foreground must show, so each is taller than the one before.
    pub(super) fn forced_ascent(&self) -> Option<Heights> {
        let Foreground { length, .. } = self.foreground().filter(|f| f.needed == f.length)?;
        let mut allowed = [ANY; _];
        for depth in 1..length {
            allowed[depth] = from(self.heights[depth - 1] & allowed[depth - 1]) << 1;
        }
        for depth in (1..length).rev() {
            allowed[depth - 1] &= up_to(self.heights[depth] & allowed[depth]) >> 1;
        }
        Some(allowed)
    }

    /// The staircase again, with only the heights that can stand in the foreground.
    pub(super) fn tighter_staircase(&self) -> Option<Heights> {
        let Foreground { length, needed, .. } =
            self.foreground().filter(|f| f.needed <= f.length)?;
        Some(staircase(union(&self.heights[..length]), needed))
    }

    /// Finds the foreground by going down from the tallest height, for as long as each is known to
    /// show or known to be hidden.
    pub(super) fn foreground(&self) -> Option<Foreground> {
        let (mut length, mut needed, mut towers) = (self.size(), usize::from(self.clue), 0);
        for height in (1..=self.size()).rev().map(only) {
            let front = &self.heights[..length];
            match front.iter().position(|&heights| heights == height) {
                Some(depth) => {
                    (length, needed, towers) = (depth, needed.checked_sub(1)?, towers | 1 << depth);
                }
                None if union(front) & height != 0 => break,
                None => {}
            }
        }
        (towers != 0 && length > 0).then_some(Foreground { length, needed, towers })
    }
}

/// The bounds that let `needed` towers show, when only the `available` heights can.
fn staircase(mut available: u16, needed: usize) -> Heights {
    let mut allowed = [ANY; _];
    for depth in (1..needed).rev() {
        available = without_tallest(available);
        allowed[depth - 1] = up_to(available);
    }
    allowed
}
