use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::orders::Orders;
use super::sight::{Heights, Sight, only};
use crate::shared::reason::Reach;
use crate::testing::oracles::skyscrapers as oracle;
use crate::testing::reasoning::*;
use crate::{Kind, Puzzle, Skyscrapers, Verdict};

fn skyscrapers(puzzle: &Puzzle) -> &Skyscrapers {
    let Puzzle::Skyscrapers(skyscrapers) = puzzle else { panic!("not Skyscrapers") };
    skyscrapers
}

#[test]
fn no_step_rules_out_a_solution_and_proper_puzzles_are_finished() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut proper = 0;
    for size in (0..600).map(|number| [1, 2, 3, 4, 4, 4, 4, 5, 5, 6][number % 10]) {
        let solution = oracle::latin_square(size, &mut random);
        let (clues, towers) = (random.random_range(0.3..1.0), random.random_range(0.0..0.2));
        let hidden = oracle::hide(&solution, clues, towers, &mut random);
        let puzzle = Puzzle::from(hidden.clone());
        let is_proper = matches!(puzzle.solve(), Verdict::Unique(_));
        let made = if is_proper {
            explained(&puzzle)
        } else {
            steps(&puzzle, Reach { unique: false, ..Reach::ALL })
        };
        let solutions = if size <= 4 { oracle::solutions(&hidden) } else { vec![solution] };
        assert!(made.iter().all(|step| solutions.iter().all(|s| agrees(step, s))), "{puzzle:?}");
        replay(&hidden, &puzzle, &made);
        proper += usize::from(is_proper);
    }
    assert!(proper > 200, "{proper}");
}

#[test]
fn a_board_with_no_solution_ends_without_a_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(8);
    let mut impossible = 0;
    for size in (0..300).map(|number| 2 + number % 4) {
        let whole = oracle::hide(&oracle::latin_square(size, &mut random), 0.8, 0.1, &mut random);
        let puzzle = Puzzle::from(oracle::disturb(&whole, &mut random));
        let made = steps(&puzzle, Reach { unique: false, ..Reach::ALL });
        assert!(made.len() <= size.pow(3) + size.pow(2), "each step decides a candidate");
        impossible += usize::from(matches!(puzzle.solve(), Verdict::None(_)));
    }
    assert!(impossible > 100, "only {impossible} boards had no solution");
}

#[test]
fn the_largest_board_is_finished() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    let solution = oracle::latin_square(16, &mut random);
    let mut puzzles =
        std::iter::repeat_with(|| oracle::hide(&solution, 1.0, 0.6, &mut random).into());
    let proper = puzzles.find(|puzzle: &Puzzle| matches!(puzzle.solve(), Verdict::Unique(_)));
    assert!(explained(&proper.unwrap()).len() > 50);
}

#[test]
fn an_empty_line_of_sixteen_keeps_just_what_its_clues_allow() {
    let used =
        Orders::default().used(&Sight { size: 16, clue: 15, facing: 2, heights: [u16::MAX; 16] });
    // The tallest is second from the end. Any other may be last, and the rest rise.
    let mut expected: Heights = std::array::from_fn(|depth| only(depth + 1) | only(depth + 1) << 1);
    (expected[14], expected[15]) = (only(16), only(16) - 1);
    assert_eq!(used, expected);
}

#[test]
fn enumeration_keeps_exactly_what_some_order_uses() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(10);
    let mut orders = Orders::default();
    let numbers = (0..5_usize.pow(5)).map(|n| [1, 5, 25, 125, 625].map(|unit| n / unit % 5 + 1));
    let all: Vec<_> = numbers.filter(|order| (1..=5).all(|h| order.contains(&h))).collect();
    let mut with_an_order = 0;
    for _ in 0..3000 {
        let mut heights = Heights::default();
        heights[..5].fill_with(|| random.random_range(0..32) | random.random_range(0..32));
        let (clue, facing) = (random.random_range(0..=4), random.random_range(0..=4));
        let mut expected = Heights::default();
        for order in all.iter().filter(|order| (0..5).all(|at| heights[at] & only(order[at]) != 0))
        {
            let near = (0..5).filter(|&at| order[..at].iter().all(|&h| h < order[at])).count();
            let far = (0..5).filter(|&at| order[at + 1..].iter().all(|&h| h < order[at])).count();
            if [0, near as u8].contains(&clue) && [0, far as u8].contains(&facing) {
                (0..5).for_each(|at| expected[at] |= only(order[at]));
            }
        }
        let sight = Sight { size: 5, clue, facing, heights };
        assert_eq!([orders.used(&sight), orders.recall(&sight)], [expected; 2]);
        with_an_order += usize::from(expected[0] != 0);
    }
    assert!(with_an_order > 500, "only {with_an_order} lines had an order");
}

#[test]
fn each_technique_fires_on_its_example_and_not_on_a_near_miss() {
    for (_, puzzle, step) in quick_examples(Kind::Skyscrapers) {
        let whole = skyscrapers(&puzzle);
        replay(whole, &puzzle, &explained(&puzzle));
        let without_clue = whole.clues().iter().map(|(side, index, _)| {
            let mut clues = whole.clues().clone();
            clues.set(side, index, 0);
            Skyscrapers::new(clues).with_givens(whole.givens().clone())
        });
        let without_tower = whole.givens().iter().filter(|given| given.1 != 0).map(|(cell, _)| {
            let mut givens = whole.givens().clone();
            givens.set(cell, 0);
            whole.clone().with_givens(givens)
        });
        assert_near_misses(&step, without_clue.chain(without_tower).map(|v| v.unwrap().into()));
    }
}

#[test]
fn a_nested_contradiction_replays_but_not_without_its_clash() {
    let (_, puzzle, nested) = documented(Kind::Skyscrapers).pop().unwrap();
    let (logic, known) = (skyscrapers(&puzzle), known_before(&puzzle, &nested));
    assert!(logic.proves(&known, &nested));
    let mut unfinished = nested.clone();
    unfinished.premises.chains[0].links.pop();
    assert!(!logic.proves(&known, &unfinished));
}

#[test]
fn the_checker_refuses_a_step_that_is_turned_round_or_loses_its_premises() {
    let mut stripped = 0;
    for (technique, puzzle, shown) in quick_examples(Kind::Skyscrapers) {
        let (logic, known) = (skyscrapers(&puzzle), known_before(&puzzle, &shown));
        let (mut turned, mut bare) = (shown.clone(), shown.clone());
        std::mem::swap(&mut turned.place, &mut turned.remove);
        bare.premises.clues.clear();
        bare.premises.chains.iter_mut().flat_map(|c| &mut c.links).for_each(|l| l.from.clear());
        assert!(logic.proves(&known, &shown) && !logic.proves(&known, &turned), "{technique}");
        assert!(bare == shown || !logic.proves(&known, &bare), "{technique}");
        stripped += usize::from(bare != shown);
    }
    assert!(stripped > 10, "only {stripped} steps lost a premise");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_steps_replay_and_finish_every_proper_skyscrapers() {
    let files = [("tatham", 1), ("brainbashers", 3), ("janko", 1), ("counted-7", 1), ("large", 1)];
    let mut replayed = 0;
    for (file, every) in files {
        let puzzles = proper_puzzles(&format!("skyscrapers/{file}.jsonl"));
        for (number, (_, puzzle)) in puzzles.iter().step_by(every).enumerate() {
            // The checker lists every order of a line, and the largest boards take seconds each.
            let size = skyscrapers(puzzle).size();
            if size <= 6 || (size == 7 && number % 4 == 0) {
                replay(skyscrapers(puzzle), puzzle, &explained(puzzle));
                replayed += 1;
            } else if size <= 10 {
                explained(puzzle);
            }
        }
    }
    assert!(replayed > 1000, "only {replayed} puzzles were replayed");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_skyscrapers_ratings_rise_with_tathams_and_brainbashers_levels() {
    assert_ratings_rise("skyscrapers/tatham.jsonl", "ehxu", tatham_class);
    assert_ratings_rise("skyscrapers/brainbashers.jsonl", "123", tatham_class);
}
