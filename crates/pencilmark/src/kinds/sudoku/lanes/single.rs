//! One puzzle, with a box in each lane, so that the whole board is nine vectors.
//!
//! ```text
//!   lane    0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//!   box     0  1  2  -    3  4  5  -    6  7  8  -    -  -  -  -
//! ```
//!
//! A band is 64 bits, so the neighbours of all boxes are fetched by cheap shuffles.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::branch;
use super::deduce::{Triads, allowed, any, counted, loose, narrow, triads};
use super::together::Quest;
use super::transpose::{CANDIDATES, SavedLane, WORDS};
use super::words::{ALL, ONE, index};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::{dispatch, each};
use crate::shared::search::{Found, Searchable, Settings};
use crate::{Budget, Classic, Grid, Sudoku};

/// The lanes that hold a box. The others stay zero.
const USED: u64 = 0x777;
/// If the lanes find nothing in so many rounds, the search goes on alone where it left off.
const SHARED_ROUNDS: u32 = 150;
/// The count rule is used after this many backtracks.
const PATIENCE: u32 = 16;
/// After this many backtracks, the puzzle goes to the general search.
const MOST_BACKTRACKS: u32 = 4096;

/// How a kernel leaves a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// It found this many solutions: as many as were wanted, or all that there are.
    Found(usize),
    /// The puzzle needs stronger deductions than this kernel has.
    Stuck,
}

/// The solutions that settle the verdict. The counters are left in the meter.
pub(crate) fn first_solutions(
    settings: &Settings,
    puzzle: &Classic,
    meter: &mut Meter,
) -> Result<Found, Stopped> {
    let mut solutions = [*puzzle; 2];
    match run(settings, puzzle, &mut solutions[..settings.solutions_wanted()], PATIENCE, meter)? {
        End::Found(count) => {
            let grid =
                |which: usize| (which < count).then(|| Grid::from_values(9, solutions[which].0));
            Ok(Found([grid(0), grid(1)]))
        }
        // The last resort is the general search, which learns from its failures.
        End::Stuck => {
            Found::by(&mut *Sudoku::from(*puzzle).search(settings.learning), settings, meter)
        }
    }
}

/// Whether deduction with the count rule shows, with no guess, that there is no solution.
#[cold]
pub(super) fn is_refuted_by_counting(settings: &Settings, puzzle: &Classic) -> bool {
    let mut one_node = Budget::unlimited().with_nodes(1).start();
    run(settings, puzzle, &mut [*puzzle], 0, &mut one_node) == Ok(End::Found(0))
}

/// Runs the kernel, which uses the count rule after `patience` backtracks.
#[inline(never)]
fn run(
    settings: &Settings,
    puzzle: &Classic,
    solutions: &mut [Classic],
    patience: u32,
    meter: &mut Meter,
) -> Result<End, Stopped> {
    dispatch!(settings.simd.level_or_best(), simd => solve(simd, puzzle, solutions, patience, meter))
}

/// The board, as one vector for each of the nine places in a box.
type Cells<S> = [u16x16<S>; 9];

const fn lane_of(number: usize) -> usize {
    number / 3 * 4 + number % 3
}

/// The lane of the box that is `down` bands and `right` stacks on from the one in `lane`.
const fn neighbour(lane: usize, down: usize, right: usize) -> usize {
    let (band, stack) = (lane / 4, lane % 4);
    let band = if band < 3 { (band + down) % 3 } else { band };
    let stack = if stack < 3 { (stack + right) % 3 } else { stack };
    band * 4 + stack
}

/// Gives each box the triads of its [`neighbour`].
#[inline(always)]
fn shifted<S: Simd, const DOWN: usize, const RIGHT: usize>(
    triads: [u16x16<S>; 3],
) -> [u16x16<S>; 3] {
    each!(i < 3 => {
        let words = triads[i].to_array();
        let shifted = each!(lane < 16 => words[neighbour(lane, DOWN, RIGHT)]);
        u16x16::simd_from(triads[i].token(), shifted)
    })
}

enum Progress {
    Failed,
    Solved,
    Stalled,
}

/// Sweeps until nothing changes.
#[inline(always)]
fn settle<S: Simd>(cells: &mut Cells<S>, count: bool) -> Progress {
    let mut now = triads(cells);
    loop {
        let beside = [shifted::<S, 0, 1>(now.across), shifted::<S, 0, 2>(now.across)];
        let below = [shifted::<S, 1, 0>(now.down), shifted::<S, 2, 0>(now.down)];
        let mut room =
            Triads { across: allowed(beside[0], beside[1]), down: allowed(below[0], below[1]) };
        if count {
            let across = counted(each!(i < 3 => now.across[i] & room.across[i]));
            let down = counted(each!(i < 3 => now.down[i] & room.down[i]));
            each!(i < 3 => (room.across[i], room.down[i]) = (room.across[i] & across[i], room.down[i] & down[i]));
        }
        let (before, clash);
        (*cells, clash) = narrow(*cells, room);
        (before, now) = (now, triads(cells));

        // If a line has no place for a digit, neither have its boxes. So only boxes need be
        // checked.
        if (clash | (any(now.across) ^ ALL)).simd_eq(0).to_bitmask() & USED != USED {
            return Progress::Failed;
        }
        let changes =
            each!(i < 3 => (now.across[i] ^ before.across[i]) | (now.down[i] ^ before.down[i]));
        if any(changes).simd_eq(0).all_true() {
            let least = each!(i < 3 => cells[3 * i].min(cells[3 * i + 1]).min(cells[3 * i + 2]));
            return match least[0].min(least[1]).min(least[2]).simd_eq(0).to_bitmask() & USED {
                1.. => Progress::Failed,
                0 if loose(&now).simd_eq(0).all_true() => Progress::Solved,
                0 => Progress::Stalled,
            };
        }
    }
}

/// Fills `solutions` as far as the puzzle has any.
#[inline(always)]
fn solve<S: Simd>(
    simd: S,
    puzzle: &Classic,
    solutions: &mut [Classic],
    patience: u32,
    meter: &mut Meter,
) -> Result<End, Stopped> {
    let mut cells = load(simd, puzzle);
    let mut weights = each!(place < 9 => u16x16::simd_from(simd, BLAMELESS[place]));
    let mut stack: Vec<Cells<S>> = Vec::new();
    let (mut found, mut backtracks, mut may_share) = (0, 0, true);
    loop {
        meter.node()?;
        match settle(&mut cells, backtracks >= patience) {
            Progress::Stalled => {
                meter.guess();
                guess(&mut cells, &weights, &mut stack);
                continue;
            }
            Progress::Solved => {
                unload(&cells, &mut solutions[found]);
                found += 1;
            }
            Progress::Failed => weights = each!(i < 9 => branch::blamed(cells[i], weights[i])),
        }
        if may_share && found < solutions.len() && is_hard(backtracks, stack.len()) {
            may_share = false;
            if let Some(more) = share(&stack, &weights, &mut solutions[found..], meter)? {
                return Ok(End::Found(found + more));
            }
        }
        match stack.pop() {
            Some(_) if backtracks == MOST_BACKTRACKS => return Ok(End::Stuck),
            Some(untried) if found < solutions.len() => cells = untried,
            _ => return Ok(End::Found(found)),
        }
        backtracks += 1;
        if backtracks.is_multiple_of(branch::HALF_LIFE) {
            for weight in weights.iter_mut().flat_map(|vector| vector.as_mut_slice()) {
                *weight = branch::halved(*weight);
            }
        }
    }
}

/// Whether enough of the search seems to be left to fill the lanes of a batch. A shallower search is
/// nearly over. A deeper or a later one may need the count rule, which the lanes lack.
#[inline(always)]
fn is_hard(backtracks: u32, depth: usize) -> bool {
    (8..PATIENCE).contains(&backtracks) && (5..12).contains(&depth)
}

/// Lets the lanes of a batch search the boards of the stack together. Returns how many `solutions`
/// they filled, or `None` if they got stuck.
#[inline(always)]
fn share<S: Simd>(
    stack: &[Cells<S>],
    weights: &Cells<S>,
    solutions: &mut [Classic],
    meter: &mut Meter,
) -> Result<Option<usize>, Stopped> {
    let mut untried = Vec::with_capacity(64);
    for cells in stack {
        untried.push(in_reading_order(cells));
    }
    let enough = solutions.len() as u64;
    match (Quest {
        untried,
        weights: Some(in_reading_order(weights)),
        enough,
        solutions,
        most_barren_rounds: SHARED_ROUNDS,
    })
    .run(meter)
    {
        Some((found, false)) if found < enough => Err(Stopped),
        ended => Ok(ended.map(|(found, _)| found as usize)),
    }
}

#[inline(always)]
fn in_reading_order<S: Simd>(cells: &Cells<S>) -> SavedLane {
    let mut board = [0; WORDS];
    for (place, words) in cells.iter().map(|vector| vector.to_array()).enumerate() {
        each!(number < 9 => board[index(number, place)] = words[lane_of(number)]);
    }
    board
}

#[inline(always)]
fn guess<S: Simd>(cells: &mut Cells<S>, weights: &Cells<S>, stack: &mut Vec<Cells<S>>) {
    let name = branch::name_of(branch::best_of(*cells, *weights).reduce_max());
    let zero = u16x16::splat(cells[0].token(), 0);
    let is_named = each!(i < 9 => (weights[i] & branch::NAME).simd_eq(branch::blameless(name)));
    let chosen = each!(i < 9 => is_named[i].select(cells[i], zero));
    let others = each!(i < 9 => super::deduce::rest(chosen[i]));
    if stack.is_empty() {
        stack.reserve(32);
    }
    stack.push(each!(i < 9 => cells[i] ^ chosen[i] ^ others[i]));
    *cells = each!(i < 9 => cells[i] ^ others[i]);
}

const BLAMELESS: [[u16; 16]; 9] = {
    let (mut weights, mut cell) = ([[0; 16]; 9], 0);
    while cell < 81 {
        weights[cell % 9][lane_of(cell / 9)] = branch::blameless(index(cell / 9, cell % 9));
        cell += 1;
    }
    weights
};

#[inline(always)]
fn load<S: Simd>(simd: S, puzzle: &Classic) -> Cells<S> {
    each!(place < 9 => {
        let mut words = [0; 16];
        each!(number < 9 => words[lane_of(number)] = CANDIDATES[usize::from(puzzle.0[index(number, place)] % 16)]);
        u16x16::simd_from(simd, words)
    })
}

#[inline(always)]
fn unload<S: Simd>(cells: &Cells<S>, solution: &mut Classic) {
    for (place, vector) in cells.iter().enumerate() {
        let digits = ((*vector - ONE).count_ones() + 1).to_array();
        each!(number < 9 => solution.0[index(number, place)] = digits[lane_of(number)] as u8);
    }
}
