//! Propagating a table, with a lane for each row.

use fearless_simd::prelude::*;

use super::board::{Board, Contradiction};
use super::network::Network;
use super::vector::{Narrow, union};
use crate::kinds::variant::model::{Scope, Table, is_single};

#[inline(always)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
    table: &Table,
) -> Result<(), Contradiction> {
    // The usual widths each get code of their own, which keeps the cells in registers.
    match &*table.scope {
        scope @ [_, _] => filter::<S, 2>(simd, network, board, table, scope),
        scope @ [_, _, _] => filter::<S, 3>(simd, network, board, table, scope),
        scope @ [_, _, _, _] => filter::<S, 4>(simd, network, board, table, scope),
        scope @ [_, _, _, _, _] => filter::<S, 5>(simd, network, board, table, scope),
        scope => filter::<S, { Scope::MOST }>(simd, network, board, table, scope),
    }
}

/// Each row is a small puzzle of its own, in which singles are applied once. A cell keeps the digits
/// that it has in some row which survives that.
#[inline(always)]
fn filter<S: Simd, const WIDTH: usize>(
    simd: S,
    network: &Network,
    board: &mut Board,
    table: &Table,
    scope: &[u8],
) -> Result<(), Contradiction> {
    let none = Narrow::splat(simd, 0);
    // What is left of each cell in the rows of one block, and in the live rows of all blocks.
    let (mut left, mut supported) = ([none; WIDTH], [none; WIDTH]);
    let stride = usize::from(!table.uniform);
    let blocks = &network.model.blocks[table.blocks.clone()];
    if blocks.is_empty() {
        return Err(Contradiction);
    }
    let if_distinct = Narrow::splat(simd, if table.distinct { !0 } else { 0 });
    let (mut spared, mut start) = (none, 0);
    while start < blocks.len() {
        let block = &blocks[start..];
        start += 1 + stride * scope.len();
        let held = Narrow::load_array_ref(simd, &block[0]);
        let (mut once, mut twice, mut taken, mut faults) = (none, none, none, none);
        for (at, &cell) in scope.iter().enumerate() {
            let digits = Narrow::load_array_ref(simd, &block[stride * (at + 1)]) & board.get(cell);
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
    let mut solved = 0;
    for (at, &cell) in scope.iter().enumerate() {
        let digits = union(supported[at]);
        board.narrow(network, cell, digits)?;
        solved |= if is_single(digits) { digits } else { 0 };
    }
    let held = !union(spared) & !solved;
    if held != 0 {
        board.point(simd, network, scope, held);
    }
    Ok(())
}
