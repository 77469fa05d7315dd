use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::shared::rules::Rules;
use crate::shared::search::Learning;
use crate::testing::oracles::hitori as oracle;
use crate::{Budget, Cancel, Cell, Grid, Hitori, Puzzle, Solver, Status, Verdict};

const EVERY_WAY: [Learning; 3] = [Learning::WhenStuck, Learning::Always, Learning::Never];

fn solver(learning: Learning) -> Solver {
    Solver::new().with_learning(learning)
}

fn both_conventions(numbers: Grid<u16>) -> [Hitori; 2] {
    [true, false].map(|spare| Hitori::new(numbers.clone()).with_spare_shading(spare))
}

/// Numbers drawn at random, some of them missing.
fn scattered(rows: usize, columns: usize, random: &mut Random) -> Grid<u16> {
    let highest = rows.max(columns) as u16 + random.random_range(0..3);
    let lowest = random.random_range(0..2);
    Grid::from_fn(rows, columns, |_| random.random_range(lowest..=highest))
}

/// Different numbers, but for pairs of twins in about `percent` of the cells.
fn paired(side: usize, percent: usize, random: &mut Random) -> Grid<u16> {
    let mut numbers = Grid::filled(side, side, 0);
    let mut pairs = 0;
    while usize::from(pairs) * 200 < side * side * percent {
        let [line, a, b] = [(); 3].map(|()| random.random_range(0..side));
        let across = random.random();
        let pair = [a, b].map(|at| if across { Cell::new(line, at) } else { Cell::new(at, line) });
        if a != b && pair.iter().all(|&cell| numbers[cell] == 0) {
            pairs += 1;
            pair.into_iter().for_each(|cell| numbers.set(cell, pairs));
        }
    }
    numbers
}

/// Sets of `twins` equal numbers along the rows, on cells that touch only at their corners. Only the
/// rule of connection stands in the way of a solution.
fn chequered(side: usize, twins: &[usize], random: &mut Random) -> Grid<u16> {
    let mut numbers = Grid::filled(side, side, 0);
    let mut number = 0;
    for row in 0..side {
        let mut free: Vec<usize> = (row % 2..side).step_by(2).collect();
        free.shuffle(random);
        while !free.is_empty() {
            number += 1;
            let set = free.split_off(free.len().saturating_sub(*twins.choose(random).unwrap()));
            set.into_iter().for_each(|column| numbers.set(Cell::new(row, column), number));
        }
    }
    numbers
}

/// A Latin square in which up to `tries` cells of a legal shading repeat a white number.
fn planted(side: usize, tries: usize, random: &mut Random) -> Grid<u16> {
    let blank = Hitori::new(Grid::filled(side, side, 0));
    let mut shading = Grid::filled(side, side, Hitori::WHITE);
    let mut cells: Vec<Cell> = shading.iter().map(|(cell, _)| cell).collect();
    cells.shuffle(random);
    for &cell in cells.iter().take(tries) {
        shading.set(cell, Hitori::SHADED);
        if !blank.violations(&shading).is_empty() {
            shading.set(cell, Hitori::WHITE);
        }
    }
    let mut orders = [(); 2].map(|()| (0..side).collect::<Vec<_>>());
    orders.iter_mut().for_each(|order| order.shuffle(random));
    let latin = |cell: Cell| ((orders[0][cell.row()] + orders[1][cell.column()]) % side + 1) as u16;
    Grid::from_fn(side, side, |cell| {
        let in_line = |other: &&Cell| other.row() == cell.row() || other.column() == cell.column();
        let whites = cells.iter().filter(in_line).filter(|&&other| shading[other] == Hitori::WHITE);
        match shading[cell] {
            Hitori::WHITE => latin(cell),
            _ => latin(**whites.collect::<Vec<_>>().choose(random).unwrap()),
        }
    })
}

/// Every way of searching lists and counts exactly `expected`, and starts with a lean solution.
fn assert_solutions(hitori: &Hitori, expected: &[Grid]) {
    let puzzle = Puzzle::from(hitori.clone());
    for learning in EVERY_WAY {
        let mut found: Vec<Grid> = solver(learning).solutions(&puzzle).map(|it| it.0).collect();
        assert!(found.first().is_none_or(|first| oracle::is_lean(hitori, first.values())));
        found.sort();
        assert_eq!(found, expected, "{hitori:?} {learning:?}");
        for limit in [1, 3, u64::MAX] {
            let count = solver(learning).count(&puzzle, Some(limit));
            let all = expected.len() as u64;
            assert_eq!((count.count, count.exact), (all.min(limit), all <= limit), "{hitori:?}");
        }
    }
}

/// Checks both conventions against the oracle, and that each met no, one and many solutions.
fn assert_agreement(grids: impl Iterator<Item = Grid<u16>>) {
    let mut met = [[0; 3]; 2];
    for numbers in grids {
        for (hitori, met) in both_conventions(numbers).iter().zip(&mut met) {
            let expected = oracle::solutions(hitori);
            assert_solutions(hitori, &expected);
            met[expected.len().min(2)] += 1;
        }
    }
    assert!(met.as_flattened().iter().all(|&cases| cases >= 5), "{met:?}");
}

#[test]
fn small_rectangles_agree_with_the_oracle() {
    let random = &mut Random::seed_from_u64(1);
    assert_agreement((0..1500).map(|case| scattered(case % 5 + 1, case / 5 % 5 + 1, random)));
}

#[test]
fn planted_and_paired_grids_agree_with_the_oracle() {
    let random = &mut Random::seed_from_u64(2);
    assert_agreement((0..120).map(|case| match case % 3 {
        0 => paired(5, 70, random),
        side => planted(4 + side, 36, random),
    }));
}

#[test]
fn degenerate_boards_agree_with_the_oracle() {
    let sizes = [(1, 1), (1, 2), (2, 1), (1, 3), (1, 9), (9, 1), (2, 2), (2, 7), (3, 3), (4, 4)];
    for (rows, columns) in sizes {
        for number in [0, 1, u16::MAX] {
            for hitori in both_conventions(Grid::filled(rows, columns, number)) {
                assert_solutions(&hitori, &oracle::solutions(&hitori));
            }
        }
    }
}

#[test]
fn the_largest_degenerate_boards_get_their_verdicts() {
    let count = |rows, columns, number| {
        both_conventions(Grid::filled(rows, columns, number))
            .map(|hitori| Solver::new().count(&hitori.into(), Some(1000)).count)
    };
    assert_eq!(count(100, 100, 0), [1000, 1]);
    assert_eq!(count(100, 100, 7), [0, 0]);
    assert_eq!(count(1, 100, 0), [4, 1]);
    assert_eq!(count(100, 1, 0), [4, 1]);
}

#[test]
fn learning_and_backtracking_agree_beyond_the_reach_of_the_oracle() {
    let random = &mut Random::seed_from_u64(3);
    let mut none_one_many = [0; 3];
    for case in 0..200 {
        let side = 7 + case % 6;
        let numbers = match case / 6 % 3 {
            0 => paired(side, 45, random),
            1 => chequered(side, &[3, 4], random),
            _ => planted(side, side * side / 2, random),
        };
        let hitori = Hitori::new(numbers).with_spare_shading(false);
        let puzzle = Puzzle::from(hitori.clone());
        let found = solver(Learning::Never).solutions(&puzzle).take(300);
        let mut expected: Vec<Grid> = found.map(|solution| solution.0).collect();
        assert!(expected.iter().all(|grid| hitori.violations(grid).is_empty()));
        if expected.len() < 300 {
            expected.sort();
            assert_solutions(&hitori, &expected);
            none_one_many[expected.len().min(2)] += 1;
        }
    }
    assert!(!none_one_many.contains(&0), "{none_one_many:?}");
}

#[test]
fn large_loose_grids_take_bounded_work() {
    let random = &mut Random::seed_from_u64(4);
    let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(200_000));
    let mut solved = 0;
    for (side, percent) in [(40, 30), (40, 40), (60, 35), (100, 25), (100, 30), (100, 45)] {
        for hitori in both_conventions(paired(side, percent, random)) {
            let verdict = solver.solve(&hitori.clone().into()).verdict;
            assert_ne!(verdict, Verdict::Unknown);
            for solution in verdict.solution().into_iter().chain(verdict.other()) {
                assert_eq!(hitori.violations(solution), []);
                solved += 1;
            }
        }
    }
    assert!(solved > 0);
}

#[test]
fn crowded_grids_take_bounded_work() {
    let random = &mut Random::seed_from_u64(8);
    let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(200_000));
    for side in [40, 100] {
        for (twins, status) in [(&[2, 3][..], Status::Multiple), (&[3, 4], Status::None)] {
            for hitori in both_conventions(chequered(side, twins, random)) {
                let verdict = solver.solve(&hitori.clone().into()).verdict;
                assert_eq!(verdict.status(), status);
                assert!(verdict.solution().is_none_or(|it| hitori.violations(it).is_empty()));
            }
        }
    }
}

#[test]
fn a_spent_budget_gives_unknown() {
    let cancel = Cancel::new();
    cancel.cancel();
    let numbers = paired(30, 20, &mut Random::seed_from_u64(5));
    for hitori in both_conventions(numbers) {
        let puzzle = Puzzle::from(hitori);
        for budget in [Budget::unlimited().with_nodes(3), Budget::unlimited().with_cancel(&cancel)]
        {
            for learning in EVERY_WAY {
                let solver = solver(learning).with_budget(budget.clone());
                assert_eq!(solver.solve(&puzzle).verdict, Verdict::Unknown);
                assert!(!solver.count(&puzzle, None).exact);
            }
        }
    }
}

#[test]
fn the_checker_agrees_with_the_oracle_on_every_shading() {
    let random = &mut Random::seed_from_u64(6);
    for case in 0..60 {
        let (rows, columns) = (case % 3 + 1, case / 3 % 4 + 1);
        for hitori in both_conventions(scattered(rows, columns, random)) {
            for bits in 0..1 << (rows * columns) {
                let answer =
                    Grid::from_fn(rows, columns, |at| (bits >> at.index(columns) & 1) as u8);
                let expected = oracle::is_solution(&hitori, answer.values());
                assert_eq!(
                    hitori.violations(&answer).is_empty(),
                    expected,
                    "{hitori:?} {answer:?}"
                );
            }
        }
    }
}

#[test]
fn the_checker_finds_no_fault_in_part_of_a_solution() {
    let random = &mut Random::seed_from_u64(7);
    let mut checked = 0;
    for case in 0..100 {
        for hitori in both_conventions(scattered(case % 4 + 1, case / 4 % 4 + 1, random)) {
            for solution in oracle::solutions(&hitori) {
                let part =
                    solution.map(|value| *[value, Hitori::UNDECIDED].choose(random).unwrap());
                assert_eq!(hitori.violations(&part), [], "{hitori:?} {part:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "{checked}");
}

/// The eight ways to turn and mirror a grid.
#[cfg(feature = "formats")]
fn orientations(numbers: &Grid<u16>) -> impl Iterator<Item = Grid<u16>> {
    (0..8).scan(numbers.clone(), |grid, turn| {
        let (rows, columns) = (grid.rows(), grid.columns());
        *grid = match turn % 2 {
            0 => {
                Grid::from_fn(rows, columns, |at| grid[Cell::new(rows - 1 - at.row(), at.column())])
            }
            _ => Grid::from_fn(columns, rows, |at| grid[Cell::new(at.column(), at.row())]),
        };
        Some(grid.clone())
    })
}

#[test]
#[cfg(feature = "formats")]
#[ignore = "needs the corpus"]
fn corpus_puzzles_keep_their_status_in_every_orientation() {
    let budget = Budget::unlimited().with_nodes(50_000);
    for set in ["janko", "delft", "tatham", "large"] {
        for line in crate::testing::reasoning::corpus_file(&format!("hitori/{set}.jsonl")).lines() {
            let record: serde_json::Value = serde_json::from_str(line).unwrap();
            let rows: Vec<Vec<u16>> = serde_json::from_value(record["grid"].clone()).unwrap();
            for numbers in orientations(&Grid::from_rows(&rows).unwrap()) {
                let [spare, lean] = both_conventions(numbers).map(|hitori| {
                    let puzzle = Puzzle::from(hitori);
                    let status = |way| {
                        solver(way).with_budget(budget.clone()).solve(&puzzle).verdict.status()
                    };
                    assert_eq!(status(Learning::Always), status(Learning::WhenStuck), "{line}");
                    status(Learning::WhenStuck)
                });
                assert_eq!(record["status"], spare.to_string(), "{line}");
                assert!(
                    lean == spare || (lean, spare) == (Status::Unique, Status::Multiple),
                    "{line}"
                );
            }
        }
    }
}
