//! Parts of a model, laid out as the vector code reads them.

use fearless_simd::mask16x32;
use fearless_simd::prelude::*;

use super::vector::{SHEET, Sheet, Wide, sheets, store};
use crate::ground::simd::each;
use crate::ground::values::ones;
use crate::kinds::variant::model::{Automaton, Digits, Model};

/// For each sheet and cell, all ones in the lanes of the cell's peers.
#[inline(always)]
pub(super) fn sight<S: Simd>(simd: S, model: &Model) -> Vec<Sheet> {
    let sheets = sheets(model.peers.len());
    let (mut sight, none) = (Vec::with_capacity(sheets * model.peers.len()), Wide::splat(simd, 0));
    for sheet in 0..sheets {
        for peers in &model.peers {
            let part = |at: usize| peers.0.get(at / 2).map_or(0, |word| word >> (at % 2 * 32));
            let masks = each!(at < 3 => mask16x32::from_bitmask(simd, part(3 * sheet + at)));
            let mut lanes = Sheet([0; SHEET]);
            store(each!(at < 3 => masks[at].select(!none, none)), &mut lanes.0);
            sight.push(lanes);
        }
    }
    sight
}

/// For each 32 houses, and each place in a house, the cells at that place. The lanes past the last
/// house repeat the first.
pub(super) fn house_cells(model: &Model) -> Vec<[u16; 32]> {
    let mut members = Vec::with_capacity(model.houses.len().div_ceil(32) * model.size);
    for houses in model.houses.chunks(32) {
        for place in 0..model.size {
            let mut cells = [houses[0][place].into(); 32];
            cells.iter_mut().zip(houses).for_each(|(cell, house)| *cell = house[place].into());
            members.push(cells);
        }
    }
    members
}

/// If an automaton has at most 64 states: for each state and digit, the state that follows, as a bit.
pub(super) fn successors(automaton: &Automaton) -> Vec<[u64; 16]> {
    let by_digit = |leaving: &[(u32, Digits)]| {
        let mut next = [0; 16];
        leaving.iter().for_each(|&(to, by)| ones(by.into()).for_each(|lane| next[lane] = 1 << to));
        next
    };
    if automaton.accepting.len() > 64 {
        Vec::new()
    } else {
        automaton.edges.iter().map(by_digit).collect()
    }
}
