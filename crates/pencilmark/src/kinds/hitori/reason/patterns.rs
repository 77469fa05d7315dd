//! Small patterns of equal numbers. They depend on the numbers alone, never on the shading. So once
//! a pattern decides nothing at a cell, it need not be tried there again.

use super::colouring::Colouring;
use super::spot::{OPEN, OUTSIDE, SHADED, Spot, WHITE};
use crate::{Candidate, House, Premises};

/// The cells that a pattern decides, and what it rests on.
pub(super) struct Finding {
    pub(super) place: Vec<Candidate>,
    pub(super) premises: Premises,
}

impl Colouring {
    /// The pattern made of `cells`, if it decides a cell that is still open.
    pub(super) fn finding(
        &self,
        cells: &[Spot],
        decided: impl IntoIterator<Item = (Spot, u8)>,
    ) -> Option<Finding> {
        let open = decided.into_iter().filter(|&(spot, _)| self.colours[spot] == OPEN);
        let place: Vec<_> =
            open.map(|(spot, value)| Candidate { cell: self.cell(spot), value }).collect();
        (!place.is_empty()).then(|| {
            let cells = cells.iter().map(|&spot| self.cell(spot)).collect();
            Finding { place, premises: Premises { cells, ..Premises::default() } }
        })
    }

    /// `a a a`: one cell of each pair is shaded, and if it were the middle one both ends would be
    /// white.
    pub(super) fn triple(&self, middle: Spot) -> Option<Finding> {
        self.flanks(middle).filter(|&(end, _)| self.equal(end, middle)).find_map(|(a, b)| {
            let found = self.finding(&[a, middle, b], [(a, SHADED), (middle, WHITE), (b, SHADED)]);
            Some(found?.within(self.line(a, b)))
        })
    }

    /// `a b a`: one of the ends is shaded, so the cell between them is white.
    pub(super) fn sandwich(&self, middle: Spot) -> Option<Finding> {
        let (a, b) = self.flanks(middle).next()?;
        Some(self.finding(&[a, b], [(middle, WHITE)])?.within(self.line(a, b)))
    }

    /// `a a . a`: the cells of a pair cannot both be shaded, so the white one shades the strays.
    pub(super) fn pair_and_stray(&self, first: Spot) -> Option<Finding> {
        let pairs = [(0, first + 1), (1, first + self.stride)].into_iter();
        pairs.filter(|&(_, second)| self.equal(first, second)).find_map(|(axis, second)| {
            let strays = self.twins_along(first, axis).filter(|&twin| twin != second);
            let found = self.finding(&[first, second], strays.map(|stray| (stray, SHADED)));
            Some(found?.within(self.line(first, second)))
        })
    }

    /// Two pairs that fill a corner's 2x2 block are shaded on one of its diagonals. It must be the
    /// one through the corner, since the other would seal the corner off.
    pub(super) fn corner_quad(&self, corner: Spot) -> Option<Finding> {
        let [a, b, inner] = self.corner_block(corner)?;
        let paired = |a, b| self.equal(corner, a) && self.equal(b, inner);
        let decided = [(corner, SHADED), (inner, SHADED)];
        (paired(a, b) || paired(b, a)).then(|| self.finding(&[corner, a, b, inner], decided))?
    }

    /// If the bend of an L were white, both of the cells beside the corner would be shaded.
    pub(super) fn corner_triple(&self, corner: Spot) -> Option<Finding> {
        let [a, b, inner] = self.corner_block(corner)?;
        let mut bends =
            [corner, inner].into_iter().filter(|&c| self.equal(c, a) && self.equal(c, b));
        bends.find_map(|bend| self.finding(&[a, bend, b], [(bend, SHADED)]))
    }

    /// Shading one cell beside the corner would whiten the twin of the other, and so shade both.
    pub(super) fn corner_pair(&self, corner: Spot) -> Option<Finding> {
        let [a, b, inner] = self.corner_block(corner)?;
        let ways = [(a, corner, b), (a, inner, b), (b, corner, a), (b, inner, a)].into_iter();
        ways.filter(|&(beside, twin, _)| self.equal(beside, twin))
            .find_map(|(beside, twin, other)| self.finding(&[beside, twin], [(other, WHITE)]))
    }

    /// Shading a cell would whiten two of its neighbours, whose twins touch and would be shaded.
    pub(super) fn offset_pairs(&self, spot: Spot) -> Option<Finding> {
        if self.colours[spot] != OPEN {
            return None;
        }
        let twinned = |side| self.twins(side).map(move |twin| (side, twin));
        let sides = self.sides(spot);
        (0..4).flat_map(|first| twinned(sides[first]).map(move |a| (first, a))).find_map(
            |(first, (a, a_twin))| {
                let mut others = sides[first + 1..].iter().flat_map(|&side| twinned(side));
                let (b, b_twin) = others.find(|&(_, twin)| self.touch(a_twin, twin))?;
                self.finding(&[a, b, a_twin, b_twin], [(spot, WHITE)])
            },
        )
    }

    /// The twins on either side of a cell, in its row and in its column.
    fn flanks(&self, middle: Spot) -> impl Iterator<Item = (Spot, Spot)> {
        let ends = [1, self.stride].map(|gap| (middle - gap, middle + gap));
        ends.into_iter().filter(|&(a, b)| self.equal(a, b))
    }

    /// If a cell is a corner: the two cells beside it, and the one that completes their square.
    fn corner_block(&self, corner: Spot) -> Option<[Spot; 3]> {
        let inward = |gap| match [corner - gap, corner + gap].map(|s| self.colours[s] == OUTSIDE) {
            [true, false] => Some(corner + gap),
            [false, true] => Some(corner - gap),
            _ => None,
        };
        let (a, b) = (inward(1)?, inward(self.stride)?);
        Some([a, b, a + b - corner])
    }
}

impl Finding {
    fn within(mut self, line: House) -> Self {
        self.premises.houses.push(line);
        self
    }
}
