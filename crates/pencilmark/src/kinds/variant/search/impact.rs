//! The second way to choose guesses: by how much of the search each has been seen to leave.
//!
//! The *freedom* of a board is the logarithm of the product of its cells' numbers of candidates. A
//! candidate's *residue* stands for the share of the work that is left once it is placed: nothing if
//! that fails, and otherwise the less, the more freedom it takes. Some candidate of each cell is
//! true, and so is some place of each digit in each house. The search branches on the cell or the
//! places whose residues add up to least.

use fearless_simd::prelude::*;

use super::board::{Board, Guess};
use super::network::Network;
use super::vector::{Narrow, SHEET, cells_of};
use crate::ground::values::ones;
use crate::kinds::variant::model::{DIGITS, Lanes};

/// The residue of a candidate that takes no freedom. Sixteen of them fit a lane.
const WHOLE: u32 = 4000;
/// The bits of freedom that halve the work.
const HALVING: u32 = 10;

pub(super) struct Impacts {
    /// For each cell and digit. None is 0.
    residues: Vec<Lanes>,
    /// The same for the candidates of the open cells alone.
    live: Box<[Lanes; 256]>,
    /// The residues of a digit's places count this many times. Sums are settled by filling their
    /// cells, so with sums a cell is the better choice even where it seems worse.
    handicap: u32,
    /// For each cell, how much its residues count, in sixteenths.
    scales: [u16; 256],
}

/// In 256ths of a bit. The bits of a float are near enough to its logarithm.
#[inline(always)]
pub(super) fn freedom(network: &Network, board: &Board) -> u32 {
    let mut total = 0;
    for digits in &board.cells[..network.sheets * SHEET] {
        total += ((digits.count_ones() as f32).to_bits() - 1.0_f32.to_bits()) >> 15;
    }
    total
}

/// From the freedom before a candidate was placed, and after, unless that failed.
#[inline(always)]
fn residue(before: u32, after: Option<u32>) -> u32 {
    let Some(after) = after else { return 1 };
    // Between two halvings, a straight line is near enough.
    let lost = (before - after) / HALVING;
    ((WHOLE * (512 - lost % 256) / 512) >> (lost / 256).min(31)).max(1)
}

impl Impacts {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            residues: vec![[WHOLE as u16; 16]; network.watchers.len()],
            scales: [8; 256],
            live: Box::new([[0; 16]; 256]),
            handicap: if network.model.sums.is_empty() { 1 } else { 2 },
        }
    }

    /// Freedom does not tell the cells of a hard sum from those that are easily filled, but blame
    /// does. A cell with sixteen times the blame counts half.
    #[inline(always)]
    pub(super) fn weigh(&mut self, blame: &[f32]) {
        let mean = blame.iter().sum::<f32>() / blame.len() as f32;
        for (scale, blame) in self.scales.iter_mut().zip(blame) {
            *scale = ((6.0 * (mean / blame).sqrt().sqrt() + 0.5) as u16).clamp(1, 16);
        }
    }

    /// Takes in what a guess did, with a weight of one in `2.pow(shift)`.
    #[inline(always)]
    pub(super) fn record(&mut self, guess: Guess, before: u32, after: Option<u32>, shift: u32) {
        let known =
            &mut self.residues[usize::from(guess.cell)][guess.digit.trailing_zeros() as usize];
        *known =
            ((u32::from(*known) * ((1 << shift) - 1) + residue(before, after)) >> shift) as u16;
    }

    /// Of the best cell or places, the candidate with the largest residue. It is the likeliest to be
    /// true, and striking it out leaves the least.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(&mut self, simd: S, network: &Network, board: &Board) -> Guess {
        let (digits, none) = (Narrow::load_array_ref(simd, &DIGITS), Narrow::splat(simd, 0));
        self.live[..self.residues.len()].fill([0; 16]);
        let mut best = u32::MAX;
        for sheet in 0..network.sheets {
            for cell in cells_of(sheet, !board.placed[sheet]) {
                let at = usize::from(cell);
                let scaled = Narrow::load_array_ref(simd, &self.residues[at]) * self.scales[at];
                let live = (digits & board.get(cell)).simd_eq(0).select(none, (scaled >> 4) + 1);
                live.store_array(&mut self.live[at]);
                best = best.min(u32::from(live.reduce_sum()) << 8 | u32::from(cell));
            }
        }
        // Less 1, the sum of a digit that is placed wraps round to the largest number.
        let (mut least, mut houses) = (!none, none);
        for (number, house) in (0..).zip(&network.model.houses) {
            let mut sums = !none;
            for &cell in house.iter() {
                sums += Narrow::load_array_ref(simd, &self.live[usize::from(cell)]);
            }
            houses = sums.simd_lt(least).select(Narrow::splat(simd, number), houses);
            least = least.min(sums);
        }
        let sum = least.reduce_min();
        let residue = |cell: u8, lane: usize| self.live[usize::from(cell)][lane];
        if (u32::from(sum) + 1) * self.handicap < best >> 8 {
            let lane = least.simd_eq(sum).to_bitmask().trailing_zeros() as usize;
            let house = network.model.houses[usize::from(houses.as_array()[lane])].iter().copied();
            let one_of = house.clone().filter(|&cell| residue(cell, lane) != 0).count() as u32;
            let cell = house.max_by_key(|&cell| residue(cell, lane)).unwrap_or(0);
            return Guess { cell, digit: 1 << lane, one_of };
        }
        let (cell, candidates) = (best as u8, board.get(best as u8));
        let lane = ones(candidates.into()).max_by_key(|&lane| residue(cell, lane)).unwrap_or(0);
        Guess { cell, digit: 1 << lane, one_of: candidates.count_ones() }
    }
}
