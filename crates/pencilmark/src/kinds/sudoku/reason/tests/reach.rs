//! Every size and variant is explained to its last cell, and every limit is kept.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::super::techniques::trial;
use super::{MODERN, check_all, replay, walk};
use crate::ground::budget::Stopped;
use crate::ground::grid::cells;
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::{Family, Marks, Reach, Reasoning};
use crate::testing::oracles::sudoku as oracle;
use crate::testing::reasoning::agrees;
use crate::{Budget, Cancel, Grid, Puzzle, Rating, Step, Sudoku, Technique, Techniques, Verdict};

/// Takes givens from a full board while one solution is left, trying at most `tries` cells.
fn thinned(rules: &Sudoku, mut givens: Grid, tries: usize, random: &mut Random) -> Sudoku {
    let mut order: Vec<_> = cells(rules.size(), rules.size()).collect();
    order.shuffle(random);
    for cell in order.into_iter().take(tries) {
        let mut fewer = givens.clone();
        fewer.set(cell, 0);
        if matches!(Puzzle::from(rules.with_givens(fewer.clone())).solve(), Verdict::Unique(_)) {
            givens = fewer;
        }
    }
    rules.with_givens(givens)
}

/// A minimal puzzle under the same rules.
fn minimal(rules: &Sudoku, random: &mut Random) -> Sudoku {
    let solution = Puzzle::from(rules.clone()).solve().solution().map(|grid| Grid::clone(grid));
    thinned(rules, solution.unwrap(), usize::MAX, random)
}

pub(super) fn classics(count: usize) -> Vec<Sudoku> {
    let mut random = Random::seed_from_u64(5);
    (0..count).map(|_| minimal(&oracle::blank(3, 3), &mut random)).collect()
}

/// Jigsaws, pencil marks and diagonals.
fn variants() -> Vec<Sudoku> {
    let mut random = Random::seed_from_u64(7);
    let three = |(high, wide)| {
        let (blank, solution) = (oracle::blank(high, wide), oracle::full(high, wide, &mut random));
        let marks = oracle::marks(&solution, 0.7, &mut random);
        let jigsaw = oracle::jigsaw(&blank, &solution, &mut random);
        let marked = blank.clone().with_candidates(marks).unwrap();
        let [jigsaw, marked] = [jigsaw, marked]
            .map(|rules| thinned(&rules, solution.clone(), usize::MAX, &mut random));
        [jigsaw, marked, minimal(&blank.with_diagonal(true), &mut random)]
    };
    [(2, 2), (2, 3), (2, 4), (3, 3)].repeat(2).into_iter().flat_map(three).collect()
}

fn steps(puzzle: &Sudoku, reach: Reach) -> Vec<Step> {
    walk(puzzle, reach).map(|(_, step)| step).collect()
}

fn assumes_uniqueness(technique: Technique) -> bool {
    let names = ["unique-", "bug-", "hidden-rectangle", "avoidable-rectangle"];
    names.iter().any(|family| technique.name().starts_with(family))
}

#[test]
fn every_size_is_explained() {
    let mut random = Random::seed_from_u64(3);
    for (high, wide) in
        [(1, 1), (1, 2), (1, 3), (2, 2), (1, 5), (3, 2), (1, 7), (2, 5), (3, 4), (4, 4), (5, 5)]
    {
        let (size, solution) = (high * wide, oracle::full(high, wide, &mut random));
        let tries = if size < 12 { size * size } else { size * size / 2 + 15 };
        assert!(replay(&thinned(&oracle::blank(high, wide), solution, tries, &mut random)));
    }
    assert!(classics(100).iter().all(replay));
}

#[test]
fn every_variant_is_explained_without_assuming_uniqueness() {
    for puzzle in variants() {
        assert!(replay(&puzzle));
        let both = [steps(&puzzle, Reach::ALL), steps(&puzzle, MODERN)].concat();
        assert!(!both.iter().any(|step| assumes_uniqueness(step.technique)));
    }
}

#[test]
fn uniqueness_is_used_only_when_allowed() {
    let uses = |puzzle: &Sudoku, unique| {
        let steps = steps(puzzle, Reach { unique, ..Reach::ALL });
        steps.iter().any(|step| assumes_uniqueness(step.technique))
    };
    let users: Vec<_> = classics(150).into_iter().filter(|puzzle| uses(puzzle, true)).collect();
    assert!(!users.is_empty() && !users.iter().any(|puzzle| uses(puzzle, false)));
}

#[test]
fn a_shorter_reach_stops_on_the_same_path() {
    let mut stalled_on_logic = 0;
    for puzzle in classics(100) {
        let all = steps(&puzzle, Reach::ALL);
        for ceiling in [0, 12, 15, 25, 44, 46, 66, 71, 80].map(Rating::from_tenths) {
            let within = &all[..all.iter().take_while(|step| step.rating <= ceiling).count()];
            let (reach, start) = (Reach { ceiling, ..Reach::ALL }, Marks::at_start(&puzzle));
            let (mut climbed, mut stepped) = (puzzle.ladder(&start), puzzle.ladder(&start));
            let hardest = climbed.climb(reach, &mut Budget::unlimited().start()).unwrap();
            within.iter().for_each(|step| stepped.apply(step));
            let expected = within.iter().rev().max_by_key(|step| step.rating);
            assert_eq!(hardest, expected.map(|step| (step.rating, step.technique)));
            assert_eq!(climbed.marks(), stepped.marks());
            assert_eq!(steps(&puzzle, reach), within);
        }
        let logic = steps(&puzzle, Reach { contradiction: false, ..Reach::ALL });
        assert!(all.starts_with(&logic));
        assert!(all.get(logic.len()).is_none_or(|next| next.rating.tenths() >= 75));
        assert!(
            logic.iter().all(|step| step.premises.chains.iter().all(|chain| !chain.links[0].holds))
        );
        stalled_on_logic += usize::from(logic.len() < all.len());
    }
    assert!(stalled_on_logic > 0);
}

#[test]
fn a_puzzle_with_many_solutions_loses_none() {
    let mut random = Random::seed_from_u64(11);
    let mut checked = 0;
    for _ in 0..30 {
        let givens = oracle::givens(&oracle::full(2, 3, &mut random), 0.35, &mut random);
        let puzzle = oracle::blank(2, 3).with_givens(givens);
        let Some(solutions) = oracle::solutions(&puzzle, 50) else { continue };
        let steps =
            [Reach::ALL, MODERN].map(|it| steps(&puzzle, Reach { unique: false, ..it })).concat();
        checked += if solutions.len() > 1 { steps.len() } else { 0 };
        for (step, solution) in
            steps.iter().flat_map(|step| solutions.iter().map(move |one| (step, one)))
        {
            assert!(step.place.iter().all(|c| solution[c.cell] == c.value));
            assert!(step.remove.iter().all(|c| solution[c.cell] != c.value));
        }
    }
    assert!(checked > 100, "only {checked} steps were of ambiguous puzzles");
}

#[test]
fn a_search_fills_only_a_cell_that_is_forced() {
    let searched = |puzzle: &Sudoku| {
        let board = CandidateGrid::new(puzzle.latin(), &Marks::at_start(puzzle));
        let asked = (Rating::default(), Reach { unique: false, ..Reach::ALL });
        trial::searched(puzzle, &board, asked, &mut Budget::unlimited().start()).unwrap()
    };
    let puzzle = minimal(&oracle::blank(2, 3), &mut Random::seed_from_u64(1));
    let solutions = oracle::solutions(&puzzle, 1).unwrap();
    assert!(agrees(&searched(&puzzle).unwrap(), &solutions[0]));
    assert_eq!(searched(&oracle::blank(2, 3)), None);
}

#[test]
fn trial_and_error_alone_proves_its_way_past_the_singles() {
    let without = Techniques::NONE
        .with(|it| it.family != Some(Family::Singles) && it != trial::TRIAL_AND_ERROR);
    let mut trials = 0;
    for puzzle in classics(30).iter().chain(&variants()) {
        let steps = steps(puzzle, Reach { without, ..Reach::ALL });
        check_all(puzzle, &steps);
        trials += steps.iter().filter(|step| step.technique == trial::TRIAL_AND_ERROR).count();
    }
    assert!(trials > 30, "{trials}");
}

#[test]
fn a_spent_budget_stops_the_search() {
    let (blank, cancel) = (oracle::blank(5, 5), Cancel::new());
    cancel.cancel();
    for budget in [Budget::unlimited().with_cancel(&cancel), Budget::unlimited().with_nodes(2)] {
        let mut ladder = blank.ladder(&Marks::at_start(&blank));
        assert_eq!(ladder.next_step(Reach::ALL, &mut budget.start()), Err(Stopped));
        assert_eq!(ladder.climb(Reach::ALL, &mut budget.start()), Err(Stopped));
    }
}
