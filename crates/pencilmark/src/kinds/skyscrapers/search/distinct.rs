//! What follows because each height stands once in a line.
//!
//! Both rules return the lanes that changed, or as an error those of `live` that are broken.

use fearless_simd::prelude::*;

use super::sheets::{Slice, all_heights};
use super::vector::{Lanes, below_some, load, occupied, restrict, splat, without_shortest};

/// A placed height leaves the other cells, and one that has a single place goes there.
#[inline(always)]
pub(super) fn singles<S: Simd>(simd: S, sheet: &mut [Slice], live: Lanes) -> Result<Lanes, Lanes> {
    let none = splat(simd, 0);
    let [mut once, mut twice, mut placed, mut clashes, mut removed] = [none; 5];
    for slice in sheet.iter() {
        let cell = load(simd, slice);
        let single = without_shortest(cell).simd_eq(0).select(cell, none);
        clashes |= placed & single;
        placed |= single;
        twice |= once & cell;
        once |= cell;
    }
    clashes |= once ^ all_heights(sheet.len());
    let mut least = !none;
    for slice in sheet {
        let cell = load(simd, slice);
        let free = without_shortest(cell).simd_eq(0).select(cell, cell & !placed);
        let needed = cell & !twice;
        clashes |= without_shortest(needed);
        least = least.min(free);
        removed |= restrict(slice, needed.simd_eq(0).select(free, needed));
    }
    match live & (occupied(clashes) | !occupied(least)) {
        0 => Ok(occupied(removed)),
        broken => Err(broken),
    }
}

/// If as many cells are confined to a set as it has heights, they use it up. The sets tried are
/// each cell's candidates, and all heights up to its tallest: large clues crowd the edge of a board
/// with short towers, and a search is slow to find that there are too few.
#[inline(always)]
pub(super) fn subsets<S: Simd>(simd: S, sheet: &mut [Slice], live: Lanes) -> Result<Lanes, Lanes> {
    let none = splat(simd, 0);
    let [mut crowded, mut removed] = [none; 2];
    for depth in 0..sheet.len() {
        let seed = load(simd, &sheet[depth]);
        if occupied(without_shortest(seed)) == 0 {
            continue;
        }
        for set in [seed, seed | below_some(seed)] {
            let mut confined = splat(simd, sheet.len() as u16);
            for slice in sheet.iter() {
                confined -= (load(simd, slice) & !set).min(1);
            }
            crowded |= confined.saturating_sub(set.count_ones());
            let left = !confined.simd_eq(set.count_ones()).select(set, none);
            for slice in sheet.iter_mut() {
                let is_confined = (load(simd, slice) & !set).simd_eq(0);
                removed |= restrict(slice, is_confined.select(set, left));
            }
        }
    }
    match live & occupied(crowded) {
        0 => Ok(occupied(removed)),
        broken => Err(broken),
    }
}
