//! Propagating a table, with a lane for each row.

use fearless_simd::prelude::*;

use super::board::{Board, Contradiction};
use super::network::Network;
use super::vector::{Narrow, union};
use crate::kinds::variant::model::{Lanes, Scope, Table, is_single};

/// Room for a vector for each cell of a table.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Scratch {
    /// What is left of each cell in each row of one block.
    left: [Lanes; Scope::MOST],
    /// The union of that over the live rows of all blocks.
    supported: [Lanes; Scope::MOST],
}

/// Each row is a small puzzle of its own, in which singles are applied once. A cell keeps the digits
/// that it has in some row which survives that.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
    table: &Table,
    Scratch { left, supported }: &mut Scratch,
) -> Result<(), Contradiction> {
    let (scope, none) = (&*table.scope, Narrow::splat(simd, 0));
    let stride = usize::from(!table.uniform);
    let blocks = &network.model.blocks[table.blocks.clone()];
    if blocks.is_empty() {
        return Err(Contradiction);
    }
    let if_distinct = Narrow::splat(simd, if table.distinct { !0 } else { 0 });
    let (mut spared, mut keep, mut start) = (none, none, 0);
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
            digits.store_array(&mut left[at]);
        }
        let (taken, hidden) = (taken & if_distinct, held & !twice);
        let (mut faults, mut least) = (faults & if_distinct | held & !once, !none);
        for left in &mut left[..scope.len()] {
            let digits = Narrow::load_array_ref(simd, left);
            let digits = (digits & (digits - 1)).simd_eq(0).select(digits, digits & !taken);
            let needed = digits & hidden;
            faults |= needed & (needed - 1);
            least = least.min(digits);
            needed.simd_eq(0).select(digits, needed).store_array(left);
        }
        let alive = (faults.simd_eq(0) & least.simd_ne(0)).select(!none, none);
        spared |= alive & !held;
        for at in 0..scope.len() {
            let before = Narrow::load_array_ref(simd, &supported[at]) & keep;
            (before | Narrow::load_array_ref(simd, &left[at]) & alive)
                .store_array(&mut supported[at]);
        }
        keep = !none;
    }
    let mut solved = 0;
    for (at, &cell) in scope.iter().enumerate() {
        let digits = union(Narrow::load_array_ref(simd, &supported[at]));
        board.narrow(network, cell, digits)?;
        solved |= if is_single(digits) { digits } else { 0 };
    }
    let held = !union(spared) & !solved;
    if held != 0 {
        board.point(simd, network, scope, held);
    }
    Ok(())
}
