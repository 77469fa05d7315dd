use std::array::from_fn;
use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::weights::Weights;
use super::*;
use crate::shared::rules::Rules;
use crate::testing::oracles::skyscrapers as oracle;
use crate::{Budget, Cancel, Cell, Clues, Grid, Simd, Solver, Status, Verdict};

const EACH_WAY: [Learning; 3] = [Learning::Never, Learning::Always, Learning::WhenStuck];

fn from_clues(clues: &[u8]) -> Skyscrapers {
    Skyscrapers::new(Clues::new(clues.to_vec()).unwrap())
}

fn blank(size: usize) -> Skyscrapers {
    from_clues(&vec![0; 4 * size])
}

fn first(most: usize, search: &mut dyn Search) -> Vec<Grid> {
    let mut meter = Budget::unlimited().start();
    std::iter::from_fn(|| search.next(&mut meter).unwrap()).take(most).collect()
}

fn sorted(search: &mut dyn Search) -> Vec<Grid> {
    let mut all = first(usize::MAX, search);
    all.sort();
    all
}

fn count(puzzle: &Skyscrapers, learning: Learning) -> (u64, bool) {
    puzzle.count(
        u64::MAX,
        &Settings { learning, ..Settings::default() },
        &mut Budget::unlimited().start(),
    )
}

/// The verdict within a number of nodes, with its solutions checked by the rules.
fn verdict(puzzle: &Skyscrapers, nodes: u64) -> Verdict {
    let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(nodes));
    let verdict = solver.solve(&puzzle.clone().into()).verdict;
    for solution in [verdict.solution(), verdict.other()].into_iter().flatten() {
        assert!(puzzle.violations(solution).is_empty(), "{puzzle:?}");
    }
    verdict
}

#[test]
fn every_way_agrees_with_the_oracle_at_every_size() {
    let mut random = Random::seed_from_u64(1);
    for size in 2..=16 {
        let mut tally = [0; 3];
        // Enough towers that the oracle can list every Latin square that they allow.
        let towers = [0.0, 0.2, 0.35, 0.45, 0.5, 0.55, 0.55, 0.6][size.clamp(4, 11) - 4];
        let towers = if size > 12 { 0.67 } else { towers };
        for round in 0..if size < 9 { 60 } else { 18 } {
            let square = oracle::latin_square(size, &mut random);
            let clues = [0.05, 0.3, 0.8][round % 3];
            let mut puzzle = oracle::hide(&square, clues, towers, &mut random);
            if random.random_bool(0.4) {
                puzzle = oracle::disturb(&puzzle, &mut random);
            }
            let expected = oracle::solutions(&puzzle);
            tally[expected.len().min(2)] += 1;
            for learning in [Learning::Never, Learning::Always] {
                assert_eq!(sorted(&mut *puzzle.search(learning)), expected, "{puzzle:?}");
            }
            assert_eq!(sorted(&mut Backtracker::restless(&puzzle)), expected, "{puzzle:?}");
            assert_eq!(count(&puzzle, Learning::WhenStuck), (expected.len() as u64, true));
        }
        assert!(!tally.contains(&0), "none, one and many at size {size}: {tally:?}");
    }
}

/// These are beyond the oracle and meet many contradictions, so the ways check each other.
#[test]
fn changing_subtrees_neither_loses_nor_repeats_a_solution() {
    let mut random = Random::seed_from_u64(4);
    for (size, towers) in
        [(6, 0.0), (7, 0.1), (8, 0.18), (9, 0.24), (10, 0.28), (11, 0.32)].repeat(2)
    {
        let puzzle =
            oracle::hide(&oracle::latin_square(size, &mut random), 1.0, towers, &mut random);
        let learnt = sorted(&mut *puzzle.search(Learning::Always));
        assert!(!learnt.is_empty() && learnt.iter().all(|grid| puzzle.violations(grid).is_empty()));
        assert_eq!(sorted(&mut Backtracker::restless(&puzzle)), learnt, "{puzzle:?}");
    }
}

#[test]
fn the_full_clue_sets_of_size_four_have_their_known_counts() {
    let mut squares: BTreeMap<Vec<u8>, Vec<Grid>> = BTreeMap::new();
    for square in oracle::solutions(&blank(4)) {
        squares.entry(oracle::clues_of(&square)).or_default().push(square);
    }
    for learning in EACH_WAY {
        let mut tally = BTreeMap::new();
        for (clues, expected) in &squares {
            let found = sorted(&mut *from_clues(clues).search(learning));
            assert_eq!(&found, expected);
            *tally.entry(found.len()).or_insert(0) += 1;
        }
        assert_eq!(tally, BTreeMap::from([(1, 372), (2, 34), (4, 28), (6, 4)]));
    }
}

#[test]
fn a_board_with_no_clue_has_every_latin_square() {
    for (size, squares) in [(1, 1), (2, 2), (3, 12), (4, 576)] {
        for learning in EACH_WAY {
            assert_eq!(count(&blank(size), learning), (squares, true));
        }
    }
    assert_eq!(count(&blank(5), Learning::WhenStuck), (161_280, true));
}

#[test]
fn degenerate_boards_get_their_verdicts() {
    for (size, learning) in [1, 2, 8, 9, 16].into_iter().flat_map(|n| EACH_WAY.map(|way| (n, way)))
    {
        let alone = u64::from(size == 1);
        for clue in [1, size as u8] {
            assert_eq!(count(&from_clues(&vec![clue; 4 * size]), learning), (alone, true));
        }
        let all_equal = blank(size).with_givens(Grid::filled(size, size, 1)).unwrap();
        assert_eq!(count(&all_equal, learning), (alone, true));

        let mut staircase = vec![0; 4 * size];
        staircase[0] = size as u8;
        let found = first(1, &mut *from_clues(&staircase).search(learning));
        assert!((0..size).all(|row| usize::from(found[0][Cell::new(row, 0)]) == row + 1));
    }
}

#[test]
fn large_open_boards_take_few_nodes() {
    let mut random = Random::seed_from_u64(2);
    for size in 9..=16 {
        for (clues, towers) in [(1.0, 0.0), (0.2, 0.0), (0.0, 0.0), (1.0, 0.2), (0.3, 0.45)] {
            let square = oracle::latin_square(size, &mut random);
            let puzzle = oracle::hide(&square, clues, towers, &mut random);
            assert!(verdict(&puzzle, 50_000).solution().is_some(), "{puzzle:?}");
            let disturbed = oracle::disturb(&puzzle, &mut random);
            assert_ne!(verdict(&disturbed, 50_000).status(), Status::Unknown, "{disturbed:?}");
        }
    }
}

#[test]
fn a_board_crowded_with_large_clues_takes_bounded_work() {
    let puzzle = from_clues(&[
        3, 3, 0, 0, 11, 0, 12, 9, 0, 0, 0, 0, 0, 10, 0, 0, 2, 6, 0, 0, 2, 11, 0, 0, 7, 0, 0, 12, 8,
        0, 12, 5, 0, 0, 6, 2, 11, 7, 0, 0, 0, 4, 11, 0, 0, 0, 9, 0, 8, 0, 0, 10, 0, 4, 9, 7, 0, 0,
        0, 8, 0, 9, 0, 10,
    ]);
    assert_eq!(verdict(&puzzle, ALLOWANCE + 30_000).status(), Status::Multiple);
}

#[test]
fn a_clue_weighs_each_height_as_listing_every_line_does() {
    const SIZE: usize = 5;
    let mut random = Random::seed_from_u64(7);
    let mut chance = |height| if height < SIZE { random.random_range(0.1..1.0) } else { 0.0 };
    let line: [Weights; SIZE] = from_fn(|_| Weights(from_fn(&mut chance)));
    for clue in 1..=SIZE {
        let mut expected = [[0.0; SIZE]; SIZE];
        for number in 0..SIZE.pow(SIZE as u32) {
            let towers: [usize; SIZE] = from_fn(|depth| number / SIZE.pow(depth as u32) % SIZE);
            let tallest = |count: usize| towers[..count].iter().copied().max();
            let seen = (0..SIZE).filter(|&depth| Some(towers[depth]) > tallest(depth)).count();
            let may_differ =
                |depth| Some(towers[depth]) != tallest(depth) && tallest(depth + 1) >= Some(depth);
            for cell in (0..SIZE).filter(|_| seen == clue && (0..SIZE).all(may_differ)) {
                let others = (0..SIZE).filter(|&other| other != cell);
                expected[cell][towers[cell]] +=
                    others.map(|other| line[other].0[towers[other]]).product::<f32>();
            }
        }
        for (reply, expected) in beliefs::viewed(&line, clue).iter().zip(expected) {
            let is_near =
                |(found, expected): (&f32, f32)| (found - expected).abs() <= expected * 1e-4;
            assert!(reply.0.iter().zip(expected).all(is_near), "{:?} for {expected:?}", reply.0);
        }
    }
}

#[test]
fn every_instruction_set_finds_the_same_solutions_in_the_same_order() {
    let mut random = Random::seed_from_u64(3);
    for size in 1..=16 {
        let puzzle = oracle::hide(&oracle::latin_square(size, &mut random), 0.8, 0.1, &mut random);
        let puzzle = puzzle.into();
        let run = |simd| {
            let mut solutions = Solver::new().with_simd(simd).solutions(&puzzle);
            (solutions.by_ref().take(20).collect::<Vec<_>>(), solutions.into_count())
        };
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(run(simd), run(Simd::Baseline));
        }
    }
}

#[test]
fn cancelling_stops_a_count_that_would_never_end() {
    for learning in EACH_WAY {
        let cancel = Cancel::new();
        let mut meter = Budget::unlimited().with_cancel(&cancel).start();
        let settings = Settings { learning, ..Settings::default() };
        std::thread::scope(|scope| {
            let counting = scope.spawn(|| blank(16).count(u64::MAX, &settings, &mut meter));
            cancel.cancel();
            assert!(!counting.join().unwrap().1);
        });
    }
}

/// The puzzle reflected in its falling diagonal, or else from top to bottom. The two in turn go
/// through all eight symmetries.
#[cfg(feature = "formats")]
fn reflect(puzzle: &Skyscrapers, diagonally: bool) -> Skyscrapers {
    let size = puzzle.size();
    let mut sides: Vec<Vec<u8>> = puzzle.clues().values().chunks(size).map(Vec::from).collect();
    if diagonally {
        sides.rotate_left(2);
    } else {
        sides.swap(0, 1);
        sides[2..].iter_mut().for_each(|side| side.reverse());
    }
    let givens = Grid::from_fn(size, size, |cell| {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = if diagonally { (column, row) } else { (size - 1 - row, column) };
        puzzle.givens()[Cell::new(row, column)]
    });
    from_clues(&sides.concat()).with_givens(givens).unwrap()
}

#[test]
#[cfg(feature = "formats")]
#[ignore = "needs the corpus"]
fn every_corpus_puzzle_takes_few_nodes_in_every_orientation() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/corpus/skyscrapers");
    let mut checked = 0;
    for file in std::fs::read_dir(folder).unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let record: serde_json::Value = serde_json::from_str(line).unwrap();
            let Ok(crate::Puzzle::Skyscrapers(mut puzzle)) = line.parse() else { panic!("{line}") };
            for turn in 0..8 {
                let status = verdict(&puzzle, 10_000).status().to_string();
                assert_eq!(record["status"], status, "turn {turn} of {line}");
                puzzle = reflect(&puzzle, turn % 2 == 0);
            }
            checked += 1;
        }
    }
    assert!(checked > 5000, "only {checked} puzzles were read");
}
