//! Repairs and minimal puzzles, against naive searches over every change.

use serde_json::json;

use crate::testing::drafts::{SORTS, draft, parts, places, solutions, without};
use crate::{Budget, Clue, Editor, Generator, Kind, Level, Order, Part, Puzzle, Revision};
use crate::{Solver, Status, Symmetry};

/// Repairs a puzzle, and holds the new one and the lists of changes to the oracle.
fn repaired(editor: &Editor, puzzle: &Puzzle) -> Revision {
    let revision = editor.repair(puzzle).unwrap();
    if let Some(new) = &revision.puzzle {
        let solution = revision.solution.clone().unwrap().0;
        assert_eq!(solutions(new), [solution], "{}", puzzle.to_line());
        let rest = |of: &Puzzle, changed: &[Part]| parts(&without(of, changed));
        assert_eq!(rest(new, &revision.add), rest(puzzle, &revision.drop), "{}", puzzle.to_line());
    }
    revision
}

/// Whether writing up to `count` numbers at `places` can leave one solution.
fn can_be_made_proper(puzzle: &Puzzle, places: &[Clue], count: usize) -> bool {
    let board = puzzle.layout().numbers;
    let numbers = 1..=board.rows().max(board.columns()) as u8;
    let is_additive = puzzle.kind() != Kind::Hitori;
    match (solutions(puzzle).len(), count) {
        (1, _) => true,
        (_, 0) => false,
        (0, _) if is_additive => false,
        _ => (0..places.len()).any(|at| {
            let mut drafts = numbers.clone().map(|it| puzzle.with_clue(places[at], it).unwrap());
            drafts.any(|draft| can_be_made_proper(&draft, &places[at + 1..], count - 1))
        }),
    }
}

/// Whether dropping `count` more of `parts` can leave a solution.
fn can_be_solved(puzzle: &Puzzle, gone: &[Part], parts: &[Part], count: usize) -> bool {
    if count == 0 {
        return !solutions(&without(puzzle, gone)).is_empty();
    }
    (0..parts.len()).any(|at| {
        can_be_solved(puzzle, &[gone, &parts[at..=at]].concat(), &parts[at + 1..], count - 1)
    })
}

fn is_negative(part: &Part) -> bool {
    matches!(part, Part::Constraint(_, it) if it.name() == "negative")
}

#[test]
fn with_several_solutions_no_fewer_clues_would_do() {
    let mut seen = [0; SORTS as usize];
    for seed in 0..320 {
        let puzzle = draft(seed);
        if solutions(&puzzle).len() < 2 {
            continue;
        }
        let revision = repaired(&Editor::new().with_seed(seed), &puzzle);
        assert!(revision.status == Status::Multiple && revision.conflict.is_empty());
        let mut open = places(&puzzle);
        if puzzle.kind() != Kind::Hitori {
            assert!(revision.drop.is_empty() && revision.puzzle.is_some());
            open.retain(|&clue| puzzle.with_clue(clue, 0).unwrap() == puzzle);
        }
        // The naive search goes up to two clues deep.
        let fewer =
            revision.add.len().checked_sub(1).unwrap_or(2).min(2 - (seed % 3).min(1) as usize);
        assert!(!can_be_made_proper(&puzzle, &open, fewer), "{}", puzzle.to_line());
        seen[(seed % SORTS) as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn with_none_the_conflict_is_minimal_and_no_fewer_drops_would_do() {
    let (mut seen, mut with_several) = ([0; SORTS as usize], 0);
    // Without most of its givens, a 6x6 has too many solutions for the oracle.
    for seed in (0..480).filter(|seed| seed % SORTS != 1) {
        let puzzle = draft(seed);
        if !solutions(&puzzle).is_empty() {
            continue;
        }
        let (revision, all) = (repaired(&Editor::new().with_seed(seed), &puzzle), parts(&puzzle));
        let (conflict, line) = (&revision.conflict, puzzle.to_line());
        let others = Vec::from_iter(all.iter().filter(|it| !conflict.contains(it)).cloned());
        assert!(revision.status == Status::None && revision.puzzle.is_some(), "{line}");
        assert!(solutions(&without(&puzzle, &others)).is_empty(), "{line}");
        assert!(solutions(revision.conflict_board.as_ref().unwrap()).is_empty(), "{line}");
        for part in conflict.iter().filter(|_| !conflict.iter().any(is_negative)) {
            let gone = [&others[..], std::slice::from_ref(part)].concat();
            assert!(can_be_solved(&puzzle, &gone, &[], 0), "{part} in {line}");
        }
        // A Hitori's further changes are drops too, so only the first of them can be counted.
        let needed = match puzzle.kind() {
            Kind::Hitori => {
                let will_one_do = can_be_made_proper(&puzzle, &places(&puzzle), 1);
                assert!(!will_one_do || revision.drop.len() == 1, "{line}");
                1
            }
            _ => revision.drop.len(),
        };
        assert!(!can_be_solved(&puzzle, &[], &all, needed - 1), "{line}");
        seen[(seed % SORTS) as usize] += 1;
        with_several += u32::from(needed > 1);
    }
    assert!(seen.iter().filter(|&&count| count >= 3).count() == 7, "{seen:?}");
    assert!(with_several >= 10, "{with_several}");
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_needs_every_clue() {
    let mut seen = [0; SORTS as usize];
    for seed in 0..120 {
        let Some(mut puzzle) = Editor::new().repair(&draft(seed)).unwrap().puzzle else { continue };
        let solution = solutions(&puzzle);
        for (cell, value) in solution[0].iter().step_by(3).filter(|_| seed % SORTS / 2 != 2) {
            puzzle = puzzle.with_clue(Clue::Given(cell), value).unwrap();
        }
        let revision = Editor::new().with_seed(seed).minimize(&puzzle).unwrap();
        let lesser = revision.puzzle.unwrap();
        assert!(revision.exact && revision.add.is_empty());
        assert_eq!(parts(&lesser), parts(&without(&puzzle, &revision.drop)));
        assert_eq!(solutions(&lesser), solution);
        for part in parts(&lesser) {
            let least = without(&lesser, std::slice::from_ref(&part));
            assert_ne!(solutions(&least), solution, "{part} in {}", lesser.to_line());
        }
        seen[(seed % SORTS) as usize] += u32::from(!revision.drop.is_empty());
    }
    assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
}

fn generated(order: &Order, count: u64) -> Vec<(Puzzle, crate::Solution)> {
    let generator = Generator::new(order, 1).unwrap().with_ratings(false);
    let made = generator.puzzles(0..count).into_iter().map(Result::unwrap);
    made.map(|it| (it.puzzle, it.solution)).collect()
}

#[test]
fn one_mistyped_number_is_found_as_one() {
    let mut seen = 0;
    for kind in [Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori] {
        for (puzzle, _) in generated(&Order::new(kind), 2) {
            for part in parts(&puzzle).into_iter().step_by(4) {
                let Part::Number(clue, number) = part else { unreachable!() };
                let mistyped = puzzle.with_clue(clue, number as u8 % 5 + 1).unwrap();
                if mistyped.solve().status() == Status::None {
                    let Revision { add, drop, puzzle, .. } =
                        Editor::new().repair(&mistyped).unwrap();
                    assert_eq!((add.len(), drop.len()), (1, 1), "{}", mistyped.to_line());
                    assert_eq!(puzzle.unwrap().solve().status(), Status::Unique);
                    seen += 1;
                }
            }
        }
    }
    assert!(seen >= 20, "{seen}");
}

#[test]
fn a_mistyped_sum_is_put_right() {
    let cage = |cells, sum| json!({"type": "cage", "cells": cells, "sum": sum});
    let killer = |sum| {
        let cages =
            [cage(json!([[1, 1], [1, 2]]), 3), cage(json!([[3, 1], [3, 2], [3, 3], [3, 4]]), sum)];
        let givens = [[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]];
        json!({"kind": "sudoku", "givens": givens, "constraints": cages})
            .to_string()
            .parse::<Puzzle>()
    };
    let revision = repaired(&Editor::new(), &killer(11).unwrap());
    assert_eq!(revision.puzzle, killer(10).ok());
    assert!(matches!(revision.conflict[..], [Part::Constraint(1, _)]));
}

#[test]
fn a_symmetry_is_kept_about_either_axis() {
    let mut added = 0;
    for &symmetry in &Symmetry::ALL[1..] {
        let editor = Editor::new().with_symmetry(symmetry);
        let has_it = |it: &Puzzle| Solver::new().inspect(it).symmetry.contains(&symmetry);
        for kind in [Kind::Sudoku, Kind::Skyscrapers] {
            let order = Order::new(kind).with_size(6, 6).with_symmetry(symmetry);
            let (puzzle, solution) = generated(&order, 1).remove(0);
            let fill = |it: Puzzle, (cell, value)| it.with_clue(Clue::Given(cell), value).unwrap();
            let full = solution.iter().fold(puzzle, fill);
            assert!(has_it(&editor.minimize(&full).unwrap().puzzle.unwrap()));
            let revision = editor.repair(&Puzzle::empty(kind, 4, 4).unwrap()).unwrap();
            assert!(has_it(&revision.puzzle.unwrap()));
            added += revision.add.len();
        }
    }
    assert!(added >= 24);
    let top_to_bottom: Puzzle = "214.4..23..1123.".parse().unwrap();
    let lesser = Editor::new().with_symmetry(Symmetry::Mirror).minimize(&top_to_bottom).unwrap();
    assert!(Solver::new().inspect(&lesser.puzzle.unwrap()).symmetry.contains(&Symmetry::Mirror));
    assert!(!lesser.drop.is_empty());
    let oblong = Puzzle::empty(Kind::Hitori, 2, 3).unwrap();
    assert!(Editor::new().with_symmetry(Symmetry::Rot90).minimize(&oblong).is_err());
}

#[test]
fn minimizing_stops_at_the_level() {
    let mut held_back = 0;
    for kind in [Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori] {
        for (puzzle, solution) in generated(&Order::new(kind).with_level(Level::Easy), 2) {
            let fill = |it: Puzzle, (cell, value)| it.with_clue(Clue::Given(cell), value).unwrap();
            let full = solution.iter().filter(|_| kind != Kind::Hitori).fold(puzzle, fill);
            let easy =
                Editor::new().with_level(Level::Easy).minimize(&full).unwrap().puzzle.unwrap();
            assert_eq!(easy.rate().unwrap().level, Level::Easy);
            for part in parts(&easy) {
                let level = Solver::new().level(&without(&easy, &[part]));
                assert_ne!(level, Ok(Level::Easy));
                held_back += u32::from(level.is_ok());
            }
        }
    }
    assert!(held_back > 0);
}

#[test]
fn a_short_budget_gives_a_proper_puzzle_or_none() {
    let (mut with_puzzle, mut without_one) = (0, 0);
    let (full, mistyped) = ("2143431234211234", "2.4.4..23..14...");
    for (text, nodes) in [full, mistyped, "................"]
        .into_iter()
        .flat_map(|it| [0, 3, 12, 60].map(|nodes| (it, nodes)))
    {
        let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(nodes));
        let (editor, puzzle) = (Editor::new().with_solver(solver), text.parse().unwrap());
        for revision in [editor.repair(&puzzle).unwrap(), editor.minimize(&puzzle).unwrap()] {
            match revision.puzzle {
                Some(new) => {
                    assert_eq!(solutions(&new).len(), 1, "{text}");
                    with_puzzle += 1;
                }
                None => without_one += u32::from(!revision.exact),
            }
        }
    }
    assert!(with_puzzle >= 6 && without_one >= 6, "{with_puzzle} {without_one}");
}
