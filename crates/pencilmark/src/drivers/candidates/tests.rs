//! True candidates, against the union of all solutions.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::shared::search::Learning;
use crate::testing::drafts::{SORTS, draft, solutions};
use crate::testing::oracles::sudoku;
use crate::{Budget, Grid, Hitori, Puzzle, Solver, Status, Values};

fn union(puzzle: &Puzzle, solutions: &[Grid]) -> Grid<Values> {
    let board = puzzle.layout().numbers;
    Grid::from_fn(board.rows(), board.columns(), |at| solutions.iter().map(|it| it[at]).collect())
}

/// Returns whether the puzzle has so many solutions that values are searched for.
fn agrees(puzzle: &Puzzle, solutions: &[Grid]) -> bool {
    for learning in [Learning::WhenStuck, Learning::Always] {
        let found = Solver::new().with_learning(learning).candidates(puzzle);
        assert_eq!(found.candidates, union(puzzle, solutions), "{}", puzzle.to_line());
        let status = [Status::None, Status::Unique, Status::Multiple][solutions.len().min(2)];
        assert_eq!((found.status, found.exact), (status, true));
        assert_eq!(found.reason.is_some(), solutions.is_empty());
    }
    solutions.len() > super::LISTED_FIRST
}

#[test]
fn they_are_the_values_of_the_oracles_solutions() {
    let mut searched = [0; SORTS as usize];
    for seed in 0..1200 {
        let puzzle = draft(seed);
        searched[(seed % SORTS) as usize] += u32::from(agrees(&puzzle, &solutions(&puzzle)));
    }
    assert!(searched.iter().filter(|&&count| count >= 5).count() >= 6, "{searched:?}");
}

#[test]
fn so_they_are_on_larger_boards() {
    let (random, mut searched) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), [0; 3]);
    for _ in 0..60 {
        let solution = sudoku::full(3, 3, random);
        let draft = sudoku::blank(3, 3).with_givens(sudoku::givens(&solution, 0.36, random));
        if let Some(all) = sudoku::solutions(&draft, 500) {
            searched[0] += u32::from(agrees(&draft.into(), &all));
        }
        for spare in [false, true] {
            // A pair in each corner makes 16 lean solutions. A few cells then get other numbers.
            let pairs =
                Grid::from_rows(&[[1, 1, 2, 3, 3], [4, 5, 6, 7, 8], [9, 9, 1, 2, 2]]).unwrap();
            let grid = pairs
                .map(|it| if random.random_bool(0.1) { random.random_range(1..=9) } else { it });
            let draft = Hitori::new(grid).with_spare_shading(spare).into();
            searched[1 + usize::from(spare)] += u32::from(agrees(&draft, &solutions(&draft)));
        }
    }
    assert!(searched.iter().all(|&count| count >= 10), "{searched:?}");
}

#[test]
fn a_short_budget_gives_some_of_them_and_says_so() {
    let puzzle: Puzzle = format!("123456789{}", ".".repeat(72)).parse().unwrap();
    let (all, mut cut_short) = (Solver::new().candidates(&puzzle).candidates, 0);
    for nodes in [0, 10, 100, 300] {
        let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(nodes));
        let found = solver.candidates(&puzzle);
        assert!(!found.exact && matches!(found.status, Status::Unknown | Status::Multiple));
        assert!(found.candidates.iter().all(|(cell, values)| (values - all[cell]).is_empty()));
        cut_short += usize::from(found.candidates.values()[80].len() > 1);
    }
    assert!(cut_short > 0);
}
