//! Running the propagators that are due, cheapest first, until none is.

use fearless_simd::Simd;

use super::board::{Board, Contradiction};
use super::network::{Network, Propagators, Sort};
use super::{automata, houses, pairs, sums, tables};
use crate::ground::values::ones;

/// The room that propagators work in.
#[derive(Default)]
pub(super) struct Scratch {
    tables: tables::Scratch,
    extremes: Vec<sums::Extremes>,
    layers: Vec<u64>,
}

/// Runs `$work` for the number of each propagator of a sort that is due, of `$count`.
macro_rules! each_due {
    ($board:ident, $sort:expr, $count:expr, $number:ident => $work:expr) => {
        for half in 0..2 {
            for bit in ones(std::mem::take(&mut $board.due.0[2 * $sort as usize + half])) {
                let mut $number = 64 * half + bit;
                while $number < $count {
                    $work?;
                    $number += Propagators::BITS;
                }
            }
        }
    };
}

#[inline(always)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
    scratch: &mut Scratch,
) -> Result<(), Contradiction> {
    let (model, sums) = (&network.model, &network.sums);
    loop {
        board.settle(simd, network)?;
        let due = board.due.0;
        let is_due = |sort: Sort| due[2 * sort as usize] | due[2 * sort as usize + 1] != 0;
        if is_due(Sort::Pair) {
            each_due!(board, Sort::Pair, model.pairs.len(), at => {
                pairs::propagate(simd, network, board, &model.pairs[at])
            });
        } else if is_due(Sort::Table) {
            each_due!(board, Sort::Table, model.tables.len(), at => {
                tables::propagate(simd, network, board, &model.tables[at], &mut scratch.tables)
            });
        } else if is_due(Sort::House) {
            each_due!(board, Sort::House, model.houses.len(), at => {
                houses::propagate(simd, network, board, &model.houses[at])
            });
        } else if is_due(Sort::Line) {
            each_due!(board, Sort::Line, sums.len() + model.automata.len(), at => match sums.get(at) {
                Some(sum) => sums::propagate(network, board, sum, &mut scratch.extremes),
                None => {
                    let automaton = &model.automata[at - sums.len()];
                    automata::propagate(network, board, automaton, &mut scratch.layers)
                }
            });
        } else {
            return Ok(());
        }
    }
}
