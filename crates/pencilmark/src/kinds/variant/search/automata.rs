//! Propagating an automaton.

use super::board::{Board, Contradiction};
use super::network::Network;
use crate::ground::values::ones;
use crate::kinds::variant::model::Automaton;

/// A forward pass finds the states that can be reached before each cell. A backward pass keeps
/// those that lead on to an accepting state, and the digits by which they do.
#[inline(always)]
pub(super) fn propagate(
    network: &Network,
    board: &mut Board,
    Automaton { cells, starts, accepting, edges }: &Automaton,
    layers: &mut Vec<u64>,
) -> Result<(), Contradiction> {
    let words = accepting.len().div_ceil(64);
    layers.clear();
    layers.resize(words * (cells.len() + 1), 0);
    (0..*starts).for_each(|state| layers[state / 64] |= 1 << (state % 64));
    for (at, &cell) in cells.iter().enumerate() {
        let ((here, next), digits) = (layers[at * words..].split_at_mut(words), board.get(cell));
        for (word, &states) in here.iter().enumerate() {
            for &(to, by) in ones(states).flat_map(|bit| edges.get(64 * word + bit)) {
                next[to as usize / 64] |= u64::from(by & digits != 0) << (to % 64);
            }
        }
    }
    for (word, states) in layers[cells.len() * words..].iter_mut().enumerate() {
        ones(*states).for_each(|bit| *states ^= u64::from(!accepting[64 * word + bit]) << bit);
    }
    for (at, &cell) in cells.iter().enumerate().rev() {
        let ((here, next), digits) = (layers[at * words..].split_at_mut(words), board.get(cell));
        let mut supported = 0;
        for (word, states) in here.iter_mut().enumerate() {
            for bit in ones(*states) {
                let leads_on = |to: u32| next[to as usize / 64] >> (to % 64) & 1;
                let leaving = edges.get(64 * word + bit).iter();
                let onward =
                    digits & leaving.fold(0, |set, &(to, by)| set | (by * leads_on(to) as u16));
                supported |= onward;
                *states ^= u64::from(onward == 0) << bit;
            }
        }
        board.narrow(network, cell, supported)?;
    }
    Ok(())
}
