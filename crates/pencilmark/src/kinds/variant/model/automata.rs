//! Lowering to an automaton.

use std::collections::BTreeMap;

use super::cells::CellSet;
use super::digits::{Digits, each_digit, only};
use super::lowered::Model;
use super::primitives::Automaton;
use crate::Cell;
use crate::ground::lists::Lists;

impl Model {
    /// The digits of the line lead, a `step` each, from one of the `starts` to a state that it
    /// `accepts`. The states that can be reached must be few.
    pub(crate) fn automaton<State: Copy + Ord>(
        &mut self,
        line: &[Cell],
        starts: impl IntoIterator<Item = State>,
        step: impl Fn(State, u32) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        let mut states: Vec<State> = starts.into_iter().collect();
        let mut numbers: BTreeMap<State, u32> = states.iter().copied().zip(0..).collect();
        let (starts, mut edges) = (states.len(), Lists::default());
        let mut leaving: Vec<(u32, Digits)> = Vec::new();
        while let Some(&state) = states.get(edges.count()) {
            for digit in each_digit(self.all_digits()) {
                let Some(next) = step(state, digit) else { continue };
                let number = *numbers.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() as u32 - 1
                });
                match leaving.last_mut() {
                    Some((last, digits)) if *last == number => *digits |= only(digit),
                    _ => leaving.push((number, only(digit))),
                }
            }
            edges.push(leaving.drain(..));
        }
        let cells: Vec<u8> = line.iter().map(|&cell| self.number(cell)).collect();
        self.automata.push(Automaton {
            crosses_itself: CellSet::of(&cells).len() as usize != cells.len(),
            cells,
            starts,
            accepting: states.into_iter().map(accepts).collect(),
            edges,
        });
    }
}
