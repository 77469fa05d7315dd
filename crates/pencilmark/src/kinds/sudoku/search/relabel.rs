//! Digits that the puzzle never mentions can trade places in any solution.
//!
//! So the learner looks only at solutions in which they rise along one row, and each of those
//! stands for all its relabellings. An empty jigsaw is then proved impossible once, not 9! times.

use super::cover::Cover;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::search::Search;
use crate::shared::search::learner::{Formula, Literal};
use crate::{Grid, Sudoku, Values};

/// The digits that no given uses, if there are no pencil marks to tell them apart.
pub(super) fn unused_digits(sudoku: &Sudoku) -> Vec<u8> {
    let used: Values = sudoku.givens().values().iter().copied().collect();
    let unused = Values::up_to(sudoku.size()) - used;
    unused.iter().filter(|_| sudoku.candidates().is_none()).collect()
}

/// Requires each of the `unused` digits to stand left of the next, in the row with least room.
pub(super) fn require_rising(unused: &[u8], cover: &Cover, formula: &mut Formula) {
    let [first, _, ..] = *unused else { return };
    let digit = |candidate: &Literal| cover.candidates[candidate.variable()].1;
    let rows = cover.families[1].iter().map(|&need| cover.suppliers.get(need.into()));
    let of_first = rows.filter(|places| digit(&places[0]) == first);
    let Some(places) = of_first.min_by_key(|places| places.len()) else { return };
    // All the unused digits have the same places, and a row's needs are numbered by digit.
    let row = usize::from(cover.families[1][places[0].variable()]) - usize::from(first);
    for pair in unused.windows(2) {
        let [lower, higher] = [0, 1].map(|at| cover.suppliers.get(row + usize::from(pair[at])));
        for (index, &place) in higher.iter().enumerate() {
            formula.clause(lower[..index].iter().copied().chain([!place]));
        }
    }
}

/// Follows each solution of a search with all its relabellings.
pub(super) struct Relabelled<S> {
    search: S,
    unused: Vec<u8>,
    /// What each of the unused digits was last written as.
    labels: Vec<u8>,
    original: Option<Grid>,
}

impl<S> Relabelled<S> {
    pub(super) fn new(search: S, unused: Vec<u8>) -> Self {
        Self { search, labels: unused.clone(), unused, original: None }
    }
}

impl<S: Search> Search for Relabelled<S> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        if let Some(original) = &self.original
            && next_permutation(&mut self.labels)
        {
            meter.node()?;
            let mut written: [u8; 32] = std::array::from_fn(|digit| digit as u8);
            for (&digit, &label) in self.unused.iter().zip(&self.labels) {
                written[usize::from(digit)] = label;
            }
            return Ok(Some(original.map(|digit| written[usize::from(digit) % 32])));
        }
        self.labels.clone_from(&self.unused);
        self.original = self.search.next(meter)?;
        Ok(self.original.clone())
    }
}

/// Moves to the next permutation in lexicographic order. Returns false after the last.
fn next_permutation(items: &mut [u8]) -> bool {
    let Some(rise) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    items[rise + 1..].reverse();
    let larger = rise + 1 + items[rise + 1..].partition_point(|&item| item < items[rise]);
    items.swap(rise, larger);
    true
}
