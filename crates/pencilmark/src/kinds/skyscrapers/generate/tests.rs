use crate::testing::generating::sweep;
use crate::testing::oracles::skyscrapers::clues_of;
use crate::{Clue, Kind, Level, Order, Puzzle, Solver, Symmetry};

fn order(size: usize) -> Order {
    Order::new(Kind::Skyscrapers).with_size(size, size)
}

#[test]
fn with_fewest_clues_none_can_go() {
    for made in (1..=6).flat_map(|size| sweep(&order(size), 3)) {
        assert_eq!(Solver::new().inspect(&made.puzzle).redundant, Some(Vec::new()));
    }
}

#[test]
fn with_all_clues_towers_are_given_only_where_needed() {
    let mut with_towers = 0;
    for size in [4, 5, 6, 7] {
        for made in sweep(&order(size).with_all_clues(true), 3) {
            let Puzzle::Skyscrapers(puzzle) = &made.puzzle else { panic!() };
            assert_eq!(puzzle.clues().values(), clues_of(&made.solution));
            assert!(size > 5 || puzzle.givens().values().iter().all(|&tower| tower == 0));
            let redundant = Solver::new().inspect(&made.puzzle).redundant.unwrap();
            assert!(redundant.iter().all(|clue| matches!(clue, Clue::Edge(..))));
            with_towers += usize::from(puzzle.givens().values().iter().any(|&tower| tower != 0));
        }
    }
    assert!(with_towers > 0);
}

#[test]
fn clues_and_towers_keep_a_symmetry() {
    for &symmetry in &Symmetry::ALL[1..] {
        for made in sweep(&order(7).with_symmetry(symmetry).with_level(Level::Medium), 2) {
            assert!(Solver::new().inspect(&made.puzzle).symmetry.contains(&symmetry));
        }
    }
}

#[test]
fn large_boards_reach_their_level() {
    for (size, level) in [(8, Level::Expert), (9, Level::Hard), (16, Level::Easy)] {
        assert_eq!(sweep(&order(size).with_level(level), 1)[0].difficulty.unwrap().level, level);
    }
}
