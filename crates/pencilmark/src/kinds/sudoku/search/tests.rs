//! Every way of searching, against the oracle.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::testing::oracles::sudoku::{self as oracle, blank};
use crate::{Budget, Cancel, Cell, Grid, Simd, Solver, Status, Values};

const WAYS: [Learning; 3] = [Learning::WhenStuck, Learning::Always, Learning::Never];

/// The first `limit` solutions, sorted. The budget turns a heavy tail into a failure.
fn listed(search: &mut dyn Search, limit: usize) -> Vec<Grid> {
    let mut meter = Budget::unlimited().with_nodes(200_000).start();
    let next = || search.next(&mut meter).expect("within the budget");
    let mut found: Vec<Grid> = std::iter::from_fn(next).take(limit).collect();
    found.sort();
    found
}

fn first_two(sudoku: &Sudoku) -> Vec<Grid> {
    let found = listed(&mut *sudoku.search(Learning::WhenStuck), 2);
    assert!(found.iter().all(|solution| oracle::is_solution(sudoku, solution)), "{sudoku:?}");
    assert!(found.len() < 2 || found[0] != found[1]);
    found
}

/// A puzzle of a random variant, at times spoilt by one changed given.
fn random_puzzle(high: usize, wide: usize, random: &mut impl Rng) -> Sudoku {
    let size = high * wide;
    let (mut sudoku, mut solution) = (blank(high, wide), oracle::full(high, wide, random));
    if random.random_ratio(1, 4) {
        sudoku = sudoku.with_diagonal(true);
        solution = first_two(&sudoku).pop().unwrap_or(solution);
    }
    if random.random_ratio(1, 3) {
        sudoku = oracle::jigsaw(&sudoku, &solution, random);
    }
    let mut share = random.random_range(0.0..0.2) + [0.0, 0.2, 0.35, 0.42, 0.48][size / 4];
    if random.random_ratio(1, 4) {
        sudoku = sudoku.with_candidates(oracle::marks(&solution, 0.6, random)).unwrap();
        share *= 0.7;
    }
    let mut givens = oracle::givens(&solution, share, random);
    if random.random_ratio(1, 4) {
        let [row, column, digit] = [(); 3].map(|()| random.random_range(0..size));
        givens.set(Cell::new(row, column), digit as u8 + 1);
    }
    sudoku.with_givens(givens)
}

#[test]
fn every_variant_has_the_solutions_of_the_oracle() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let small = [(1, 1), (1, 2), (3, 1), (2, 2), (1, 5), (2, 3), (3, 2), (2, 4), (3, 3)];
    let shapes = small.repeat(4).into_iter().chain([(2, 5), (3, 4), (4, 3), (4, 4)]);
    let mut none_one_many = [0; 3];
    for (high, wide) in shapes.cycle().take(1200) {
        let sudoku = random_puzzle(high, wide, &mut random);
        let Some(expected) = oracle::solutions(&sudoku, 300) else { continue };
        none_one_many[expected.len().min(2)] += 1;
        for way in WAYS {
            assert_eq!(listed(&mut *sudoku.search(way), 301), expected, "{way:?} {sudoku:?}");
        }
        // So short an allowance hands over between one solution and the next.
        let (quick, learner) = (Backtrack::new(&sudoku), || learning::learner(&sudoku));
        let allowance = random.random_range(1..12);
        let mut hasty = HandOver::new(Learning::WhenStuck, allowance, quick, learner);
        assert_eq!(listed(&mut hasty, 301), expected, "{allowance} {sudoku:?}");
    }
    assert!(none_one_many.iter().all(|&puzzles| puzzles > 100), "{none_one_many:?}");
}

#[test]
fn blank_boards_have_their_published_counts() {
    let boards = [
        (blank(1, 1), 1),
        (blank(1, 1).with_diagonal(true), 1),
        (blank(1, 2), 2),
        (blank(1, 3).with_diagonal(true), 0),
        (blank(2, 2), 288),
        (blank(2, 2).with_diagonal(true), 48),
        (blank(1, 4), 576),
        (blank(1, 5).with_diagonal(true), 960),
    ];
    for ((sudoku, count), way) in boards.iter().flat_map(|board| WAYS.map(|way| (board, way))) {
        let found = listed(&mut *sudoku.search(way), usize::MAX);
        assert_eq!((found.len(), BTreeSet::from_iter(found).len()), (*count, *count), "{sudoku:?}");
    }
}

#[test]
fn blank_boards_of_every_size_are_filled() {
    for (size, diagonal) in (4..=Sudoku::MAX_SIZE).flat_map(|size| [(size, false), (size, true)]) {
        let (high, wide) = Sudoku::default_box(size);
        assert_eq!(first_two(&blank(high, wide).with_diagonal(diagonal)).len(), 2);
    }
}

#[test]
fn boards_of_one_digit_or_no_candidates_have_no_solution() {
    for (side, way) in (2..=5).flat_map(|side| WAYS.map(|way| (side, way))) {
        let size = side * side;
        let ones = blank(side, side).with_givens(Grid::filled(size, size, 1));
        let bare = blank(side, side).with_candidates(Grid::filled(size, size, Values::NONE));
        assert_eq!(listed(&mut *ones.search(way), 1), []);
        assert_eq!(listed(&mut *bare.unwrap().search(way), 1), []);
    }
}

#[test]
fn half_filled_large_boards_are_solved() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for (high, wide) in [(4, 5), (4, 6), (5, 5), (5, 5), (1, 23)] {
        let solution = first_two(&blank(high, wide)).remove(0);
        let sudoku = blank(high, wide).with_givens(oracle::givens(&solution, 0.45, &mut random));
        assert_ne!(first_two(&sudoku), []);
    }
}

/// Thirteen cells of a row share twelve digits, or thirteen rows share twelve columns for a digit.
#[test]
fn pigeonholes_are_seen_exactly() {
    for (holes, solutions) in [(12, 0), (13, 2)] {
        let (all, few, most) = (Values::up_to(20), Values::up_to(holes), Values::up_to(19));
        let crowded = |at: Cell| if at.row() == 3 && at.column() < 13 { few } else { all };
        let fish = |at: Cell| if at.row() < 13 && at.column() >= holes { most } else { all };
        for marks in [Grid::from_fn(20, 20, crowded), Grid::from_fn(20, 20, fish)] {
            assert_eq!(first_two(&blank(1, 20).with_candidates(marks).unwrap()).len(), solutions);
        }
    }
}

/// Two rows trade one cell, so the two cells would hold the same digit in one column.
#[test]
fn an_impossible_jigsaw_is_refuted_at_every_size() {
    for size in 2..=Sudoku::MAX_SIZE {
        let mut regions = Grid::from_fn(size, size, |at| at.row() as u8);
        regions.set(Cell::new(size - 1, size / 2), size as u8 - 2);
        regions.set(Cell::new(size - 2, size / 2), size as u8 - 1);
        assert_eq!(first_two(&blank(1, size).with_regions(regions).unwrap()), []);
    }
}

#[test]
fn every_instruction_set_takes_the_same_steps() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);

    for (high, wide) in [(3, 4), (4, 3), (4, 4)].repeat(10) {
        let givens = oracle::givens(&oracle::full(high, wide, &mut random), 0.38, &mut random);
        let puzzle = blank(high, wide).with_givens(givens).into();
        let expected = Solver::new().solve(&puzzle);
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(Solver::new().with_simd(simd).solve(&puzzle), expected, "{simd}");
        }
    }
}

#[test]
fn a_spent_budget_gives_unknown_and_never_none() {
    let cancel = Cancel::new();
    cancel.cancel();
    let budgets = [Budget::unlimited().with_nodes(20), Budget::unlimited().with_cancel(&cancel)];
    for (budget, learning) in budgets.iter().flat_map(|budget| WAYS.map(|way| (budget, way))) {
        for side in [4, 5] {
            let solver = Solver::new().with_budget(budget.clone()).with_learning(learning);
            let outcome = solver.solve(&blank(side, side).into());
            assert_eq!(outcome.verdict.status(), Status::Unknown);
            assert!(outcome.counters.nodes <= 20);
        }
    }
}
