//! Aligned exclusion: list the ways to fill two or three cells, and drop each that repeats a value
//! in a house or empties a *witness*, a cell that sees them all. A candidate that no way uses is
//! false.

use crate::Technique;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;
use crate::ground::words::list;
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::latin::reason::chains::Keep;
use crate::shared::latin::reason::wording::{cells_of, either, outcome, values_in};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Rating, Step, Values};

pub(crate) const ALIGNED_PAIR: Technique =
    Technique::new("aligned-pair-exclusion", "Aligned pair exclusion")
        .of(Family::AlmostLockedSets, Basis::Cells);
pub(crate) const ALIGNED_TRIPLE: Technique =
    Technique::new("aligned-triple-exclusion", "Aligned triple exclusion")
        .of(Family::AlmostLockedSets, Basis::Cells);

/// A cell and its candidates.
type Open = (Cell, Values);

/// The first exclusion among `N` cells, or the first that starts at each cell. Its `cells` are
/// those, and its `candidates` all those of the witnesses.
pub(crate) fn find<const N: usize>(
    board: &CandidateGrid,
    (rating, keep): (Rating, Keep),
    meter: &Meter,
) -> Result<Vec<Step>, Stopped> {
    let (open, mut steps): (Vec<Open>, _) = (board.open_cells().collect(), Vec::new());
    let mut search = Search::<N> { board, witnesses: Vec::new(), others: Vec::new() };
    for (place, &first) in open.iter().enumerate() {
        meter.poll()?;
        search.look_from(first.0, &open[place + 1..]);
        if let Some((remove, premises)) = search.choose([first; N], 1, u128::MAX, 0) {
            let technique = if N == 2 { ALIGNED_PAIR } else { ALIGNED_TRIPLE };
            steps.push(Step { technique, rating, place: Vec::new(), remove, premises });
            if keep == Keep::Shortest {
                break;
            }
        }
    }
    Ok(steps)
}

/// The search for the groups that start with one cell.
struct Search<'a, const N: usize> {
    board: &'a CandidateGrid,
    /// The possible witnesses: the cells that the first cell sees, and that have at most `N`
    /// candidates. No cell sees more than 128.
    witnesses: Vec<Open>,
    /// The cells that may join it, each with a bit for every one of those witnesses that it sees.
    others: Vec<(Open, u128)>,
}

/// One witness alone shows nothing that a subset or a wing does not.
fn are_several(witnesses: u128) -> bool {
    witnesses & witnesses.wrapping_sub(1) != 0
}

impl<const N: usize> Search<'_, N> {
    fn look_from(&mut self, first: Cell, later: &[Open]) {
        let (board, geometry) = (self.board, self.board.geometry());
        let peers = board.open_peers(first).map(|cell| (cell, board.candidates(cell)));
        self.witnesses.clear();
        self.witnesses.extend(peers.filter(|(_, values)| (2..=N).contains(&values.len())));
        self.others.clear();
        if self.witnesses.len() < 2 {
            return;
        }
        let mut in_house = [0_u128; 80];
        for (bit, &(cell, _)) in self.witnesses.iter().enumerate() {
            geometry
                .memberships(cell)
                .iter()
                .for_each(|membership| in_house[usize::from(membership.house)] |= 1 << bit);
        }
        for &other in later {
            let memberships = geometry
                .memberships(other.0)
                .iter()
                .map(|membership| in_house[usize::from(membership.house)]);
            // A witness that lies in all of this cell's houses is the cell itself, and does not
            // count.
            let (any, all) =
                memberships.fold((0, u128::MAX), |(any, all), bits| (any | bits, all & bits));
            if are_several(any & !all) {
                self.others.push((other, any & !all));
            }
        }
    }

    /// Chooses the cells of `group` from place `filled` on, among `others[from..]`. `seen` has a
    /// bit for each witness that sees all the cells chosen so far.
    fn choose(
        &self,
        mut group: [Open; N],
        filled: usize,
        seen: u128,
        from: usize,
    ) -> Option<(Vec<Candidate>, Premises)> {
        if filled == N {
            return self.exclude(group, seen);
        }
        let others = self.others.iter().enumerate().skip(from);
        others.filter(|(_, other)| are_several(seen & other.1)).find_map(
            |(place, &(other, sees))| {
                group[filled] = other;
                self.choose(group, filled + 1, seen & sees, place + 1)
            },
        )
    }

    fn exclude(&self, group: [Open; N], seen: u128) -> Option<(Vec<Candidate>, Premises)> {
        let all = group.iter().fold(Values::NONE, |all, open| all | open.1);
        let places = ones(seen as u64).chain(ones((seen >> 64) as u64).map(|bit| bit + 64));
        let witnesses = places.map(|bit| self.witnesses[bit]);
        let witnesses = witnesses.filter(|&(_, values)| (values - all).is_empty());
        let (count, pooled) = witnesses
            .clone()
            .fold((0, Values::NONE), |(count, pooled), open| (count + 1, pooled | open.1));
        if count < 2 || self.count_free(&group, pooled) > 1 {
            return None;
        }
        let pools: Vec<Values> = witnesses.clone().map(|open| open.1).collect();
        let mut used = [Values::NONE; N];
        self.each_filling(&group, &pools, ([Values::NONE; N], 0), &mut used);
        if used == group.map(|open| open.1) || !self.is_aligned(&group) {
            return None;
        }
        let unused = group.iter().zip(used).flat_map(|(&(cell, values), used)| {
            (values - used).iter().map(move |value| Candidate { cell, value })
        });
        let candidates =
            self.board.candidates_in(&witnesses.map(|open| open.0).collect::<Vec<_>>());
        let cells = group.map(|open| open.0).to_vec();
        Some((unused.collect(), Premises { cells, candidates, ..Premises::default() }))
    }

    /// How many cells have a value that is neither `pooled` in the witnesses nor wanted by a cell of
    /// the group that they see. Such a cell can lose a candidate, but is no help in ruling out
    /// another's. So with two of them, the group shows nothing that a smaller one does not.
    fn count_free(&self, group: &[Open; N], pooled: Values) -> usize {
        let is_free = |&&(cell, values): &&Open| {
            let seen = group.iter().filter(|other| self.board.geometry().sees(cell, other.0));
            !seen.fold(values - pooled, |left, other| left - other.1).is_empty()
        };
        group.iter().filter(is_free).count()
    }

    /// Sudoku Explainer accepts a triple only if one of its cells could be a witness of another.
    fn is_aligned(&self, group: &[Open; N]) -> bool {
        let sees_one = |cell| group.iter().any(|other| self.board.geometry().sees(cell, other.0));
        N == 2 || group.iter().any(|&(cell, values)| values.len() <= N && sees_one(cell))
    }

    /// Goes through every valid way to complete the first `filled` values of `filling`, and adds
    /// the values of each to `used`.
    fn each_filling(
        &self,
        group: &[Open; N],
        witnesses: &[Values],
        (mut filling, filled): ([Values; N], usize),
        used: &mut [Values; N],
    ) {
        let ((cell, mut allowed), mut taken) = (group[filled], Values::NONE);
        for (earlier, &value) in group[..filled].iter().zip(&filling) {
            taken = taken | value;
            allowed = allowed
                - if self.board.geometry().sees(earlier.0, cell) { value } else { Values::NONE };
        }
        for left in witnesses.iter().map(|&values| values - taken) {
            allowed = allowed - if are_several(left.0.into()) { Values::NONE } else { left };
        }
        if filled + 1 < N {
            for value in allowed.iter() {
                filling[filled] = Values::only(value);
                self.each_filling(group, witnesses, (filling, filled + 1), used);
            }
        } else if !allowed.is_empty() {
            filling[filled] = allowed;
            *used = std::array::from_fn(|place| used[place] | filling[place]);
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let witness =
        |cell| format!("{cell} is {}", either(values_in(&premises.candidates, cell).iter()));
    let witnesses: Vec<String> = cells_of(&premises.candidates).into_iter().map(witness).collect();
    Some(format!(
        "{}. Any such way to fill {} repeats a value in a house, or empties a cell that sees them: {}.",
        outcome(step),
        list(&premises.cells),
        witnesses.join("; ")
    ))
}
