use std::collections::{BTreeSet, HashSet};

use crate::ground::random::Random;
use crate::testing::generating::{assert_unique_by_oracle, sweep};
use crate::testing::oracles::sudoku as oracle;
use crate::{Cell, Generator, Grid, Kind, Level, Order, Puzzle, Status, Sudoku, Symmetry};

fn order(size: usize) -> Order {
    Order::new(Kind::Sudoku).with_size(size, size)
}

fn sudoku(puzzle: &Puzzle) -> &Sudoku {
    let Puzzle::Sudoku(sudoku) = puzzle else { panic!("{puzzle:?}") };
    sudoku
}

fn many(order: &Order, count: u64) -> impl Iterator<Item = crate::Generated> + use<> {
    let made = Generator::new(order, 5).unwrap().puzzles(0..count);
    assert_eq!(made.len() as u64, count);
    made.into_iter().map(Result::unwrap)
}

#[test]
fn with_no_aim_a_puzzle_is_minimal_under_its_symmetry() {
    for &symmetry in Symmetry::ALL {
        for (order, count) in [(order(9), 20), (order(6), 5), (order(7).with_jigsaw(true), 2)] {
            for made in many(&order.with_symmetry(symmetry), count) {
                let (puzzle, givens) = (sudoku(&made.puzzle), sudoku(&made.puzzle).givens());
                assert_eq!(made.puzzle.solve(), crate::Verdict::Unique(made.solution));
                for orbit in symmetry.orbits(puzzle.size()) {
                    assert!(
                        orbit.iter().all(|&cell| (givens[cell] == 0) == (givens[orbit[0]] == 0))
                    );
                    let mut fewer = givens.clone();
                    orbit.iter().for_each(|&cell| fewer.set(cell, 0));
                    let status = Puzzle::from(puzzle.with_givens(fewer)).solve().status();
                    assert_eq!(status == Status::Unique, givens[orbit[0]] == 0);
                }
                assert!(symmetry.holds_for(&givens.map(|digit| digit != 0)));
            }
        }
    }
}

#[test]
fn minimal_puzzles_have_the_usual_number_of_givens_and_no_favourite_digit() {
    let made: Vec<_> = many(&order(9).with_symmetry(Symmetry::None), 900).collect();
    made[..5].iter().for_each(assert_unique_by_oracle);
    let givens = made.iter().flat_map(|made| sudoku(&made.puzzle).givens().values());
    let mean = givens.filter(|&&digit| digit != 0).count() as f64 / 900.0;
    assert!((24.2..24.6).contains(&mean), "{mean}");
    for (cell, digit) in (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
        let count = made.iter().filter(|made| made.solution.values()[cell] == digit).count();
        assert!((55..145).contains(&count), "{digit} stands {count} times in cell {cell}");
    }
}

#[test]
fn every_size_and_variant_can_be_made() {
    for size in (1..=13).chain([16, 25]) {
        for (jigsaw, diagonal) in [(false, false), (true, false), (false, true), (true, true)] {
            if diagonal && matches!(size, 2 | 3) {
                continue;
            }
            let order = order(size).with_jigsaw(jigsaw).with_diagonal(diagonal);
            for made in sweep(&order.with_level(Level::Easy), 1) {
                let puzzle = sudoku(&made.puzzle);
                let variant = (puzzle.size(), puzzle.regions().is_some(), puzzle.diagonal());
                assert_eq!(variant, (size, jigsaw, diagonal));
                assert!(oracle::is_solution(puzzle, &made.solution));
            }
        }
    }
    let tall = sweep(&Order::new(Kind::Sudoku).with_box(4, 3), 1);
    assert_eq!(sudoku(&tall[0].puzzle).box_shape(), Some((4, 3)));
}

#[test]
fn jigsaw_regions_are_in_one_piece_and_differ_each_time() {
    let mut layouts = HashSet::new();
    for size in [6, 7, 9, 11, 12] {
        for made in sweep(&order(size).with_jigsaw(true).with_level(Level::Easy), 3) {
            let regions = sudoku(&made.puzzle).regions().unwrap();
            // Each cell takes the least name among its neighbours in the region, until none changes.
            let mut names = Grid::from_fn(size, size, |cell| cell);
            for _ in 0..size {
                names = Grid::from_fn(size, size, |cell| {
                    let kin =
                        cell.beside().filter(|&next| regions.get(next) == Some(regions[cell]));
                    kin.map(|next| names[next]).fold(names[cell], Cell::min)
                });
            }
            assert_eq!(BTreeSet::from_iter(names.values()).len(), size);
            assert!(layouts.insert(regions.clone()));
        }
    }
}

#[test]
fn a_pattern_is_filled_exactly() {
    let star = b"x...x...x.x..x..x...x...x.....x.x...xx..x..xx...x.x.....x...x...x..x..x.x...x...x";
    let pattern = Grid::from_values(9, star.map(|character| character == b'x'));
    for level in [Level::Easy, Level::Hard] {
        for made in sweep(&order(9).with_pattern(pattern.clone()).with_level(level), 2) {
            assert_eq!(sudoku(&made.puzzle).givens().map(|digit| digit != 0), pattern);
            assert_eq!(made.difficulty.unwrap().level, level);
        }
    }
}

/// The lines of a board in a random order that keeps its groups together.
fn reordered(groups: usize, length: usize, random: &mut Random) -> Vec<usize> {
    let groups = random.shuffled(0..groups).into_iter();
    groups.flat_map(|group| random.shuffled(group * length..(group + 1) * length)).collect()
}

fn disguised(puzzle: &Sudoku, random: &mut Random) -> Grid {
    let ((high, wide), size) = (puzzle.box_shape().unwrap(), puzzle.size());
    let (rows, columns) = (reordered(wide, high, random), reordered(high, wide, random));
    let transposes = high == wide && random.one_in(2);
    Grid::from_fn(size, size, |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        puzzle.givens()[if transposes { Cell::new(column, row) } else { Cell::new(row, column) }]
    })
}

fn relabelled(grid: &Grid) -> Grid {
    let mut seen = vec![0];
    grid.map(|digit| {
        if !seen.contains(&digit) {
            seen.push(digit);
        }
        seen.iter().position(|&earlier| earlier == digit).unwrap() as u8
    })
}

#[test]
fn the_canonical_form_is_the_least_of_all_disguises() {
    // So many draws meet each of the 128 arrangements of a 4x4, and of the 3,456 of a 6x6.
    let mut random = Random::new(1, 0);
    for (size, draws, count) in [(4, 3_000, 10), (6, 40_000, 2)] {
        for made in many(&order(size).with_symmetry(Symmetry::None), count) {
            let disguises = (0..draws).map(|_| disguised(sudoku(&made.puzzle), &mut random));
            let least = disguises.map(|grid| relabelled(&grid)).min().unwrap();
            assert_eq!(*sudoku(&made.puzzle.to_canonical().unwrap()).givens(), least);
        }
    }
}

#[test]
fn disguises_share_their_canonical_form() {
    let mut random = Random::new(2, 0);
    let mut forms = HashSet::new();
    for made in many(&order(9), 10).chain(many(&order(8), 3)) {
        let puzzle = sudoku(&made.puzzle);
        let mut clashing = puzzle.givens().clone();
        (0..3).for_each(|column| clashing.set(Cell::new(0, column), 5));
        for grid in [puzzle.givens(), &made.solution, &clashing] {
            let puzzle = puzzle.with_givens(grid.clone());
            let form = puzzle.minimal_form().unwrap();
            let other = relabelled(&disguised(&puzzle, &mut random));
            assert!(*form.givens() <= other);
            assert_eq!(puzzle.with_givens(other).minimal_form().as_ref(), Some(&form));
            assert!(forms.insert(form));
        }
    }
}
