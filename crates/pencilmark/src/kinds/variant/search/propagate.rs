//! Running the propagators that are due, cheapest first, until none is.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::board::{Board, Contradiction};
use super::network::{Network, Propagators, Sort};
use super::pass::Pass;
use super::{automata, houses, pairs, sums, tables};
use crate::ground::values::ones;

/// The room that propagators work in, and what they report.
#[derive(Default)]
pub(super) struct Scratch {
    extremes: Vec<sums::Extremes>,
    layers: Vec<u64>,
    /// The propagator that was running at the latest contradiction.
    pub(super) culprit: Option<(Sort, usize)>,
}

/// All ones in each word of a set of propagators in turn.
const WORDS: [[u64; 8]; 8] = {
    let (mut words, mut at) = ([[0; 8]; 8], 0);
    while at < 8 {
        words[at][at] = !0;
        at += 1;
    }
    words
};

/// Runs `$work` for the number of each propagator of a sort that is due, of `$count`. It gives
/// whether the propagator has drawn all that follows from its own changes.
macro_rules! each_due {
    ($pass:ident, $due:ident, $scratch:ident, $sort:expr, $count:expr, $number:ident => $work:expr) => {
        for half in 0..2 {
            let word = 2 * $sort as usize + half;
            for bit in ones($due[word]) {
                let others = !(u64x8::load_array_ref($pass.simd, &WORDS[word]) & 1 << bit);
                let mut $number = 64 * half + bit;
                $pass.due &= others;
                while $number < $count {
                    $scratch.culprit = Some(($sort, $number));
                    if $work? && $count <= Propagators::BITS {
                        $pass.due &= others;
                    }
                    $number += Propagators::BITS;
                }
            }
        }
    };
}

/// It is compiled once for each instruction set, however many callers it has.
#[inline(never)]
pub(super) fn propagate<S: Simd>(
    simd: S,
    network: &Network,
    board: &mut Board,
    scratch: &mut Scratch,
) -> Result<(), Contradiction> {
    simd.vectorize(
        #[inline(always)]
        || run(&mut Pass::new(simd, network, board), scratch),
    )
}

#[inline(always)]
fn run<S: Simd>(pass: &mut Pass<'_, S>, scratch: &mut Scratch) -> Result<(), Contradiction> {
    let model = &pass.network.model;
    let mut is_pair_due = false;
    loop {
        scratch.culprit = None;
        // Changes run along a chain of pairs more cheaply than the board is settled.
        if !is_pair_due || pass.due.to_array()[..2] == [0; 2] {
            pass.settle()?;
        }
        let due = pass.due.to_array();
        let is_due = |sort: Sort| due[2 * sort as usize] | due[2 * sort as usize + 1] != 0;
        is_pair_due = is_due(Sort::Pair);
        if is_pair_due {
            each_due!(pass, due, scratch, Sort::Pair, model.pairs.len(), at => {
                pairs::propagate(pass, &model.pairs[at]).map(|()| true)
            });
        } else if houses::propagate(pass, &mut scratch.culprit)? {
            continue;
        } else if is_due(Sort::Table) {
            each_due!(pass, due, scratch, Sort::Table, model.tables.len(), at => {
                let table = &model.tables[at];
                tables::propagate(pass, table).map(|()| table.distinct)
            });
        } else if is_due(Sort::Line) {
            each_due!(pass, due, scratch, Sort::Line, pass.network.lines(), at => {
                propagate_line(pass, at, scratch)
            });
        } else if is_due(Sort::House) {
            each_due!(pass, due, scratch, Sort::House, model.houses.len(), at => {
                pass.point(&model.houses[at], model.all_digits());
                Ok(false)
            });
        } else {
            return Ok(());
        }
    }
}

/// Runs a sum or an automaton. Gives whether it has drawn all that follows from its own changes.
#[inline(always)]
pub(super) fn propagate_line<S: Simd>(
    pass: &mut Pass<'_, S>,
    line: usize,
    scratch: &mut Scratch,
) -> Result<bool, Contradiction> {
    match pass.network.model.automata.get(line) {
        Some(automaton) => {
            match (&pass.network.successors[line][..], &mut scratch.layers) {
                ([], layers) => automata::propagate(pass, automaton, layers)?,
                (next, layers) => automata::propagate_small(pass, automaton, next, layers)?,
            }
            Ok(!automaton.crosses_itself)
        }
        None => {
            let sum = &pass.network.sums[line - pass.network.model.automata.len()];
            if scratch.extremes.len() < sum.members.len() {
                scratch.extremes.resize(sum.members.len(), Default::default());
            }
            sums::propagate(pass, sum, &mut scratch.extremes)
        }
    }
}
