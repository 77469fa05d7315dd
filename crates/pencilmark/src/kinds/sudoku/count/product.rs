//! The sum, over a plan for each stack, of the product of the three bands' numbers of fillings.
//!
//! Nearly all such triples leave some band with no filling, so they are sifted as sets of bits:
//! first the pairs of plans for two stacks, and then for each pair the plans of the third. Rows and
//! columns trade roles where that makes fewer triples.

use super::bit_rows::{BITS, BitRows, Block, both, common, either, members};
use super::chutes::{Chute, Chutes, Plan};
use crate::ground::budget::Meter;
use crate::ground::lists::Lists;
use crate::ground::simd::{dispatch, each};

/// With more triples of plans, dividing the puzzle first is quicker.
const MOST_TRIPLES: u64 = 1 << 28;
/// Bounds the memory of a band's table to 4 MB.
const MOST_SPLIT_PAIRS: usize = 1 << 17;

/// The stacks, or else the bands, in the order in which to take them. `None` if both are too loose.
pub(super) fn order(chutes: &Chutes) -> Option<[Chute; 3]> {
    let triples = |direction: usize| {
        chutes.plans[direction].iter().map(|plans| plans.len() as u64).product::<u64>()
    };
    let direction = usize::from(triples(1) < triples(0));
    let mut stacks = [0, 1, 2].map(|number| Chute { direction, number });
    stacks.sort_by_key(|&stack| chutes.plans(stack).len());
    let splits = |stack: usize, band| chutes.splits(stacks[stack], band).list.len();
    let fits = (0..3).all(|band| splits(0, band) * splits(1, band) <= MOST_SPLIT_PAIRS);
    (fits && triples(direction) <= MOST_TRIPLES).then_some(stacks)
}

/// The number of solutions, stopping at `enough` or more, or when the budget is spent. Each triple
/// that has solutions is a node.
pub(super) fn count(
    chutes: &Chutes,
    stacks: [Chute; 3],
    enough: u64,
    meter: &mut Meter,
) -> (u64, bool) {
    dispatch!(meter.simd.level_or_best(), _simd => sift(chutes, stacks, enough, meter))
}

#[inline(always)]
fn sift(chutes: &Chutes, stacks: [Chute; 3], enough: u64, meter: &mut Meter) -> (u64, bool) {
    let mut bands = each!(number < 3 => Band::new(chutes, stacks, number));
    let [firsts, seconds, thirds] = stacks.map(|stack| chutes.plans(stack));
    let mut pairs = Vec::new();
    for (number, first) in (0..).zip(firsts) {
        let blocks = common(each!(i < 3 => bands[i].seconds.row(first[i])));
        for (index, block) in blocks.enumerate() {
            pairs.extend(members(block).map(|bit| [number, (BITS * index + bit) as u16]));
        }
    }
    let mut total = 0;
    for (index, thirds) in thirds.chunks(BITS).enumerate() {
        each!(i < 3 => bands[i].list_thirds(index));
        for pairs in pairs.chunks(256) {
            let mut nodes = 0;
            for &[first, second] in pairs {
                let (first, second) = (firsts[usize::from(first)], seconds[usize::from(second)]);
                let [a, b, c] = each!(i < 3 => bands[i].thirds_after(first[i], second[i]));
                for third in members(both(both(a, b), c)).map(|bit| thirds[bit]) {
                    let [a, b, c] =
                        each!(i < 3 => bands[i].fillings([first[i], second[i], third[i]]));
                    (total, nodes) = (total + a * b * c, nodes + 1);
                }
            }
            if total >= enough || meter.nodes(nodes).is_err() {
                return (total, false);
            }
        }
    }
    (total, true)
}

/// A band, with its boxes in the order in which the stacks are taken.
struct Band {
    plans: Vec<Plan>,
    /// For the first two boxes and each split across one, the splits down it that go with that.
    compatible: [Lists<u16>; 2],
    /// For each box and each split down it, the plans of the band that go with that.
    fitting: [BitRows; 3],
    /// For each split down the first box, the plans of the second stack that the band allows.
    seconds: BitRows,
    /// For each split across the third box, the plans of the third stack that go with it.
    last: BitRows,
    /// For each two splits down the first two boxes, one block of the plans of the third stack that
    /// the band allows.
    thirds: Vec<Block>,
    /// The length of a row of `thirds`.
    width: usize,
}

impl Band {
    #[inline(always)]
    fn new(chutes: &Chutes, stacks: [Chute; 3], number: usize) -> Self {
        let band = Chute { direction: 1 - stacks[0].direction, number };
        let places = stacks.map(|stack| stack.number);
        let plans =
            Vec::from_iter(chutes.plans(band).iter().map(|plan| each!(i < 3 => plan[places[i]])));
        let compatible = [0, 1].map(|at| chutes.compatible(band, places[at]));
        let [height, width] = [0, 1].map(|at| chutes.splits(stacks[at], number).list.len());

        let beside = chutes.fitting(stacks[1], number);
        let mut seconds = BitRows::new(height, chutes.plans(stacks[1]).len());
        for plan in &plans {
            for &first in compatible[0].get(plan[0].into()) {
                seconds.add(first, beside.row(plan[1]));
            }
        }
        let (fitting, last) =
            (places.map(|at| chutes.fitting(band, at)), chutes.fitting(stacks[2], number));
        Self {
            plans,
            compatible,
            fitting,
            seconds,
            last,
            thirds: vec![[0; 4]; height * width],
            width,
        }
    }

    /// Turns to block `index` of the plans of the third stack.
    #[inline(always)]
    fn list_thirds(&mut self, index: usize) {
        self.thirds.fill([0; 4]);
        for plan in &self.plans {
            let block = self.last.row(plan[2])[index];
            if block == [0; 4] {
                continue;
            }
            let seconds = self.compatible[1].get(plan[1].into());
            for &first in self.compatible[0].get(plan[0].into()) {
                let row = &mut self.thirds[usize::from(first) * self.width..];
                for &second in seconds {
                    row[usize::from(second)] = either(row[usize::from(second)], block);
                }
            }
        }
    }

    #[inline(always)]
    fn thirds_after(&self, first: u16, second: u16) -> Block {
        self.thirds[usize::from(first) * self.width + usize::from(second)]
    }

    /// In how many ways it can be filled, given the split down each box.
    #[inline(always)]
    fn fillings(&self, splits: [u16; 3]) -> u64 {
        let mut count = 0;
        for block in common(each!(i < 3 => self.fitting[i].row(splits[i]))) {
            each!(i < 4 => count += u64::from(block[i].count_ones()));
        }
        count
    }
}
