//! The search against every filling that the rules accept.

use super::turns::Turns;
use crate::ground::random::Random;
use crate::shared::search::{Learning, Search};
use crate::testing::variants::{Square, TYPES};
use crate::{Budget, Grid, Puzzle, Simd, Solver};

/// Returns how many solutions there are.
fn assert_agrees(square: &Square, puzzle: &Puzzle) -> usize {
    let (expected, json) = (square.solutions(puzzle), serde_json::to_string(puzzle).unwrap());
    let Puzzle::Variant(variant) = puzzle else { unreachable!() };
    // With no first allowance, even a small puzzle gets the derived sums, the impacts and restarts.
    for (learning, allowance) in
        [(Learning::Never, u64::MAX), (Learning::Always, 1), (Learning::WhenStuck, 0)]
    {
        let mut search = Turns::new(variant.network(), learning, allowance);
        let meter = &mut Budget::unlimited().start();
        let mut found: Vec<Grid> = std::iter::from_fn(|| search.next(meter).unwrap()).collect();
        found.sort();
        assert!(found == expected, "{learning:?}: {} of {} in {json}", found.len(), expected.len());
    }
    assert_eq!(Solver::new().count(puzzle, None).count, expected.len() as u64, "{json}");
    assert!(json.ends_with("[]}") || json.parse().as_ref() == Ok(puzzle), "{json}");
    expected.len()
}

fn squares(random: &mut Random) -> Vec<Square> {
    [1, 2, 3, 4, 4, 4, 4, 5, 6, 6, 6, 8, 9, 9, 12, 16]
        .map(|size| Square::random(size, random))
        .into()
}

#[test]
fn each_type_alone_has_the_solutions_that_its_rule_accepts() {
    let random = &mut Random::new(1, 0);
    let squares = squares(random);
    for name in TYPES.split(' ') {
        let (mut accepts, mut refuses) = (false, false);
        for square in &squares {
            let all = square.solutions(&square.with(Vec::new()).unwrap()).len();
            for tries in [1, 5, 40] {
                let Some(constraint) = square.constraint(name, tries, random) else { continue };
                let count = assert_agrees(square, &square.with(vec![constraint]).unwrap());
                (accepts, refuses) = (accepts || count > 0, refuses || count < all);
            }
        }
        assert!(accepts && refuses, "{name} was not seen both to hold and to fail");
    }
}

fn mix(square: &Square, random: &mut Random) -> Puzzle {
    let types: Vec<&str> = TYPES.split(' ').collect();
    let few: Vec<&str> = random.shuffled(types).into_iter().take(1 + random.below(5)).collect();
    let count = 2 + random.below(7);
    let some = (0..count).filter_map(|_| square.constraint(random.pick(&few)?, 40, random));
    square.with(some.collect()).unwrap()
}

#[test]
fn mixes_have_the_solutions_that_their_rules_accept() {
    let random = &mut Random::new(2, 0);
    let mut solvable = 0;
    for square in squares(random) {
        for _ in 0..30 {
            solvable += usize::from(assert_agrees(&square, &mix(&square, random)) > 0);
        }
    }
    assert!(solvable > 150, "only {solvable} mixes had a solution");
}

/// Cages that cover the board have many innies and outies.
#[test]
fn killers_have_the_solutions_that_their_rules_accept() {
    let random = &mut Random::new(4, 0);
    for square in squares(random) {
        for _ in 0..6 {
            assert!(assert_agrees(&square, &square.killer(random)) > 0);
        }
    }
}

/// Each of the first solutions ends a turn, so backtracking and the learner both go over the same ground.
#[test]
fn searches_that_take_turns_give_each_solution_once() {
    let random = &mut Random::new(5, 0);
    for square in squares(random) {
        let puzzle = mix(&square, random);
        let Puzzle::Variant(variant) = &puzzle else { unreachable!() };
        let mut search = Turns::new(variant.network(), Learning::WhenStuck, 1);
        let (meter, mut found) = (&mut Budget::unlimited().start(), Vec::new());
        while let Some(solution) = search.next(meter).unwrap() {
            found.push(solution);
            if found.len() < 20 {
                search.end_turn(meter).unwrap();
            }
        }
        found.sort();
        assert_eq!(found, square.solutions(&puzzle));
    }
}

#[test]
fn every_instruction_set_does_the_same_work() {
    let random = &mut Random::new(3, 0);
    for square in squares(random) {
        let puzzle = mix(&square, random);
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(Solver::new().with_simd(simd).solve(&puzzle), Solver::new().solve(&puzzle));
        }
    }
}
