//! A puzzle that is too loose to count in one go is divided by the digit in a cell, and the cases
//! are shared among threads.

use super::boxes::candidates;
use super::chutes::Chutes;
use super::product;
use crate::ground::budget::Meter;
use crate::ground::values::ones;
use crate::kinds::sudoku::lanes;
use crate::shared::search::Settings;
use crate::{Classic, Status};

/// So many solutions are visited in the time that it takes to list the plans.
const FEW: u64 = 200;
/// The most cases that are counted between two looks at the total.
const MOST_AT_ONCE: usize = 1024;

/// A puzzle that stands for `weight` puzzles with as many solutions each.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) puzzle: Classic,
    pub(super) weight: u64,
}

/// What came of a case: solutions, or smaller cases.
#[derive(Default)]
struct Counted {
    found: u64,
    cases: Vec<Case>,
    is_cut_short: bool,
    nodes: u64,
}

/// How many solutions were found, stopping at `enough` or more, and whether that is all.
pub(crate) fn count(
    puzzle: &Classic,
    enough: u64,
    settings: &Settings,
    meter: &mut Meter,
) -> (u64, bool) {
    let visited = match lanes::count(puzzle, enough.min(FEW), meter) {
        Some((visited, is_all)) if is_all || visited < FEW || enough <= FEW => {
            return (visited, is_all);
        }
        Some((visited, _)) => visited,
        // The lanes got stuck in a dead branch, which the cases will leave out.
        None => 0,
    };
    let (mut waiting, mut found, mut counted) = (vec![Case { puzzle: *puzzle, weight: 1 }], 0, 0);
    while !waiting.is_empty() {
        // The batch grows with the work done, so that little is wasted past the limit. It does not
        // depend on the threads, so neither do the counters.
        let batch = waiting.split_off(waiting.len().saturating_sub(MOST_AT_ONCE.min(1 + counted)));
        let work = |case: &Case| case.count(enough - found, settings, meter.clone());
        let mut is_cut_short = false;
        for outcome in settings.threads.map(&batch, work) {
            found = outcome.found.saturating_add(found);
            is_cut_short |= meter.nodes(outcome.nodes).is_err() || outcome.is_cut_short;
            counted += usize::from(outcome.cases.is_empty());
            waiting.extend(outcome.cases);
        }
        if is_cut_short || found >= enough {
            return (found.max(visited), false);
        }
    }
    (found, true)
}

impl Case {
    fn count(&self, enough: u64, settings: &Settings, mut meter: Meter) -> Counted {
        let (before, mut outcome) = (meter.counters.nodes, Counted::default());
        if meter.nodes(FEW).is_err() {
            outcome.is_cut_short = true;
        } else if let Some(chutes) = Chutes::new(&candidates(&self.puzzle))
            && let Some(stacks) = product::order(&chutes)
        {
            let enough = enough.div_ceil(self.weight);
            let (found, is_all) = product::count(&chutes, stacks, enough, &mut meter);
            (outcome.found, outcome.is_cut_short) = (found.saturating_mul(self.weight), !is_all);
        } else {
            outcome.cases = self.divided(settings, &mut meter);
        }
        Counted { nodes: meter.counters.nodes - before, ..outcome }
    }

    /// By the cell with the fewest candidates in the loosest box. Digits that no given uses can
    /// trade places in any solution, so one stands for them all.
    pub(super) fn divided(&self, settings: &Settings, meter: &mut Meter) -> Vec<Self> {
        let cells = candidates(&self.puzzle);
        let room = |number: usize| {
            cells[number].iter().map(|it| u64::from(it.count_ones())).product::<u64>()
        };
        let open =
            (0..81).map(|at| (at / 9, at % 9)).filter(|&(n, p)| cells[n][p].count_ones() > 1);
        let best = open.max_by_key(|&(n, p)| (room(n), cells[n][p].count_zeros()));
        let (number, place) = best.expect("a loose puzzle has an open cell");

        let used = self.puzzle.0.iter().fold(0, |used, &digit| used | 1 << digit >> 1);
        let (known, unused) = (cells[number][place] & used, cells[number][place] & !used);
        let known = ones(known.into()).map(|digit| (digit, 1));
        let unused = ones(unused.into()).take(1).map(|digit| (digit, unused.count_ones()));
        let case = |(digit, times): (usize, u32)| {
            let mut puzzle = self.puzzle;
            puzzle.0[lanes::index(number, place)] = digit as u8 + 1;
            Self { puzzle, weight: self.weight * u64::from(times) }
        };
        let mut cases = Vec::from_iter(known.chain(unused).map(case));
        // Dividing an impossible case would go on for long, and find nothing.
        let puzzles = Vec::from_iter(cases.iter().map(|case| case.puzzle));
        let outcomes = lanes::solve_classics(&settings.for_any(), &puzzles);
        meter.counters.nodes += outcomes.iter().map(|it| it.counters.nodes).sum::<u64>();
        let mut outcomes = outcomes.into_iter();
        cases.retain(|_| outcomes.next().is_some_and(|it| it.status != Status::None));
        cases
    }
}
