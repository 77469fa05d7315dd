//! Aligned exclusion: list the ways to fill two or three cells, and drop each that repeats a value
//! in a house or empties a cell that sees them all. A candidate that no way uses is false.

use super::techniques::{ALIGNED_PAIR, ALIGNED_TRIPLE};
use crate::budget::{Meter, Stopped};
use crate::latin::reason::Board;
use crate::{Candidate, Cell, Premises, Rating, Step, Values};

/// The first exclusion among `N` cells. Its `cells` are those, and its `candidates` all those of
/// the *witnesses*, the cells that would be emptied.
pub(super) fn aligned<const N: usize>(
    board: &Board,
    rating: Rating,
    meter: &Meter,
) -> Result<Option<Step>, Stopped> {
    let geometry = board.geometry();
    let small = board.open_cells().filter(|(_, values)| (2..=N).contains(&values.len()));
    let small: Vec<Cell> = small.map(|(cell, _)| cell).collect();
    let open: Vec<Cell> = board.open_cells().map(|(cell, _)| cell).collect();
    let mut search = Search { board, open: &open, chosen: Vec::new(), size: N };
    for (place, &first) in open.iter().enumerate() {
        meter.poll()?;
        let witnesses: Vec<Cell> =
            small.iter().copied().filter(|&cell| geometry.sees(cell, first)).collect();
        if let Some((remove, premises)) = search.choose(place, &witnesses) {
            let technique = if N == 2 { ALIGNED_PAIR } else { ALIGNED_TRIPLE };
            return Ok(Some(Step { technique, rating, place: Vec::new(), remove, premises }));
        }
    }
    Ok(None)
}

struct Search<'a> {
    board: &'a Board,
    open: &'a [Cell],
    chosen: Vec<Cell>,
    size: usize,
}

impl Search<'_> {
    /// Adds the open cell at `place`. `witnesses` see it and all that were chosen before.
    fn choose(&mut self, place: usize, witnesses: &[Cell]) -> Option<(Vec<Candidate>, Premises)> {
        self.chosen.push(self.open[place]);
        let found = if self.chosen.len() == self.size {
            self.exclude(witnesses)
        } else {
            let mut fewer = Vec::with_capacity(witnesses.len());
            (place + 1..self.open.len()).find_map(|next| {
                let sees = |cell: &&Cell| self.board.geometry().sees(**cell, self.open[next]);
                fewer.clear();
                fewer.extend(witnesses.iter().filter(sees));
                // One witness alone shows nothing that a subset or a wing does not.
                if fewer.len() < 2 { None } else { self.choose(next, &fewer) }
            })
        };
        self.chosen.pop();
        found
    }

    fn exclude(&self, witnesses: &[Cell]) -> Option<(Vec<Candidate>, Premises)> {
        let board = self.board;
        let mut used = [Values::NONE; 3];
        self.each_filling(&mut [0; 3], 0, witnesses, &mut used);
        let unused = self.chosen.iter().zip(used).flat_map(|(&cell, used)| {
            (board.candidates(cell) - used).iter().map(move |value| Candidate { cell, value })
        });
        let remove: Vec<Candidate> = unused.collect();
        if remove.is_empty() || !self.is_aligned() {
            return None;
        }
        let all = self.chosen.iter().fold(Values::NONE, |all, &cell| all | board.candidates(cell));
        let mut witnesses = witnesses.to_vec();
        witnesses.retain(|&cell| (board.candidates(cell) - all).is_empty());
        let candidates = board.candidates_in(&witnesses);
        Some((remove, Premises { cells: self.chosen.clone(), candidates, ..Premises::default() }))
    }

    /// The scale counts a triple only if one of its cells is small and sees an earlier one.
    fn is_aligned(&self) -> bool {
        let &[a, b, c] = &self.chosen[..] else { return true };
        let sees = |x, y| self.board.geometry().sees(x, y);
        [[a, b, c], [b, c, a], [c, a, b]].into_iter().any(|[small, x, y]| {
            self.board.candidates(small).len() <= 3 && (sees(small, x) || sees(small, y))
        })
    }

    /// Notes in `used` the values of each way to fill the cells from `depth` on.
    fn each_filling(
        &self,
        values: &mut [u8; 3],
        depth: usize,
        witnesses: &[Cell],
        used: &mut [Values; 3],
    ) {
        let (board, cell) = (self.board, self.chosen[depth]);
        let mut allowed = board.candidates(cell);
        let mut taken = Values::NONE;
        for (&earlier, &value) in self.chosen[..depth].iter().zip(&*values) {
            taken = taken | Values::only(value);
            if board.geometry().sees(earlier, cell) {
                allowed = allowed - Values::only(value);
            }
        }
        for left in witnesses.iter().map(|&witness| board.candidates(witness) - taken) {
            if left.0 & left.0.wrapping_sub(1) == 0 {
                allowed = allowed - left;
            }
        }
        if depth + 1 < self.size {
            for value in allowed.iter() {
                values[depth] = value;
                self.each_filling(values, depth + 1, witnesses, used);
            }
        } else if !allowed.is_empty() {
            used[depth] = used[depth] | allowed;
            (0..depth).for_each(|cell| used[cell] = used[cell] | Values::only(values[cell]));
        }
    }
}
