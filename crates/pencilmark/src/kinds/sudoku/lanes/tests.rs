use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::{Budget, Cancel, Classic, Judgement, Puzzle, Simd, Solver, Status};

/// Needs dozens of guesses, so that blame affects the choice of cell.
const HARD: &[u8; 81] =
    b"......64...2....1.9....5..7.7...4.3.....1......8..6..2.4..3..............3.7...29";

/// Box 1 has only the three cells of row 2 left for the digits 1 to 4. Nothing clashes, and
/// singles and locked candidates do not see it.
const CROWDED_TRIAD: &[u8; 81] =
    b"...1234...........567............................................................";

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

fn fits(grid: &[u8; 81], cell: usize, digit: u8) -> bool {
    (0..81).all(|other| grid[other] != digit || !sees(cell, other))
}

/// Up to `most` solutions, by plain backtracking with the digits tried in `order`.
fn oracle(grid: &mut [u8; 81], order: &[u8], most: usize, found: &mut Vec<[u8; 81]>) {
    let options = |cell| order.iter().filter(|&&digit| fits(grid, cell, digit)).count();
    let Some(cell) = (0..81).filter(|&cell| grid[cell] == 0).min_by_key(|&cell| options(cell))
    else {
        return found.push(*grid);
    };
    for &digit in order {
        if found.len() < most && fits(grid, cell, digit) {
            grid[cell] = digit;
            oracle(grid, order, most, found);
            grid[cell] = 0;
        }
    }
}

fn expected_status(puzzle: &Classic) -> Status {
    let (mut grid, mut found) = (puzzle.0, Vec::new());
    if (0..81).all(|cell| grid[cell] == 0 || fits(&grid, cell, grid[cell])) {
        oracle(&mut grid, &[1, 2, 3, 4, 5, 6, 7, 8, 9], 2, &mut found);
    }
    [Status::None, Status::Unique, Status::Multiple][found.len()]
}

/// The same puzzle with its bands, lines and digits shuffled.
fn shuffled(puzzle: &Classic, random: &mut Random) -> Classic {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(random);
        bands.iter_mut().for_each(|band| band.shuffle(random));
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits[1..].shuffle(random);
    Classic(std::array::from_fn(|i| {
        digits[usize::from(puzzle.0[rows[i / 9] * 9 + columns[i % 9]])]
    }))
}

/// Puzzles with no, one and many solutions, full grids and clashing givens among them.
fn assorted(count: usize) -> Vec<Classic> {
    let random = &mut Random::seed_from_u64(9);
    let mut full = Vec::new();
    oracle(&mut [0; 81], &[5, 3, 8, 1, 9, 2, 7, 4, 6], 1, &mut full);
    let puzzle = |_| {
        let mut grid = shuffled(&Classic(full[0]), random).0;
        let kept = *[0.33, 0.4, 0.45, 0.6, 1.0].choose(random).unwrap();
        grid.iter_mut().for_each(|digit| *digit *= u8::from(random.random_bool(kept)));
        let (cell, digit) = (random.random_range(0..81), random.random_range(1..=9));
        if fits(&grid, cell, digit) || random.random_bool(0.1) {
            grid[cell] = digit;
        }
        Classic(grid)
    };
    (0..count).map(puzzle).collect()
}

/// Easy puzzles, with hard, impossible and empty ones spread among them.
fn uneven() -> Vec<Classic> {
    let random = &mut Random::seed_from_u64(10);
    let mut puzzles = assorted(150);
    for line in [HARD, CROWDED_TRIAD, &[b'.'; 81]] {
        puzzles.extend((0..12).map(|_| shuffled(&Classic::from_line(line).unwrap(), random)));
    }
    puzzles.shuffle(random);
    puzzles
}

fn solvers() -> impl Iterator<Item = Solver> {
    let levels = Simd::ALL.iter().filter(|level| level.is_available());
    levels.map(|&level| Solver::new().with_simd(level))
}

#[test]
fn every_level_agrees_with_the_oracle() {
    let classics = assorted(300);
    let expected: Vec<Status> = classics.iter().map(expected_status).collect();
    for status in [Status::None, Status::Unique, Status::Multiple] {
        assert!(expected.iter().filter(|&&found| found == status).count() > 25, "few are {status}");
    }
    let puzzles: Vec<Puzzle> = classics.into_iter().map(Puzzle::from).collect();
    for solver in solvers() {
        let outcomes = solver.solve_batch(&puzzles);
        assert_eq!(outcomes.len(), puzzles.len());
        for ((puzzle, batched), &status) in puzzles.iter().zip(outcomes).zip(&expected) {
            for verdict in [batched.verdict, solver.solve(puzzle).verdict] {
                assert_eq!(verdict.status(), status, "{solver:?} on {puzzle:?}");
                assert!(verdict.other().is_none() || verdict.other() != verdict.solution());
                for solution in verdict.solution().into_iter().chain(verdict.other()) {
                    assert_eq!(puzzle.check(solution), Judgement::Correct);
                }
            }
        }
    }
}

#[test]
fn outcomes_depend_on_neither_level_nor_neighbours() {
    let puzzles = uneven();
    let together = Solver::new().solve_classics(&puzzles);
    for solver in solvers() {
        assert_eq!(solver.solve_classics(&puzzles), together);
        for (puzzle, outcome) in puzzles.iter().zip(&together) {
            assert_eq!(solver.solve_classics(&[*puzzle]), [*outcome]);
            assert_eq!(solver.solve(&(*puzzle).into()), Solver::new().solve(&(*puzzle).into()));
        }
    }
}

/// Tests the lane arithmetic of AVX-512 where there is none. It is slow to compile, so it is
/// left to the Arm build.
#[cfg(target_arch = "aarch64")]
#[test]
fn outcomes_are_the_same_in_32_lanes() {
    let (solver, puzzles) = (Solver::new(), uneven());
    let neon = fearless_simd::Level::new().as_neon().unwrap();
    let wide = super::batch::solve::<_, fearless_simd::u16x32<_>>(neon, &solver.settings, &puzzles);
    assert_eq!(wide, solver.solve_classics(&puzzles));
}

#[test]
fn a_crowded_triad_is_refuted_in_few_nodes() {
    let random = &mut Random::seed_from_u64(11);
    let trap = Classic::from_line(CROWDED_TRIAD).unwrap();
    let copies: Vec<Classic> = (0..200).map(|_| shuffled(&trap, random)).collect();
    let outcomes = Solver::new().solve_classics(&copies);
    assert_eq!(outcomes.len(), copies.len());
    for (copy, batched) in copies.iter().zip(outcomes) {
        let alone = Solver::new().solve(&(*copy).into());
        assert_eq!((batched.status(), alone.verdict.status()), (Status::None, Status::None));
        assert!(batched.counters().nodes < 400 && alone.counters.nodes < 150, "{batched:?}");
    }
}

#[test]
fn any_stops_at_the_first_solution() {
    let puzzles = uneven();
    let first = Solver::new().with_any(true).solve_classics(&puzzles);
    assert_eq!(first.len(), puzzles.len());
    for (first, proved) in first.iter().zip(Solver::new().solve_classics(&puzzles)) {
        let status = if proved.status() == Status::None { Status::None } else { Status::Solved };
        assert_eq!((first.status(), first.other()), (status, None));
    }
}

#[test]
fn a_spent_budget_gives_unknown() {
    let hard = Classic::from_line(HARD).unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    for budget in [Budget::unlimited().with_nodes(3), Budget::unlimited().with_cancel(&cancel)] {
        let solver = Solver::new().with_budget(budget);
        assert_eq!(solver.solve(&hard.into()).verdict.status(), Status::Unknown);
        let outcomes = solver.solve_classics(&[hard; 40]);
        assert_eq!(outcomes.iter().filter(|o| o.status() == Status::Unknown).count(), 40);
    }
}

#[test]
fn counts_agree_with_the_oracle_on_every_level() {
    let mut random = Random::seed_from_u64(20);
    let hard = Classic::from_line(HARD).unwrap();
    let solution = Puzzle::from(hard).solve().solution().unwrap().values().try_into().unwrap();
    for round in 0..30 {
        let mut grid = shuffled(&Classic(solution), &mut random).0;
        (0..81).choose_multiple(&mut random, 48).into_iter().for_each(|cell| grid[cell] = 0);
        // One digit more, which is likely to be wrong.
        let blank = grid.iter().position(|&digit| digit == 0).unwrap();
        grid[blank] = (1..=9).find(|&it| round % 3 == 0 && fits(&grid, blank, it)).unwrap_or(0);
        let (puzzle, mut found) = (Puzzle::from(Classic(grid)), Vec::new());
        oracle(&mut grid, &[1, 2, 3, 4, 5, 6, 7, 8, 9], usize::MAX, &mut found);
        let best = Solver::new().count(&puzzle, None);
        assert_eq!((best.count, best.exact), (found.len() as u64, true));
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(Solver::new().with_simd(simd).count(&puzzle, None), best);
        }
        let limited = Solver::new().count(&puzzle, Some(3));
        assert_eq!((limited.count, limited.exact), (best.count.min(3), best.count <= 3));
    }
    let crowded = Solver::new().count(&Classic::from_line(CROWDED_TRIAD).unwrap().into(), None);
    assert_eq!((crowded.count, crowded.exact), (0, true));
}

/// Hard puzzles, and the same with one given fewer or one more, which the lanes search together.
#[test]
fn a_shared_search_agrees_with_the_oracle_under_any_budget() {
    let random = &mut Random::seed_from_u64(21);
    let mut shared = Vec::new();
    let harder =
        b"...7.2......8........5..238......6....8.6..2...7.3..1..2...9.414.56.......3....7.";
    for round in 0..600 {
        let mut grid = shuffled(&Classic::from_line(harder).unwrap(), random).0;
        let cell = (0..81).filter(|&cell| (grid[cell] == 0) == (round % 3 == 0)).choose(random);
        let digit = (1..=9).filter(|&digit| fits(&grid, cell.unwrap(), digit)).choose(random);
        grid[cell.unwrap()] = [digit.unwrap_or(0), 0, grid[cell.unwrap()]][round % 3];
        let puzzle = Puzzle::from(Classic(grid));
        let outcome = Solver::new().solve(&puzzle);
        // Alone, a search has two nodes at most for each guess.
        if outcome.counters.nodes <= 2 * outcome.counters.guesses + 1 {
            continue;
        }
        let verdict = &outcome.verdict;
        shared.push(verdict.status());
        assert_eq!(verdict.status(), expected_status(&Classic(grid)), "{puzzle:?}");
        assert!(verdict.other().is_none() || verdict.other() != verdict.solution());
        for solution in verdict.solution().into_iter().chain(verdict.other()) {
            assert_eq!(puzzle.check(solution), Judgement::Correct);
        }
        solvers().for_each(|solver| assert_eq!(solver.solve(&puzzle), outcome));
        let short = Budget::unlimited().with_nodes(outcome.counters.nodes - 1);
        assert_eq!(
            Solver::new().with_budget(short).solve(&puzzle).verdict.status(),
            Status::Unknown
        );
    }
    assert!(shared.len() >= 10 && shared.contains(&Status::Unique), "{shared:?}");
}
