//! Sets of digits, and the lists of all the sets with a given size and sum.

use std::sync::OnceLock;

use crate::ground::lists::Lists;
use crate::ground::values::ones;

/// A set of digits. The lowest bit stands for 1.
pub(crate) type Digits = u16;

#[inline(always)]
pub(crate) fn only(digit: u32) -> Digits {
    1 << (digit - 1)
}

/// The digits from `low` to `high`.
#[inline(always)]
pub(crate) fn between(low: u32, high: u32) -> Digits {
    ((1_u32 << high) - (1 << (low - 1))) as Digits
}

#[inline(always)]
pub(crate) fn smallest(digits: Digits) -> u32 {
    digits.trailing_zeros() + 1
}

#[inline(always)]
pub(crate) fn largest(digits: Digits) -> u32 {
    Digits::BITS - digits.leading_zeros()
}

/// Whether it has at most one digit.
#[inline(always)]
pub(crate) fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline(always)]
pub(crate) fn each_digit(digits: Digits) -> impl Iterator<Item = u32> + Clone {
    ones(digits.into()).map(|bit| bit as u32 + 1)
}

/// Every set of `count` digits up to `size`.
pub(crate) fn sets_of(size: usize, count: usize) -> impl Iterator<Item = Digits> {
    (0..sums(size)).flat_map(move |sum| sets_adding_to(size, count, sum as i64)).copied()
}

/// Those of them that add up to `sum`.
pub(crate) fn sets_adding_to(size: usize, count: usize, sum: i64) -> &'static [Digits] {
    static BY_SIZE: [OnceLock<Lists<Digits>>; 17] = [const { OnceLock::new() }; 17];
    let list = |count: usize, sum: usize| count * sums(size) + sum;
    let lists = BY_SIZE[size].get_or_init(|| {
        let total = |set| each_digit(set).sum::<u32>() as usize;
        let listed = |set: Digits| (list(set.count_ones() as usize, total(set)), set);
        Lists::sorted(list(size + 1, 0), (0..=between(1, size as u32)).map(listed))
    });
    match usize::try_from(sum) {
        Ok(sum) if count <= size && sum < sums(size) => lists.get(list(count, sum)),
        _ => &[],
    }
}

/// How many sums a set can have, from 0 to that of all the digits.
fn sums(size: usize) -> usize {
    size * (size + 1) / 2 + 1
}
