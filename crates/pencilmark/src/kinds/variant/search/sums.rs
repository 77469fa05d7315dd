//! Propagating a weighted sum: by bounds, and exactly once few cells are open.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::board::Contradiction;
use super::network::{GroupedSum, Member};
use super::pass::Pass;
use crate::kinds::variant::model::{Digits, between, each_digit, largest, only, smallest};

/// The smallest and the largest digits that the cells of a group can have while they differ.
#[derive(Clone, Copy, Default)]
pub(super) struct Extremes {
    low: u32,
    high: u32,
    /// How far their sums are from those of the cells' own smallest and largest candidates.
    raised: i32,
    lowered: i32,
}

/// Gives whether the sum has drawn all that follows from its own changes. `groups` has room for each
/// of its groups.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    pass: &mut Pass<'_, S>,
    sum: &GroupedSum,
    groups: &mut [Extremes],
) -> Result<bool, Contradiction> {
    // How far the sum may rise from its least, and fall from its greatest.
    let (mut rise, mut fall) = (sum.total, -sum.total);
    let (mut open, mut count, mut left) = ([(0, 0); 4], 0, sum.total);
    let (mut it, mut latest, mut widest) = (Extremes::default(), 0, 0);
    for &Member { cell, group, weight } in &sum.members {
        it = select_unpredictable(group == latest, it, Extremes::default());
        // Each cell takes the nearest digit to its own extreme that no earlier cell has taken. The
        // digits that are taken in the end are the same in any order.
        let (digits, weight) = (pass.get(cell), i32::from(weight));
        let (low, high) = (smallest(digits), largest(digits));
        let above = (!it.low & !0 << (low - 1)).trailing_zeros() + 1;
        let below = u32::BITS - (!it.high & ((1 << high) - 1)).leading_zeros();
        if below == 0 {
            return Err(Contradiction);
        }
        it.low |= 1 << (above - 1);
        it.high |= 1 << (below - 1);
        it.raised += (above - low) as i32;
        it.lowered += (high - below) as i32;
        (groups[usize::from(group)], latest) = (it, group);
        let (above, below) = (weight * above as i32, weight * below as i32);
        rise -= select_unpredictable(weight > 0, above, below);
        fall += select_unpredictable(weight > 0, below, above);
        widest = widest.max(weight.abs() * (high - low) as i32);
        open[count & 3] = (cell, weight);
        count += usize::from(low != high);
        left -= select_unpredictable(low == high, weight * low as i32, 0);
    }
    if rise < 0 || fall < 0 {
        return Err(Contradiction);
    }
    if (2..=3).contains(&count) && open[..count].iter().all(|(_, weight)| weight.abs() == 1) {
        return exactly(pass, &open[..count], left).map(|()| true);
    }
    if rise.min(fall) >= widest {
        return Ok(true);
    }
    for &Member { cell, group, weight } in &sum.members {
        let (mut up, mut down) = select_unpredictable(weight > 0, (rise, fall), (fall, rise));
        if weight.abs() > 1 {
            (up, down) = (up / i32::from(weight.abs()), down / i32::from(weight.abs()));
        }
        // Without this cell, the others of its group could give up at most the last digit of its run.
        let (it, digits) = (groups[usize::from(group)], pass.get(cell));
        let (low, high) = (smallest(digits), largest(digits));
        let run_up = ((it.low >> low).trailing_ones() as i32).min(it.raised);
        let run_down = ((it.high << (32 - high) << 1).leading_ones() as i32).min(it.lowered);
        let top = (low as i32 + run_up + up).min(16) as u32;
        let bottom = (high as i32 - run_down - down).max(1) as u32;
        pass.narrow(cell, between(1, top) & between(bottom, 16))?;
    }
    Ok(false)
}

/// Keeps just the digits with which two or three cells, each added or taken away, make `total`.
#[inline(always)]
fn exactly<S: Simd>(
    pass: &mut Pass<'_, S>,
    open: &[(u8, i32)],
    total: i32,
) -> Result<(), Contradiction> {
    let differ = |a: u8, b: u8| pass.network.model.peers[usize::from(a)].contains(b);
    let ((a, a_sign), (b, b_sign)) = (open[0], open[1]);
    let two = Two { same_sign: a_sign == b_sign, differ: differ(a, b) };
    let (first, second) = (pass.get(a), pass.get(b));
    let (mut firsts, mut seconds) = (0, 0);
    if let Some(&(c, c_sign)) = open.get(2) {
        let unless = |differ: bool| if differ { Digits::MAX } else { 0 };
        let (from_first, from_second, mut thirds) = (unless(differ(a, c)), unless(differ(b, c)), 0);
        for digit in each_digit(pass.get(c)) {
            let (bit, rest) = (only(digit), a_sign * (total - c_sign * digit as i32));
            let (x, y) =
                two.making(first & !(bit & from_first), second & !(bit & from_second), rest);
            (firsts, seconds) = (firsts | x, seconds | y);
            thirds |= if x != 0 { bit } else { 0 };
        }
        pass.narrow(c, thirds)?;
    } else {
        (firsts, seconds) = two.making(first, second, a_sign * total);
    }
    pass.narrow(a, firsts)?;
    pass.narrow(b, seconds)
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
