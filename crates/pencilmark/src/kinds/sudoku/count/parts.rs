//! A puzzle that is too loose to count in one go is divided by the digit in a cell, and the parts
//! are shared among threads.

use super::boxes::Digits;
use super::chutes::Chutes;
use super::product;
use crate::ground::budget::Meter;
use crate::ground::values::ones;
use crate::kinds::sudoku::lanes;
use crate::shared::search::Settings;
use crate::{Classic, Status};

/// So many solutions are visited in the time that it takes to list the plans.
const FEW: u64 = 200;
/// The most parts that are counted between two looks at the total.
const MOST_AT_ONCE: usize = 1024;

/// A puzzle that stands for `weight` puzzles with as many solutions each.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) puzzle: Classic,
    pub(super) weight: u64,
}

/// What came of a part: solutions, or smaller parts.
#[derive(Default)]
struct Outcome {
    found: u64,
    parts: Vec<Part>,
    is_cut_short: bool,
    nodes: u64,
}

/// How many solutions were found, stopping at `enough` or more, and whether that is all. `None` if
/// the kernel got stuck.
pub(crate) fn count(
    puzzle: &Classic,
    enough: u64,
    settings: &Settings,
    meter: &mut Meter,
) -> Option<(u64, bool)> {
    let (visited, is_all) = lanes::count(puzzle, enough.min(FEW), meter)?;
    if is_all || visited < FEW || enough <= FEW {
        return Some((visited, is_all));
    }
    let (mut waiting, mut found, mut counted) = (vec![Part { puzzle: *puzzle, weight: 1 }], 0, 0);
    while !waiting.is_empty() {
        // The batch grows with the work done, so that little is wasted past the limit. It does not
        // depend on the threads, so neither do the counters.
        let batch = waiting.split_off(waiting.len().saturating_sub(MOST_AT_ONCE.min(1 + counted)));
        let work = |part: &Part| part.count(enough - found, settings, meter.clone());
        for outcome in settings.threads.map(&batch, work) {
            found = outcome.found.saturating_add(found);
            if meter.nodes(outcome.nodes).is_err() || outcome.is_cut_short || found >= enough {
                return Some((found.max(visited), false));
            }
            counted += usize::from(outcome.parts.is_empty());
            waiting.extend(outcome.parts);
        }
    }
    Some((found, true))
}

impl Part {
    fn count(&self, enough: u64, settings: &Settings, mut meter: Meter) -> Outcome {
        let (before, mut outcome) = (meter.counters.nodes, Outcome::default());
        if meter.nodes(FEW).is_err() {
            outcome.is_cut_short = true;
        } else if let Some(chutes) = Chutes::new(&candidates(&self.puzzle))
            && let Some(stacks) = product::order(&chutes)
        {
            let enough = enough.div_ceil(self.weight);
            let (found, is_all) = product::count(&chutes, stacks, enough, &mut meter);
            (outcome.found, outcome.is_cut_short) = (found.saturating_mul(self.weight), !is_all);
        } else {
            outcome.parts = self.divided(settings);
        }
        Outcome { nodes: meter.counters.nodes - before, ..outcome }
    }

    /// By the cell with the fewest candidates in the loosest box. Digits that no given uses can
    /// trade places in any solution, so one stands for them all.
    pub(super) fn divided(&self, settings: &Settings) -> Vec<Self> {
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
        let part = |(digit, times): (usize, u32)| {
            let mut puzzle = self.puzzle;
            puzzle.0[lanes::index(number, place)] = digit as u8 + 1;
            Self { puzzle, weight: self.weight * u64::from(times) }
        };
        let mut parts = Vec::from_iter(known.chain(unused).map(part));
        // Dividing an impossible part would go on for long, and find nothing.
        let puzzles = Vec::from_iter(parts.iter().map(|part| part.puzzle));
        let mut outcomes = lanes::solve_classics(&settings.for_any(), &puzzles).into_iter();
        parts.retain(|_| outcomes.next().is_some_and(|it| it.status != Status::None));
        parts
    }
}

/// By box and place, the digits that the givens leave to each cell.
fn candidates(puzzle: &Classic) -> [[Digits; 9]; 9] {
    let given = |index: usize| 1 << puzzle.0[index] >> 1;
    let houses = |index: usize| [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
    let mut taken = [0; 27];
    for index in 0..81 {
        houses(index).into_iter().for_each(|house| taken[house] |= given(index));
    }
    let left = |index: usize| match given(index) {
        0 => houses(index).into_iter().fold(511, |left, house| left & !taken[house]),
        digit => digit,
    };
    std::array::from_fn(|number| std::array::from_fn(|place| left(lanes::index(number, place))))
}
