//! The deductions within one box, made in every lane at once.

use fearless_simd::prelude::*;

use super::words::{ALL, Words};
use super::x86;
use crate::ground::simd::each;

/// The digits that are possible in each triad of a box.
///
/// ```text
///                 down[0] down[1] down[2]
///     across[0]      0       1       2
///     across[1]      3       4       5        the places of a box's cells
///     across[2]      6       7       8
/// ```
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub(super) across: [V; 3],
    pub(super) down: [V; 3],
}

#[inline(always)]
pub(super) fn triads<S: Simd, V: Words<S>>(cells: &[V; 9]) -> Triads<V> {
    Triads {
        across: each!(i < 3 => cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2]),
        down: each!(i < 3 => cells[i] | cells[i + 3] | cells[i + 6]),
    }
}

/// The digits in at least one of three sets.
#[inline(always)]
pub(super) fn any<S: Simd, V: Words<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits in at least two.
#[inline(always)]
fn twice<S: Simd, V: Words<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

/// The digits that have more than one place in a box.
#[inline(always)]
pub(super) fn loose<S: Simd, V: Words<S>>(triads: &Triads<V>) -> V {
    twice(triads.across) | twice(triads.down)
}

/// A set without its lowest digit, so zero unless it has two or more.
#[inline(always)]
pub(super) fn rest<S: Simd, V: Words<S>>(digits: V) -> V {
    digits & (digits - 1)
}

/// The digits that a box may have on each of its three lines, given the triads that the two other
/// boxes have on those lines.
///
/// A digit stands once on each line and once in each box. So it can take line `i` in this box only
/// if the other two boxes can take the other two lines between them. This one rule covers pointing,
/// claiming, and all that a placed digit rules out along its row and column.
#[inline(always)]
pub(super) fn allowed<S: Simd, V: Words<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    each!(i < 3 => (a[(i + 1) % 3] & b[(i + 2) % 3]) | (a[(i + 2) % 3] & b[(i + 1) % 3]))
}

/// Keeps the `allowed` digits of each triad, then places the naked and the hidden singles.
///
/// Returns the cells, and a word that is not zero if two singles are seen to clash. That only fails
/// sooner: any clash would later leave a cell with no digit or a digit with no cell.
#[inline(always)]
pub(super) fn narrow<S: Simd, V: Words<S>>(cells: [V; 9], allowed: Triads<V>) -> ([V; 9], V) {
    let zero = V::splat(cells[0].token(), 0);
    let cells = each!(i < 9 => cells[i] & allowed.across[i / 3] & allowed.down[i % 3]);

    let loose = loose(&triads(&cells));
    let singles = each!(i < 9 => cells[i] & !if_several(cells[i], loose));
    let placed = any(triads(&singles).across);

    // Each cell is either open or takes a digit of its own. So unless two singles clash, the open
    // cells and the placed digits add up to nine.
    let mut accounted = placed.count_ones();
    each!(i < 9 => accounted -= singles[i].simd_eq(zero).select(!zero, zero));
    (each!(i < 9 => single_or_free(singles[i], cells[i], !placed)), accounted ^ 9)
}

/// `digits` where the cell has several candidates, and none of the nine where it has not.
#[inline(always)]
fn if_several<S: Simd, V: Words<S>>(cell: V, digits: V) -> V {
    if V::LEN == 32 {
        // With several candidates, one minus their count is from -1 to -8, which has the bits of
        // all nine digits set. With one or none it has none of them.
        return digits & (V::splat(cell.token(), 1) - cell.count_ones());
    }
    if_any(rest(cell), digits)
}

/// `value` where a set is not empty, and zero where it is.
#[inline(always)]
fn if_any<S: Simd, V: Words<S>>(digits: V, value: V) -> V {
    let zero = V::splat(digits.token(), 0);
    x86::if_any(digits, value).unwrap_or(digits.simd_eq(zero).select(zero, value))
}

/// The `single` that a cell must take, or if there is none, those of its candidates that are `free`.
#[inline(always)]
fn single_or_free<S: Simd, V: Words<S>>(single: V, cell: V, free: V) -> V {
    x86::single_or_free(single, cell, free).unwrap_or(single.simd_eq(0).select(cell & free, single))
}

/// The count rule: a triad holds exactly three digits. So if it has only three candidates, they
/// are in no other cell of the box; and if three digits can go nowhere else, it holds no others.
///
/// It seldom shortens an ordinary search, but it ends at once the impossible ones that would
/// otherwise run for seconds. Returns the digits that each of three parallel triads may keep.
#[inline(always)]
pub(super) fn counted<S: Simd, V: Words<S>>(triads: [V; 3]) -> [V; 3] {
    let (zero, all) = (V::splat(triads[0].token(), 0), V::splat(triads[0].token(), ALL));
    let claimed = each!(i < 3 => triads[i].count_ones().simd_lt(4).select(triads[i], zero));
    each!(i < 3 => {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        let confined = triads[i] & !(triads[j] | triads[k]);
        let count = confined.count_ones();
        let room = count.simd_lt(3).select(all, count.simd_eq(3).select(confined, zero));
        room & !(claimed[j] | claimed[k])
    })
}
