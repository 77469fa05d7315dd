//! Propagating a weighted sum: by bounds, and exactly once few cells are open.

use super::board::{Board, Contradiction};
use super::network::{GroupedSum, Network};
use crate::kinds::variant::model::{
    Digits, between, each_digit, is_single, largest, only, smallest,
};

/// The smallest and the largest digits that the cells of a group can have while they differ.
#[derive(Clone, Copy, Default)]
pub(super) struct Extremes {
    low: u32,
    high: u32,
    /// How far their sums are from those of the cells' own smallest and largest candidates.
    raised: i32,
    lowered: i32,
}

#[inline(always)]
pub(super) fn propagate(
    network: &Network,
    board: &mut Board,
    sum: &GroupedSum,
    extremes: &mut Vec<Extremes>,
) -> Result<(), Contradiction> {
    // How far the sum may rise from its least, and fall from its greatest.
    let (mut rise, mut fall) = (sum.total, -sum.total);
    let (mut open, mut count, mut left) = ([(0, 0); 4], 0, sum.total);
    extremes.clear();
    for (weight, group) in &sum.groups {
        let (mut it, mut least, mut most) = (Extremes::default(), 0, 0);
        for &cell in group.iter() {
            // Each cell takes the nearest digit to its own extreme that no earlier cell has taken.
            // The digits that are taken in the end are the same in any order.
            let digits = board.get(cell);
            let (low, high) = (smallest(digits), largest(digits));
            let above = (!it.low & !0 << (low - 1)).trailing_zeros() + 1;
            let below = u32::BITS - (!it.high & ((1 << high) - 1)).leading_zeros();
            if below == 0 {
                return Err(Contradiction);
            }
            it.low |= 1 << (above - 1);
            it.high |= 1 << (below - 1);
            (least, most) = (least + above as i32, most + below as i32);
            it.raised += (above - low) as i32;
            it.lowered += (high - below) as i32;
            open[count & 3] = (cell, *weight);
            count += usize::from(low != high);
            left -= if low == high { weight * low as i32 } else { 0 };
        }
        rise -= (weight * least).min(weight * most);
        fall += (weight * least).max(weight * most);
        extremes.push(it);
    }
    if rise < 0 || fall < 0 {
        return Err(Contradiction);
    }
    if (2..=3).contains(&count) && open[..count].iter().all(|(_, weight)| weight.abs() == 1) {
        return exactly(network, board, &open[..count], left);
    }
    for ((weight, group), it) in sum.groups.iter().zip(extremes.iter()) {
        let (up, down) = match *weight {
            1 => (rise, fall),
            -1 => (fall, rise),
            2.. => (rise / weight, fall / weight),
            _ => (fall / -weight, rise / -weight),
        };
        if up.min(down) >= network.model.size as i32 - 1 {
            continue;
        }
        for &cell in group.iter() {
            // Without this cell, the others could give up at most the last digit of its run.
            let digits = board.get(cell);
            let (low, high) = (smallest(digits), largest(digits));
            let run_up = ((it.low >> low).trailing_ones() as i32).min(it.raised);
            let run_down = ((it.high << (32 - high) << 1).leading_ones() as i32).min(it.lowered);
            let top = (low as i32 + run_up + up).min(16);
            let bottom = (high as i32 - run_down - down).max(1);
            let kept = if bottom <= top { between(bottom as u32, top as u32) } else { 0 };
            board.narrow(network, cell, kept)?;
        }
    }
    Ok(())
}

/// Keeps just the digits with which two or three cells, each added or taken away, make `total`.
#[inline(always)]
fn exactly(
    network: &Network,
    board: &mut Board,
    open: &[(u8, i32)],
    total: i32,
) -> Result<(), Contradiction> {
    let differ = |a: u8, b: u8| network.model.peers[usize::from(a)].contains(b);
    let ((a, a_sign), (b, b_sign)) = (open[0], open[1]);
    let two = Two { same_sign: a_sign == b_sign, differ: differ(a, b) };
    let (first, second) = (board.get(a), board.get(b));
    let (mut firsts, mut seconds) = (0, 0);
    if let Some(&(c, c_sign)) = open.get(2) {
        let unless = |differ: bool| if differ { Digits::MAX } else { 0 };
        let (from_first, from_second, mut thirds) = (unless(differ(a, c)), unless(differ(b, c)), 0);
        for digit in each_digit(board.get(c)) {
            let (bit, rest) = (only(digit), a_sign * (total - c_sign * digit as i32));
            let (x, y) =
                two.making(first & !(bit & from_first), second & !(bit & from_second), rest);
            (firsts, seconds) = (firsts | x, seconds | y);
            thirds |= if x != 0 { bit } else { 0 };
        }
        board.narrow(network, c, thirds)?;
    } else {
        (firsts, seconds) = two.making(first, second, a_sign * total);
    }
    debug_assert!(!is_single(first));
    board.narrow(network, a, firsts)?;
    board.narrow(network, b, seconds)
}

/// Two cells, of which the second is added to the first or taken from it.
struct Two {
    same_sign: bool,
    differ: bool,
}

impl Two {
    /// The digits of each with which they make `total`.
    #[inline(always)]
    fn making(&self, first: Digits, second: Digits, total: i32) -> (Digits, Digits) {
        let moved =
            |digits: Digits, by: i32| (u64::from(digits) << (16 + by).clamp(0, 32) >> 16) as Digits;
        if self.same_sign {
            // Reversing the bits turns each digit d into 17 - d.
            let partners = |digits: Digits| moved(digits.reverse_bits(), total - 17);
            let half = if self.differ && total % 2 == 0 { moved(1, total / 2 - 1) } else { 0 };
            (first & partners(second) & !half, second & partners(first) & !half)
        } else if self.differ && total == 0 {
            (0, 0)
        } else {
            (first & moved(second, total), second & moved(first, -total))
        }
    }
}
