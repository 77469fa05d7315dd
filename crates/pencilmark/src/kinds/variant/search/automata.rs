//! Propagating an automaton.

use fearless_simd::prelude::*;
use fearless_simd::{mask64x8, u64x8};

use super::board::Contradiction;
use super::pass::Pass;
use crate::ground::simd::each;
use crate::ground::values::ones;
use crate::kinds::variant::model::{Automaton, Digits};

/// As [`propagate`], with a lane for each digit and a word for a set of states.
#[inline(always)]
pub(super) fn propagate_small<S: Simd>(
    pass: &mut Pass<'_, S>,
    Automaton { cells, starts, accepting, .. }: &Automaton,
    successors: &[[u64; 16]],
    layers: &mut Vec<u64>,
) -> Result<(), Contradiction> {
    let none = u64x8::splat(pass.simd, 0);
    let mut states = (0..*starts).fold(0, |set, state| set | 1 << state);
    layers.clear();
    for &cell in cells {
        layers.push(states);
        let (mut next, mut allowed) = ([none; 2], none);
        for state in ones(states) {
            let (halves, _) = successors[state].as_chunks();
            next = each!(half in [0 1] => next[half] | u64x8::load_array_ref(pass.simd, &halves[half]));
        }
        for (half, next) in next.into_iter().enumerate() {
            let digits = mask64x8::from_bitmask(pass.simd, u64::from(pass.get(cell)) >> (8 * half));
            allowed |= digits.select(next, none);
        }
        states = allowed.to_array().iter().fold(0, |set, lane| set | lane);
    }
    states = ones(states).fold(0, |set, state| set | u64::from(accepting[state]) << state);
    for (&cell, &reached) in cells.iter().zip(layers.iter()).rev() {
        let (onward, mut supported) = (u64x8::splat(pass.simd, std::mem::take(&mut states)), 0);
        for state in ones(reached) {
            let (halves, _) = successors[state].as_chunks();
            let [low, high] = each!(half in [0 1] => {
                (u64x8::load_array_ref(pass.simd, &halves[half]) & onward).simd_ne(0).to_bitmask()
            });
            let digits = (low | high << 8) as Digits & pass.get(cell);
            supported |= digits;
            states |= u64::from(digits != 0) << state;
        }
        pass.narrow(cell, supported)?;
    }
    Ok(())
}

/// A forward pass finds the states that can be reached before each cell. A backward pass keeps
/// those that lead on to an accepting state, and the digits by which they do.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    pass: &mut Pass<'_, S>,
    Automaton { cells, starts, accepting, edges, .. }: &Automaton,
    layers: &mut Vec<u64>,
) -> Result<(), Contradiction> {
    let words = accepting.len().div_ceil(64);
    layers.clear();
    layers.resize(words * (cells.len() + 1), 0);
    (0..*starts).for_each(|state| layers[state / 64] |= 1 << (state % 64));
    for (at, &cell) in cells.iter().enumerate() {
        let ((here, next), digits) = (layers[at * words..].split_at_mut(words), pass.get(cell));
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
        let ((here, next), digits) = (layers[at * words..].split_at_mut(words), pass.get(cell));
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
        pass.narrow(cell, supported)?;
    }
    Ok(())
}
