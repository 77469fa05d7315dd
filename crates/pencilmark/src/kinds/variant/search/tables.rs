//! Propagating a table, with a lane for each row.

use fearless_simd::prelude::*;

use super::board::Contradiction;
use super::pass::Pass;
use super::vector::{Narrow, union, unions};
use crate::ground::simd::each;
use crate::kinds::variant::model::{Scope, Table, is_single};

#[inline(always)]
pub(super) fn propagate<S: Simd>(
    pass: &mut Pass<'_, S>,
    table: &Table,
) -> Result<(), Contradiction> {
    // The usual widths each get code of their own, which keeps the cells in registers.
    match &*table.scope {
        scope @ [_, _] => filter::<S, 2>(pass, table, scope),
        scope @ [_, _, _] => filter::<S, 3>(pass, table, scope),
        scope @ [_, _, _, _] => filter::<S, 4>(pass, table, scope),
        scope @ [_, _, _, _, _] => filter::<S, 5>(pass, table, scope),
        scope => filter::<S, { Scope::MOST }>(pass, table, scope),
    }
}

/// Each row is a small puzzle of its own, in which singles are applied once. A cell keeps the digits
/// that it has in some row which survives that.
#[inline(always)]
fn filter<S: Simd, const WIDTH: usize>(
    pass: &mut Pass<'_, S>,
    table: &Table,
    scope: &[u8],
) -> Result<(), Contradiction> {
    let none = Narrow::splat(pass.simd, 0);
    // What is left of each cell in the rows of one block, and in the live rows of all blocks.
    let (mut left, mut supported) = ([none; WIDTH], [none; WIDTH]);
    let stride = usize::from(!table.uniform);
    let blocks = &pass.network.model.blocks[table.blocks.clone()];
    if blocks.is_empty() {
        return Err(Contradiction);
    }
    let if_distinct = Narrow::splat(pass.simd, if table.distinct { !0 } else { 0 });
    let (mut spared, mut start) = (none, 0);
    while start < blocks.len() {
        let block = &blocks[start..];
        start += 1 + stride * scope.len();
        let held = Narrow::load_array_ref(pass.simd, &block[0]);
        let (mut once, mut twice, mut taken, mut faults) = (none, none, none, none);
        for (at, &cell) in scope.iter().enumerate() {
            let digits =
                Narrow::load_array_ref(pass.simd, &block[stride * (at + 1)]) & pass.get(cell);
            let single = (digits & (digits - 1)).simd_eq(0).select(digits, none);
            faults |= taken & single;
            taken |= single;
            twice |= once & digits;
            once |= digits;
            left[at] = digits;
        }
        let (taken, hidden) = (taken & if_distinct, held & !twice);
        let (mut faults, mut least) = (faults & if_distinct | held & !once, !none);
        for left in &mut left[..scope.len()] {
            let digits = *left;
            let digits = (digits & (digits - 1)).simd_eq(0).select(digits, digits & !taken);
            let needed = digits & hidden;
            faults |= needed & (needed - 1);
            least = least.min(digits);
            *left = needed.simd_eq(0).select(digits, needed);
        }
        let alive = (faults.simd_eq(0) & least.simd_ne(0)).select(!none, none);
        spared |= alive & !held;
        for at in 0..scope.len() {
            supported[at] |= left[at] & alive;
        }
    }
    let first = unions(each!(at < 8 => match at {
        7 => spared,
        _ if at < WIDTH => supported[at.min(WIDTH - 1)],
        _ => none,
    }));
    let mut solved = 0;
    for (at, &cell) in scope.iter().enumerate() {
        let digits = if at < 7 { first[at] } else { union(supported[at]) };
        pass.narrow(cell, digits)?;
        solved |= if is_single(digits) { digits } else { 0 };
    }
    let held = !first[7] & !solved;
    if held != 0 {
        pass.point(scope, held);
    }
    Ok(())
}
